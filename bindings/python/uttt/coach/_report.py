"""The progress of each player, over any number of games."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import count

from .. import _uttt
from .._checks import node_limit, whole_number
from .._cores import map_on_cores
from .._enums import Cause, Lesson, Player, PuzzleKind, Result, Sheet, members
from .._files import replace_file
from .._following import Progress, follower
from .._game import Game
from .._handle import snapshot_of
from .._language import Language, language_of
from .._move import Move
from .._printable import draw_pages, look
from ._puzzles import Puzzle, retry_puzzle
from ._report_page import document, fragment
from ._verdict import cause_of


@dataclass(frozen=True, kw_only=True)
class GameReport:
    """One player's part in one game.

    Attributes:
        game: A copy of the game.
        side: Which the player had.
        result: The game's.
        moves: How many of them were the player's.
        errors: Their inaccuracies, mistakes and blunders.
    """

    game: Game = field(repr=False)
    side: Player
    result: Result
    moves: int
    errors: int


@dataclass(frozen=True, kw_only=True)
class PlayerReport:
    """How one player is getting on. An error is an inaccuracy, a mistake or a blunder.

    Attributes:
        name: As the tags give it.
        games: How many they played, finished or not.
        wins: Games won.
        draws: Games drawn.
        losses: Games lost.
        moves: Their own, in all the games.
        errors: How many of those were errors.
        causes: How many errors had each cause, the commonest first.
        history: Their part in each game, the earliest first.
        earlier_error_rate: Errors for each move, in the first half of their games.
        later_error_rate: The same in the second half.
        main_cause: The commonest in their last ten games, other than "deep"; or None.
        lesson: The one to do next, which teaches that.
        puzzle_kind: The kind of puzzle that practises it.
    """

    name: str
    games: int
    wins: int
    draws: int
    losses: int
    moves: int
    errors: int
    causes: dict[Cause, int] = field(repr=False)
    history: tuple[GameReport, ...] = field(repr=False)
    earlier_error_rate: float = field(repr=False)
    later_error_rate: float = field(repr=False)
    main_cause: Cause | None
    lesson: Lesson
    puzzle_kind: PuzzleKind
    _retries: tuple[tuple[Game, int, Move, Move], ...] = field(repr=False)
    _nodes: int | None = field(repr=False)

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        """Their mistakes and blunders that were not "deep", as puzzles, the latest first."""

        def make(retry: tuple[Game, int, Move, Move]) -> Puzzle:
            game, ply, move, best = retry
            return retry_puzzle(game.at(ply), move, best, nodes=self._nodes)

        return list(map_on_cores(make, self._retries))


class Report(Mapping[str, PlayerReport]):
    """Each player's `PlayerReport`, by name, as `progress` gives it. A notebook shows the class."""

    def __init__(
        self, handle: _uttt.ReportHandle, games: list[Game], nodes: int | None, language: Language
    ) -> None:
        self._handle, self._games, self._nodes, self._language = handle, games, nodes, language
        numbers = count()
        names = iter(lambda: _uttt.report_name(handle, next(numbers)), None)
        self._players = {name: self._sum_up(number, name) for number, name in enumerate(names)}

    @property
    def language(self) -> Language:
        """That of its puzzles, and by default of its pages."""
        return self._language

    def to_html(self, *, paper: str = "a4", progress: Progress = True) -> str:
        """Write one page that needs no other file: the class, and a sheet for each to print."""
        class_pages, sheets = self._draw(self, (paper, "light", None, self._language), progress)
        return document(class_pages, dict(zip(self, sheets, strict=True)), paper, self._language)

    def save(
        self, path: str | os.PathLike[str], *, paper: str = "a4", progress: Progress = True
    ) -> None:
        """Write the page of `to_html` to a file."""
        replace_file(path, self.to_html(paper=paper, progress=progress).encode())

    def _draw(
        self,
        names: Iterable[str],
        style: tuple[str, str, str | None, str],
        progress: Progress = True,
    ) -> tuple[list[str], list[str]]:
        """Draw the class's pages, and the sheets of some players."""
        numbers = {name: number for number, name in enumerate(self)}
        wanted: list[_uttt.PageOptions] = [
            {**look(Sheet.PLAYER_REPORT, *style), "report": self._handle, "player": numbers[name]}
            for name in names
        ]
        sheets: list[str] = []
        with follower(progress, self._language.say("report.title")) as follow:
            for pages in map_on_cores(draw_pages, wanted):
                sheets += pages
                if follow:
                    follow(len(sheets) / len(wanted))
        return draw_pages({**look(Sheet.CLASS_REPORT, *style), "report": self._handle}), sheets

    def _sum_up(self, player: int, name: str) -> PlayerReport:
        raw = _uttt.report_player(self._handle, player)
        parts = [_uttt.report_game(self._handle, player, index) for index in range(raw["games"])]
        retries = [_uttt.report_retry(self._handle, player, i) for i in range(raw["retries"])]
        causes = zip(members(Cause), raw["causes"][1:], strict=False)
        return PlayerReport(
            name=name,
            games=raw["games"],
            wins=raw["wins"],
            draws=raw["draws"],
            losses=raw["losses"],
            moves=raw["moves"],
            errors=raw["errors"],
            causes=dict(sorted((each for each in causes if each[1]), key=lambda each: -each[1])),
            history=tuple(
                GameReport(
                    game=self._games[part["game"]],
                    side=members(Player)[part["side"] - 1],
                    result=members(Result)[part["result"]],
                    moves=part["moves"],
                    errors=part["errors"],
                )
                for part in parts
            ),
            earlier_error_rate=raw["earlier_error_rate"],
            later_error_rate=raw["later_error_rate"],
            main_cause=cause_of(raw["main_cause"]),
            lesson=members(Lesson)[raw["lesson"]],
            puzzle_kind=members(PuzzleKind)[raw["puzzle_kind"]],
            _retries=tuple(
                (self._games[it["game"]].copy(), it["ply"], Move(it["move"]), Move(it["best"]))
                for it in retries
            ),
            _nodes=self._nodes,
        )

    def __getitem__(self, name: str) -> PlayerReport:
        return self._players[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._players)

    def __len__(self) -> int:
        return len(self._players)

    def __reduce__(self) -> tuple[Callable[..., Report], tuple[list[Game]]]:
        again = partial(progress, nodes=self._nodes, language=self._language, progress=False)
        return again, (self._games,)

    def __repr__(self) -> str:
        return f"<Report, players {len(self)}, games {len(self._games)}>"

    def _repr_html_(self) -> str:
        return fragment(self._draw((), ("a4", "light", None, self._language), False)[0])


