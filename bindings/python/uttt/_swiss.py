"""A tournament of people, in Swiss rounds."""

from __future__ import annotations

import json
import os
from array import array
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from threading import RLock
from typing import Any

from . import _uttt
from ._checks import seed_number, whole_number
from ._enums import Result, members, number
from ._escape import escape_controls
from ._files import replace_file
from ._language import Language, language_of
from ._swiss_file import format_for, parse


@dataclass(frozen=True, kw_only=True)
class Pairing:
    """One table of a round.

    Attributes:
        table: Its number, from 1.
        x: Who is X, and moves first.
        o: Who is O; None if ``x`` has the bye, which counts as a win.
        result: "ongoing" until one is set; "unplayed" if it has no point for either.
    """

    table: int
    x: str
    o: str | None
    result: Result


@dataclass(frozen=True, kw_only=True)
class Standing:
    """How one player is doing. A win or a bye scores 1, and a draw a half.

    Attributes:
        rank: From 1. Players who are level in ``points`` and ``opponents_points`` share one.
        name: The player's.
        points: Their own.
        opponents_points: The tie-break: those of all whom they have played, added up. A bye
            counts as an opponent who is as good as the player, or as their others if that is more.
        wins: Not counting byes.
        draws: Games drawn.
        losses: Games lost.
        byes: Rounds in which they were the odd one out, once those have a result.
        first_moves: How often they have been X.
        is_present: Whether they will be paired in the next round.
    """

    rank: int
    name: str
    points: float
    opponents_points: float
    wins: int
    draws: int
    losses: int
    byes: int
    first_moves: int
    is_present: bool


