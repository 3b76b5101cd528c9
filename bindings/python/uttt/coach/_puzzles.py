"""Puzzles, made from a seed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from html import escape

from .. import _uttt
from .._checks import seed_number
from .._enums import Difficulty, PuzzleKind, Rules, number
from .._game import Game
from .._language import ENGLISH, Language, language_of
from .._move import Move, MoveLike

_PICTURE_WIDTH = 340


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """A position, a question and its one answer. In a notebook it shows with the answer folded.

    Attributes:
        kind: What it asks.
        difficulty: How hard it is.
        rules: Its rule set.
        seed: What it was made from.
        language: That of the question, the answer and the game. Equality ignores it.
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
    language: Language = field(repr=False, compare=False)
    question: str = field(compare=False)
    answer: str = field(repr=False, compare=False)
    move: Move | None = field(repr=False)
    board: int = field(repr=False)
    game: Game = field(repr=False, compare=False)
    _handle: _uttt.PuzzleHandle = field(repr=False, compare=False)

    def is_right_square(self, square: MoveLike) -> bool:
        """Judge the square that a player points at. If `board` is asked for, any there is right."""
        return bool(_uttt.puzzle_is_right_square(self._handle, square))

    def __reduce__(self) -> tuple[Callable[..., Puzzle], tuple[str, str, str, int]]:
        make = puzzle if self.language is ENGLISH else partial(puzzle, language=self.language)
        return make, (self.kind, self.difficulty, self.rules, self.seed)

    def _repr_html_(self) -> str:
        game = Game._from_handle(_uttt.puzzle_game(self._handle))
        picture = game.to_svg(width=_PICTURE_WIDTH, playable=self.move is not None)
        return (
            f"<div><p><b>{escape(self.question)}</b></p>{picture}"
            f"<details><summary>Answer</summary><p>{escape(self.answer)}</p></details></div>"
        )


def puzzle(
    kind: str,
    difficulty: str = "easy",
    rules: str = "standard",
    seed: int = 0,
    *,
    language: str = "en",
) -> Puzzle:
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
    language = language_of(language)
    _uttt.puzzle_set_language(handle, language._handle)
    return Puzzle(
        kind=PuzzleKind(kind),
        difficulty=Difficulty(difficulty),
        rules=Rules(rules),
        seed=int(seed),
        language=language,
        question=_uttt.puzzle_question(handle),
        answer=_uttt.puzzle_answer(handle),
        move=_uttt.puzzle_move(handle),
        board=_uttt.puzzle_board(handle),
        game=Game._from_handle(_uttt.puzzle_game(handle)),
        _handle=handle,
    )