def progress(
    games: Iterable[Game],
    *,
    nodes: int | None = None,
    threads: int | None = None,
    language: str | None = None,
    progress: Progress = True,
) -> Report:
    """Review games, the earliest first, and sum them up for each name in the tags "X" and "O".

    A side without its tag is the player "X" or "O". One whose tag "XType" or "OType" is "program"
    is left out. ``threads`` is by default one for each core,
    and ``language`` that of the first game. ``nodes`` and ``progress`` are as for `review`.
    """
    options: _uttt.CoachOptions = {"nodes": node_limit(nodes)}
    threads = None if threads is None else whole_number("threads", threads, 1)
    copies = [Game._from_handle(snapshot_of(game)) for game in games]
    spoken = language_of(language or (copies[0].language if copies else "en"))
    for game in copies:
        game.language = spoken

    def review(game: Game) -> _uttt.ReviewHandle | None:
        return _uttt.coach_review(game._handle, options, None) if game.moves else None

    handle = _uttt.report_new()
    with follower(progress, spoken.say("review.progress")) as follow:
        for index, reviewed in enumerate(map_on_cores(review, copies, threads)):
            if reviewed is None:
                _uttt.report_add_unreviewed(handle, copies[index]._handle)
            else:
                _uttt.report_add(handle, copies[index]._handle, reviewed)
            if follow:
                follow((index + 1) / len(copies))
    return Report(handle, copies, nodes, spoken)
