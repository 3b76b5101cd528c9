"""The graph of who was ahead."""

from __future__ import annotations

from array import array
from collections.abc import Sequence

from .. import _uttt
from .._checks import whole_number
from .._enums import DrawTheme, Grade, number
from .._game import Game
from .._handle import handle_of
from ._verdict import Verdict


def graph(
    game: Game,
    verdicts: Sequence[Verdict],
    *,
    theme: str = "light",
    turning_point: int | None = None,
    cursor: int | None = None,
    compact: bool = False,
) -> str:
    """Draw X's expected score after each move of a reviewed game, as SVG to put in a page.

    Args:
        game: The game that was reviewed.
        verdicts: Those of its review.
        theme: A `DrawTheme`. Text and lines take the page's own colour.
        turning_point: The number of a move to mark as that.
        cursor: The number of a move to mark as the one being looked at.
        compact: Leave the axis out, and fill the height that the page gives.
    """
    handle, count = handle_of(game), len(verdicts)
    if not verdicts or [verdict.move for verdict in verdicts] != game.moves:
        raise ValueError("expected a verdict on each move of the game")
    scores = [verdicts[0].best_x_score, *(verdict.x_score for verdict in verdicts)]
    options: _uttt.GraphOptions = {
        "x_scores": array("d", scores),
        "x_score_count": len(scores),
        "grades": array("i", [number(Grade, verdict.grade) for verdict in verdicts]),
        "grade_count": count,
        "theme": number(DrawTheme, theme),
        "turning_point": whole_number("turning_point", turning_point or 0, 0, count),
        "cursor": whole_number("cursor", cursor or 0, 0, count),
        "compact": bool(compact),
    }
    return _uttt.draw_graph(handle, options)
