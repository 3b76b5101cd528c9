"""The graph of who was ahead, as SVG that stretches to any width while its lettering does not."""

from __future__ import annotations

from collections.abc import Sequence

from .._enums import Grade
from ._verdict import ERROR_GRADES, Verdict

HEIGHT = 226
PLOT_TOP = 28
PLOT_HEIGHT = 170
PLOT_BOTTOM = PLOT_TOP + PLOT_HEIGHT

# Size tells the grades apart, as well as colour.
RADII = {Grade.INACCURACY: 3, Grade.MISTAKE: 4.5, Grade.BLUNDER: 6}


def _across(number: int, count: int) -> str:
    return f"{100 * number / count:.2f}%"


def _area(name: str, scores: Sequence[float], top: float) -> str:
    """Shade one player's half: a viewport of its own cuts the other half off."""
    count = len(scores) - 1
    points = " ".join(f"{number},{1 - score:.3f}" for number, score in enumerate(scores))
    return (
        f'<svg y="{PLOT_TOP + top * PLOT_HEIGHT:g}" width="100%" height="{PLOT_HEIGHT / 2:g}" '
        f'viewBox="0 {top} {count} 0.5" preserveAspectRatio="none">'
        f'<polygon class="{name}" points="0,0.5 {points} {count},0.5"/></svg>'
    )


def _height_of(score: float) -> str:
    return f"{PLOT_TOP + (1 - score) * PLOT_HEIGHT:.1f}"


def _segment(verdict: Verdict, count: int) -> str:
    return (
        f'<line class="curve" x1="{_across(verdict.number - 1, count)}" '
        f'y1="{_height_of(verdict.best_x_score)}" x2="{_across(verdict.number, count)}" '
        f'y2="{_height_of(verdict.x_score)}"/>'
    )


def _dot(verdict: Verdict, count: int) -> str:
    return (
        f'<circle class="dot {verdict.grade}" cx="{_across(verdict.number, count)}" '
        f'cy="{_height_of(verdict.x_score)}" r="{RADII[verdict.grade]}"><title>'
        f"{verdict.number}. {verdict.player} {verdict.move}: {verdict.grade}</title></circle>"
    )


def _turning_point(verdict: Verdict, count: int) -> str:
    x = _across(verdict.number, count)
    anchor = ("start", "middle", "middle", "middle", "end")[min(4, 5 * verdict.number // count)]
    return (
        f'<line class="turn" x1="{x}" x2="{x}" y1="{PLOT_TOP - 8}" y2="{PLOT_BOTTOM}"/>'
        f'<text class="strong" x="{x}" y="{PLOT_TOP - 13}" text-anchor="{anchor}">'
        "Turning point</text>"
    )


def graph(verdicts: Sequence[Verdict], turning_point: Verdict | None) -> str:
    """Draw X's expected score after each move, with a dot on each error."""
    count = len(verdicts)
    scores = [verdicts[0].best_x_score, *(verdict.x_score for verdict in verdicts)]
    middle = _height_of(0.5)
    step = 10 if count > 30 else 5 if count > 8 else 1
    parts = [
        f'<rect class="plot" y="{PLOT_TOP}" width="100%" height="{PLOT_HEIGHT}"/>',
        _area("ahead-x", scores, 0),
        _area("ahead-o", scores, 0.5),
        f'<line class="level" x2="100%" y1="{middle}" y2="{middle}"/>',
        *(_segment(verdict, count) for verdict in verdicts),
        _turning_point(turning_point, count) if turning_point else "",
        *(_dot(verdict, count) for verdict in verdicts if verdict.grade in ERROR_GRADES),
        f'<text class="strong" x="8" y="{PLOT_TOP + 18}">X ahead</text>',
        f'<text class="strong" x="8" y="{PLOT_BOTTOM - 9}">O ahead</text>',
        f'<text y="{HEIGHT - 6}">Move</text>',
        *(
            f'<text x="{_across(number, count)}" y="{HEIGHT - 6}" text-anchor="middle">'
            f"{number}</text>"
            for number in range(step, count + 1, step)
        ),
    ]
    return (
        f'<svg class="graph" width="100%" height="{HEIGHT}" role="img" aria-label="A graph of who '
        f'was ahead after each move. The list of moves has the same facts.">{"".join(parts)}</svg>'
    )
