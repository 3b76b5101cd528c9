"""Pictures that match a light or a dark page, without a script or a style sheet."""

from __future__ import annotations

from collections.abc import Callable

# Notebooks name their themes in many ways, but a dark one always has light text. CSS cannot ask for
# the text's colour, but can work the alpha of a mask out from it.
_MASK = "-webkit-mask-image:linear-gradient({0},{0})"
_IF_LIGHT = _MASK.format("rgb(from currentColor 0 0 0 / calc((384.5 - r - g - b) * 2))")
_IF_DARK = _MASK.format("rgb(from currentColor 0 0 0 / calc((r + g + b - 384.5) * 2))")
_NEVER = _MASK.format("transparent")  # for a browser that cannot, which shows the light picture


def in_page_theme(draw: Callable[..., str]) -> str:
    """Make the HTML of a picture that ``draw(theme=...)`` gives: both, with one masked out."""
    return (
        '<div style="display:grid">'
        f'<div style="grid-area:1/1;{_IF_LIGHT}">{draw(theme="light")}</div>'
        f'<div style="grid-area:1/1;pointer-events:none;{_NEVER};{_IF_DARK}" aria-hidden="true">'
        f"{draw(theme='dark')}</div></div>"
    )
