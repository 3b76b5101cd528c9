"""The verdict on one move of a reviewed game."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from .. import _uttt
from .._enums import Cause, Grade, Player, Theme, members
from .._move import Move
from ._advice import themes_in

ERROR_GRADES = (Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """The verdict on one move. Scores are X's: 1 is a win for X, 0.5 a draw and 0 a win for O.

    Attributes:
        number: Which move it is, counting both players' moves from 1.
        player: Who moved.
        move: The move played.
        best: The better move, or ``move`` if the coach found none.
        grade: How good the move was.
        themes: What ``move`` does.
        best_themes: What ``best`` does.
        x_score: X's expected score after ``move``.
        best_x_score: X's expected score after ``best``, and so before the move.
        proven: Whether both scores are exact results of perfect play.
        text: What the move did and, after an inaccuracy or worse, the better move and why.
        cause: Why an inaccuracy, a mistake or a blunder is one; None for a sound move.
    """

    number: int
    player: Player
    move: Move
    best: Move
    grade: Grade
    themes: frozenset[Theme]
    best_themes: frozenset[Theme]
    x_score: float
    best_x_score: float
    proven: bool
    text: str
    cause: Cause | None = None


def cause_of(number: int) -> Cause | None:
    """Convert a cause from C, where 0 is none."""
    return members(Cause)[number - 1] if number else None


def plain_verdict(verdict: Verdict) -> dict[str, Any]:
    """Give a verdict as strings, numbers and lists."""
    return {
        **vars(verdict),
        "player": str(verdict.player),
        "move": int(verdict.move),
        "best": int(verdict.best),
        "grade": str(verdict.grade),
        "themes": [str(theme) for theme in Theme if theme in verdict.themes],
        "best_themes": [str(theme) for theme in Theme if theme in verdict.best_themes],
        "cause": verdict.cause and str(verdict.cause),
    }


def read_verdict(review: _uttt.ReviewHandle, index: int) -> Verdict:
    """Get a verdict from C."""
    raw = _uttt.review_verdict(review, index)
    return Verdict(
        number=index + 1,
        player=members(Player)[raw["player"] - 1],
        move=Move(raw["move"]),
        best=Move(raw["best"]),
        grade=members(Grade)[raw["grade"]],
        themes=themes_in(raw["themes"]),
        best_themes=themes_in(raw["best_themes"]),
        x_score=raw["x_score"],
        best_x_score=raw["best_x_score"],
        proven=bool(raw["proven"]),
        text=_uttt.review_verdict_text(review, index),
        cause=cause_of(raw["cause"]),
    )
