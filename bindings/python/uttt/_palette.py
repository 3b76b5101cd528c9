"""What an app needs to put controls of its own beside the pictures, or over them."""

from __future__ import annotations

from itertools import count

from . import _uttt
from ._enums import DrawTheme, number
from ._errors import IllegalMoveError
from ._move import Move


def palette(theme: str = "light") -> dict[str, str]:
    """Get the colours of a `DrawTheme` by their use, such as "paper", "ink", "x" and "o".

    >>> palette("dark")["x"]
    '#72b4ff'
    """
    numbers, theme_number = count(), number(DrawTheme, theme)
    names = iter(lambda: _uttt.palette_colour_name(next(numbers)), None)
    return {name: str(_uttt.palette_colour(theme_number, name)) for name in names}


def square_at(x: float, y: float) -> Move | None:
    """Find the square at a point of `Game.to_svg`, whose sides run from 0 to 450, if one is there.

    >>> square_at(225, 225)
    Move('C/C')
    """
    try:
        return _uttt.square_at(x, y)
    except IllegalMoveError:
        return None
