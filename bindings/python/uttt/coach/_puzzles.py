"""Puzzles, made from a seed or from a teacher's own position."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial, wraps
from html import escape
from typing import Any, TypeVar, cast

from .. import _uttt
from .._checks import node_limit, seed_number
from .._enums import Difficulty, PuzzleKind, Rules, members, number
from .._game import Game
from .._handle import snapshot_of
from .._language import ENGLISH, Language, language_of
from .._move import Move, MoveLike
from .._page_theme import in_page_theme
from ._advice import Hint

_PICTURE_WIDTH = 340
_UNKNOWN = -1

_Recipe = tuple[Callable[..., "Puzzle | None"], tuple[object, ...]]
_Maker = TypeVar("_Maker", bound=Callable[..., "Puzzle"])

_KINDS_IN_ORDER_OF_1_1 = (
    *("win-in-1", "win-in-2", "win-in-3", "win-board"),
    *("block", "dual-threat", "forcing", "safe-move"),
)


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """A position, a question and its answer. In a notebook it shows with the answer folded.

    Attributes:
        kind: What it asks.
        difficulty: How hard it is.
        rules: Its rule set.
        seed: What it was made from; None for a position of your own, or one from `after`.
        language: That of its sentences and its game. Equality ignores it.
        question: The question, in words for a child.
        answer: The answer and why it is right, as for an answer key.
        move: The answer; for a win in two or three, the first move. None if a board is asked for.
        board: The board that is the answer, or that the answer is in.
        game: The position, with the moves that lead to it. Playing on does not change the puzzle.
    """

    kind: PuzzleKind
    difficulty: Difficulty
    rules: Rules
    seed: int | None
    language: Language = field(repr=False, compare=False)
    question: str = field(compare=False)
    answer: str = field(repr=False, compare=False)
    move: Move | None = field(repr=False)
    board: int = field(repr=False)
    game: Game = field(repr=False, compare=False)
    _position_hash: int = field(repr=False)
    _handle: _uttt.PuzzleHandle = field(repr=False, compare=False)
    _recipe: _Recipe = field(repr=False, compare=False)

    def is_right_square(self, square: MoveLike) -> bool:
        """Judge the square that a player points at. If `board` is asked for, any there is right."""
        return bool(_uttt.puzzle_is_right_square(self._handle, square))

    def explain(self, square: MoveLike) -> str:
        """Say why a square is a wrong answer, in words for a child. Empty for a right one."""
        return _uttt.puzzle_explain(self._handle, square)

    def refutation(self, square: MoveLike) -> Move | None:
        """Get the reply that `explain` speaks of, such as where the opponent escapes, if any."""
        return _uttt.puzzle_refutation(self._handle, square)

    @property
    def hint(self) -> Hint:
        """Three steps that follow the question. If a board is asked for, ``move`` is its centre."""
        idea, where, answer = (_uttt.puzzle_hint(self._handle, step) for step in range(3))
        move = Move(board=self.board, cell=4) if self.move is None else self.move
        return Hint(move=move, idea=None, steps=(idea, where, answer))

    @property
    def line(self) -> list[Move]:
        """The moves that solve it: for a win, to the end of the game against the best defence."""
        return _uttt.puzzle_line(self._handle)

    def after(self, square: MoveLike) -> Puzzle | None:
        """Play a right answer and the best defence, and get the puzzle that is left, if any is."""
        if not self.is_right_square(square):
            raise ValueError(self.explain(square))
        handle = _uttt.puzzle_after(self._handle, square)
        return _puzzle_of(handle, None, (self.after, (Move(square),))) if handle else None

    def __reduce__(self) -> _Recipe:
        return self._recipe

    def _repr_html_(self) -> str:
        game = Game._from_handle(_uttt.puzzle_game(self._handle))
        picture = _picture(game, playable=self.move is not None)
        return (
            f"<div><p><b>{escape(self.question)}</b></p>{picture}"
            f"<details><summary>{escape(self.language.say('puzzle.answer'))}</summary>"
            f"<p>{escape(self.answer)}</p>{self._solved_picture(game)}</details></div>"
        )

    def _solved_picture(self, game: Game) -> str:
        line = self.line
        if len(line) <= 1:
            boards = [] if line else [self.board]
            return _picture(game, stars=line, starred_boards=boards)
        played_out = Game.from_position(game.position, language=self.language)
        for move in line:
            played_out.play(move)
        return _picture(played_out, numbers=True)


def _picture(game: Game, **options: Any) -> str:
    return in_page_theme(partial(game.to_svg, width=_PICTURE_WIDTH, **options))


def _puzzle_of(handle: _uttt.PuzzleHandle, seed: int | None, recipe: _Recipe) -> Puzzle:
    game = Game._from_handle(_uttt.puzzle_game(handle))
    return Puzzle(
        kind=members(PuzzleKind)[_uttt.puzzle_kind_of(handle)],
        difficulty=members(Difficulty)[_uttt.puzzle_difficulty(handle)],
        rules=game.rules,
        seed=seed,
        language=game.language,
        question=_uttt.puzzle_question(handle),
        answer=_uttt.puzzle_answer(handle),
        move=_uttt.puzzle_move(handle),
        board=_uttt.puzzle_board(handle),
        game=game,
        _position_hash=game.position_hash(),
        _handle=handle,
        _recipe=recipe,
    )


def puzzle(
    kind: str,
    difficulty: str = "easy",
    rules: str = "standard",
    seed: int | None = 0,
    *,
    language: str = "en",
) -> Puzzle:
    """Make a puzzle of a `PuzzleKind`. A seed always gives the same one, and None a fresh one.

    >>> puzzle("win-in-2", "medium", seed=7).question.endswith("does.")
    True
    """
    seed = seed_number(seed)
    handle = _uttt.puzzle_new(
        number(PuzzleKind, kind), number(Difficulty, difficulty), number(Rules, rules), seed
    )
    _uttt.puzzle_set_language(handle, language_of(language)._handle)
    make = puzzle if language_of(language) is ENGLISH else partial(puzzle, language=language)
    return _puzzle_of(handle, seed, (make, (kind, difficulty, rules, seed)))


def _tag(game: Game, name: str) -> str | None:
    return game.tags.get(name, "").strip() or None


def _kind_that_1_1_chose(game: Game, answer: MoveLike | None) -> str | None:
    copy = snapshot_of(game)
    square = _UNKNOWN if answer is None else Move(answer)
    for kind in _KINDS_IN_ORDER_OF_1_1:
        if not _uttt.coach_objection(copy, number(PuzzleKind, kind), square):
            return kind
    return None


def _opening_pickles_of_1_1(make: _Maker) -> _Maker:
    """1.1 pickled the call ``own_puzzle(game, None, answer)``, and not the kind that it chose."""

    @wraps(make)
    def migrated(*arguments: Any, **named: Any) -> Puzzle:
        match arguments:
            case Game() as game, None, answer if not _tag(game, "Puzzle"):
                answer = _tag(game, "Answer") if answer is None else answer
                return make(game, _kind_that_1_1_chose(game, answer), answer, **named)
        return make(*arguments, **named)

    return cast(_Maker, migrated)


@_opening_pickles_of_1_1
def own_puzzle(game: Game, kind: str | None = None, answer: MoveLike | None = None) -> Puzzle:
    """Make a puzzle of your own position, in the game's language.

    ``kind`` and ``answer`` are checked. Where one is not given, it comes from the game's tag
    "Puzzle" or "Answer", or else the library finds it. Raises `ValueError` with the reason if the
    position does not have exactly that one answer. The call ``own_puzzle(game, None, answer)``,
    all by position, is how a pickle of 1.1 opens: it takes a lesser kind even beside a win.

    >>> import uttt
    >>> own_puzzle(uttt.loads("C/NW NW/C C/NE NE/C")).move
    Move('C/N')
    """
    copy = Game._from_handle(snapshot_of(game))
    kind = _tag(copy, "Puzzle") if kind is None else kind
    answer = _tag(copy, "Answer") if answer is None else answer
    request = (
        copy._handle,
        _UNKNOWN if kind is None else number(PuzzleKind, kind),
        _UNKNOWN if answer is None else Move(answer),
    )
    if objection := _uttt.coach_objection(*request):
        raise ValueError(objection)
    handle = _uttt.coach_own_puzzle(*request)
    # A pickle names the kind, so that it does not depend on how a later release chooses one.
    kind = str(members(PuzzleKind)[_uttt.puzzle_kind_of(handle)])
    return _puzzle_of(handle, None, (own_puzzle, (copy, kind, answer)))


def retry_puzzle(game: Game, move: MoveLike, best: MoveLike, *, nodes: int | None = None) -> Puzzle:
    """Make a puzzle of an error: ``move`` was played in this position, and ``best`` was better.

    Every move that is as good as ``best`` is a right answer. Raises `IllegalMoveError`.
    """
    copy = Game._from_handle(snapshot_of(game))
    for each in move, best:
        _uttt.coach_themes(copy._handle, each)  # explains an illegal move
    if Move(move) == Move(best):
        raise ValueError("the better move must be another one than the move that was played")
    handle = _uttt.coach_retry_puzzle(copy._handle, move, best, {"nodes": node_limit(nodes)}, None)
    return _puzzle_of(handle, None, (partial(retry_puzzle, nodes=nodes), (copy, move, best)))