class Swiss:
    """A class tournament: equal points meet, nobody twice, and an odd one out has a bye.

    Rounds and tables are numbered from 1, as they are printed.

    >>> swiss = Swiss("Ann, Ben, Cy")
    >>> [pairing.table for pairing in swiss.pair()]
    [1, 2]
    >>> swiss.set_result(1, "draw")
    >>> [line.points for line in swiss.standings]
    [1.0, 0.5, 0.5]

    Args:
        names: A pasted list, as `add_names` takes it, or a list of names.
        name: The tournament's own, which heads its printed pages.
        seed: Draws the lots that order players with equal points. None draws afresh.
        language: That of its refusals.
    """

    def __init__(
        self,
        names: str | Iterable[str] = (),
        *,
        name: str = "",
        seed: int | None = 0,
        language: str = "en",
    ) -> None:
        self._seed = seed_number(seed)
        self._language = language_of(language)
        self._handle = _uttt.swiss_new(self._seed)
        self._lock = RLock()
        self.name = name
        if isinstance(names, str):
            self.add_names(names)
        else:
            for player in names:
                self.add_player(player)

    @property
    def name(self) -> str:
        """The tournament's own name, which can be set."""
        with self._lock:
            return _uttt.swiss_title(self._handle) or ""

    @name.setter
    def name(self, name: str) -> None:
        with self._lock:
            _uttt.swiss_set_title(self._handle, _checked(name))

    @property
    def language(self) -> Language:
        """The language of its refusals, and by default of its printed pages."""
        return self._language

    @property
    def players(self) -> list[str]:
        """The names, in the order in which they were added."""
        numbers = count()
        with self._lock:
            return list(iter(lambda: _uttt.swiss_name(self._handle, next(numbers)), None))

    def add_player(self, name: str) -> str:
        """Add a player, for the next round on. Returns the name: "Sam (2)" for a namesake."""
        _check_player(name)
        with self._changing("swiss.too-many", count=_uttt.SWISS_MAX_PLAYERS):
            player = _uttt.swiss_add_player(self._handle, name)
            return self.players[player]

    def add_names(self, text: str) -> list[str]:
        """Add a pasted list: one name on each line, or one line with commas. Returns the names."""
        _checked(text)
        with self._changing("swiss.too-many", count=_uttt.SWISS_MAX_PLAYERS):
            before = len(self.players)
            _uttt.swiss_add_names(self._handle, text)
            return self.players[before:]

    def rename_player(self, name: str, new_name: str) -> str:
        """Rename a player, at any time. Returns the new name, as `add_player` does."""
        _check_player(new_name)
        with self._lock:
            player = self._number_of(name)
            _uttt.swiss_rename_player(self._handle, player, new_name)
            return self.players[player]

    def remove_player(self, name: str) -> None:
        """Remove a player, and any table of theirs. Raises `ValueError` once they have played."""
        with self._lock:
            player = self._number_of(name)
            with self._changing("swiss.has-played"):
                _uttt.swiss_remove_player(self._handle, player)

    def set_present(self, name: str, is_present: bool) -> None:
        """Say that a player has left, or has come back. They keep their points."""
        with self._lock:
            _uttt.swiss_set_present(self._handle, self._number_of(name), bool(is_present))

    def pair(self) -> list[Pairing]:
        """Pair the next round. Raises `ValueError` if a result is missing, or there is no way."""
        results = [pairing.result for round in self.rounds[-1:] for pairing in round]
        with self._changing("swiss.needs-results" if "ongoing" in results else "swiss.no-round"):
            return self._tables(_uttt.swiss_pair(self._handle))

    def remove_round(self) -> None:
        """Take the last round back, to pair it again. Raises `ValueError` if it has a result."""
        self._round_index(None)
        with self._changing("swiss.has-results"):
            _uttt.swiss_remove_round(self._handle)

    def set_result(self, table: int, result: str, *, round: int | None = None) -> None:
        """Set or correct a result, by default in the last round.

        It is "X", "O", "draw", "unplayed" for no point to either, or "ongoing" to clear it.
        """
        with self._lock:
            index = self._round_index(round)
            games = sum(pairing.o is not None for pairing in self._tables(index))
            place = whole_number("table", table, 1, games) - 1
            _uttt.swiss_set_result(self._handle, index, place, number(Result, result))

    @property
    def rounds(self) -> list[list[Pairing]]:
        """The tables of each round so far. A bye comes last."""
        with self._lock:
            return [self._tables(index) for index in range(_uttt.swiss_round_count(self._handle))]

    @property
    def standings(self) -> list[Standing]:
        """A line for each player, present or not, from the top."""
        with self._lock:
            names = self.players
            lines = [_uttt.swiss_standing(self._handle, index) for index in range(len(names))]
        return [_standing(names, dict(line)) for line in lines]

    def dumps(self) -> str:
        """Write the tournament as JSON, which the classroom app opens too."""
        with self._lock:
            present = {line.name: line.is_present for line in self.standings}
            data = {
                "format": format_for(game.result for round in self.rounds for game in round),
                **({"name": self.name} if self.name else {}),
                "seed": str(self._seed),
                "players": [{"name": name, "present": present[name]} for name in self.players],
                "rounds": [
                    [{"x": game.x, "o": game.o, "result": game.result} for game in round]
                    for round in self.rounds
                ],
            }
        return json.dumps(data, ensure_ascii=False, indent=1) + "\n"

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write `dumps` to a file, which is replaced whole or not at all."""
        replace_file(path, self.dumps().encode())

    @classmethod
    def loads(cls, text: str | bytes, *, language: str = "en") -> Swiss:
        """Read what `dumps` wrote. Anything else raises `ValueError`, with the cause."""
        spoken = language_of(language)
        data = parse(text, spoken)
        swiss = cls(name=data["name"], seed=int(data["seed"]), language=spoken)
        swiss._restore(data["players"], data["rounds"])
        return swiss

    @classmethod
    def load(cls, path: str | os.PathLike[str], *, language: str = "en") -> Swiss:
        """Read a file that `save` or the classroom app wrote."""
        return cls.loads(Path(path).read_bytes(), language=language)

    def _restore(self, players: list[dict[str, Any]], rounds: list[list[dict[str, Any]]]) -> None:
        say = self._language.say
        numbers: dict[str, int] = {}
        for index, player in enumerate(players):
            name = player["name"]
            if name in numbers:
                raise ValueError(say("swiss.file.twice", name=escape_controls(name)))
            if self.add_player(name) != name:
                raise ValueError(say("swiss.file.bad-field", field=f"players[{index}].name"))
            numbers[name] = index
            self.set_present(name, player["present"])
        for round, games in enumerate(rounds, 1):
            names = [game[side] for game in games for side in "xo"]
            if stranger := next((name for name in names if name and name not in numbers), None):
                name = escape_controls(stranger)
                raise ValueError(say("swiss.file.stranger", number=round, name=name))
            seats = array("i", [numbers.get(name, -1) for name in names])
            if names[-1:] == [None]:
                seats.pop()
            try:
                _uttt.swiss_add_round(self._handle, seats, len(seats))
            except ValueError:
                raise ValueError(say("swiss.file.bad-round", number=round)) from None
            for table, game in enumerate(games[: len(seats) // 2], 1):
                self.set_result(table, game["result"])

    @contextmanager
    def _changing(self, refusal: str, **arguments: object) -> Iterator[None]:
        """Make a change that can be refused in one way, which is then put in a teacher's terms."""
        with self._lock:
            try:
                yield
            except ValueError:
                raise ValueError(self._language.say(refusal, **arguments)) from None

    def _number_of(self, name: str) -> int:
        if name not in self.players:
            raise ValueError(f"there is no player called {name!r}")
        return self.players.index(name)

    def _round_index(self, round: int | None) -> int:
        paired = _uttt.swiss_round_count(self._handle)
        if not paired:
            raise ValueError("no round has been paired yet")
        return whole_number("round", paired if round is None else round, 1, paired) - 1

    def _tables(self, round: int) -> list[Pairing]:
        names, tables = self.players, range(_uttt.swiss_table_count(self._handle, round))
        return [
            Pairing(
                table=table + 1,
                x=names[raw["x"]],
                o=names[raw["o"]] if raw["o"] >= 0 else None,
                result=members(Result)[raw["result"]],
            )
            for table in tables
            for raw in [_uttt.swiss_pairing(self._handle, round, table)]
        ]

    def __getstate__(self) -> tuple[str, Language]:
        return self.dumps(), self._language

    def __setstate__(self, state: tuple[str, Language]) -> None:
        vars(self).update(vars(Swiss.loads(state[0], language=state[1])))

    def __repr__(self) -> str:
        return f"<{type(self).__name__}, players {len(self.players)}, rounds {len(self.rounds)}>"


def _checked(text: str) -> str:
    if not isinstance(text, str):
        raise TypeError(f"expected a str, not {type(text).__name__}")
    if b"\0" in text.encode():
        raise ValueError("a name cannot hold a NUL character")
    return text


def _check_player(name: str) -> None:
    if not _checked(name).strip():
        raise ValueError("a player's name cannot be empty")


def _standing(names: list[str], raw: dict[str, Any]) -> Standing:
    return Standing(name=names[raw.pop("player")], is_present=bool(raw.pop("is_present")), **raw)
