"""Puzzles, made from a seed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from html import escape

from .. import _uttt
from .._checks import seed_number
from .._enums import Named, Rules, number
from .._game import Game
from .._move import Move, MoveLike

_PICTURE_WIDTH = 340


class PuzzleKind(Named):
    """What a puzzle asks. ``TARGET`` asks for a board, and all the others for a move."""

    TARGET = "target"
    WIN_BOARD = "win-board"
    BLOCK = "block"
    DUAL_THREAT = "dual-threat"
    WIN_IN_1 = "win-in-1"
    WIN_IN_2 = "win-in-2"
    WIN_IN_3 = "win-in-3"


class Difficulty(Named):
    """How hard a puzzle is, among those of its kind."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """A position, a question and its one answer. In a notebook it shows with the answer folded.

    Attributes:
        kind: What it asks.
        difficulty: How hard it is.
        rules: Its rule set.
        seed: What it was made from.
        question: The question, in words for a child.
        answer: The answer and why it is right, as for an answer key.
        move: The answer; for a win in two or three, the first move. None if a board is asked for.
        board: The board that is the answer, or that the answer is in.
        game: The position, with the moves that lead to it. Playing on does not change the puzzle.
    """

    kind: PuzzleKind
    difficulty: Difficulty
    rules: Rules
    seed: int
    question: str
    answer: str = field(repr=False)
    move: Move | None = field(repr=False)
    board: int = field(repr=False)
    game: Game = field(repr=False, compare=False)
    _handle: _uttt.PuzzleHandle = field(repr=False, compare=False)

    def is_right_square(self, square: MoveLike) -> bool:
        """Judge the square that a player points at. If `board` is asked for, any there is right."""
        return bool(_uttt.puzzle_is_right_square(self._handle, square))

    def __reduce__(self) -> tuple[Callable[..., Puzzle], tuple[str, str, str, int]]:
        return puzzle, (self.kind, self.difficulty, self.rules, self.seed)

    def _repr_html_(self) -> str:
        game = Game._from_handle(_uttt.puzzle_game(self._handle))
        picture = game.to_svg(width=_PICTURE_WIDTH, playable=self.move is not None)
        return (
            f"<div><p><b>{escape(self.question)}</b></p>{picture}"
            f"<details><summary>Answer</summary><p>{escape(self.answer)}</p></details></div>"
        )


def puzzle(kind: str, difficulty: str = "easy", rules: str = "standard", seed: int = 0) -> Puzzle:
    """Make a puzzle of a `PuzzleKind`. The same arguments always give the same one.

    >>> puzzle("win-in-2", "medium", seed=7).question.endswith("does.")
    True
    """
    handle = _uttt.puzzle_new(
        number(PuzzleKind, kind),
        number(Difficulty, difficulty),
        number(Rules, rules),
        seed_number(seed),
    )
    return Puzzle(
        kind=PuzzleKind(kind),
        difficulty=Difficulty(difficulty),
        rules=Rules(rules),
        seed=int(seed),
        question=_uttt.puzzle_question(handle),
        answer=_uttt.puzzle_answer(handle),
        move=_uttt.puzzle_move(handle),
        board=_uttt.puzzle_board(handle),
        game=Game._from_handle(_uttt.puzzle_game(handle)),
        _handle=handle,
    )
