"""A game as pictures."""

from __future__ import annotations

import math
from array import array
from collections.abc import Iterable, Mapping
from typing import Any, SupportsFloat, TypeAlias

from . import _uttt
from ._checks import BoardLike, board_number, whole_number
from ._enums import DrawTheme, number
from ._handle import HasHandle
from ._move import Move, MoveLike

_Value: TypeAlias = SupportsFloat | None
Heat: TypeAlias = Iterable[_Value] | Iterable[Iterable[_Value]] | Mapping[Any, _Value]

PER_PAGE = (1, 2, 4, 6)
MOST_PUZZLES = 600

_SQUARES = 81
_WIDEST = 100_000
_NOTEBOOK_WIDTH = 380


class Svg(str):
    """The text of a picture, which a notebook shows as the picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


def _by_index(series: Any) -> dict[Move, _Value]:
    """Read a pandas Series, whose order says nothing of where its values belong."""
    if series.ndim != 1:
        raise TypeError("heat takes one column of a DataFrame, or its to_numpy() as nine rows")
    by_square: dict[Move, _Value] = {}
    for label, value in series.dropna().items():
        if Move(label) in by_square:
            raise ValueError(f"heat has more than one value for {Move(label)}")
        by_square[Move(label)] = value
    return by_square


def _heat_values(heat: Heat) -> list[Any]:
    """Put a heat map of any shape in the order of the squares."""
    if hasattr(heat, "iloc"):
        heat = _by_index(heat)
    if isinstance(heat, Mapping):
        by_square: dict[int, _Value] = {Move(move): value for move, value in heat.items()}
        return [by_square.get(square) for square in range(_SQUARES)]
    values: list[Any] = list(heat)
    if len(values) == 9 and all(isinstance(row, Iterable) for row in values):
        rows = [list(row) for row in values]
        if all(len(row) == 9 for row in rows):
            return [value for row in rows for value in row]
    if len(values) != _SQUARES:
        raise ValueError("heat needs 81 values, nine rows of nine, or a mapping from moves")
    return values


def _heat_array(heat: Heat) -> array[float]:
    return array("d", (math.nan if value is None else value for value in _heat_values(heat)))


def _star_array(stars: Iterable[MoveLike]) -> array[int]:
    if isinstance(stars, str | int):
        raise TypeError(f"stars is a list of moves, such as [{stars!r}]")
    return array("i", sorted({Move(star) for star in stars}))


def _board_bits(boards: Iterable[BoardLike]) -> int:
    if isinstance(boards, str | int):
        raise TypeError(f"starred_boards is a list of boards, such as [{boards!r}]")
    return sum({1 << board_number(board) for board in boards})


class PictureMethods(HasHandle):
    """The methods that draw a `Game` or a `Position`."""

    __slots__ = ()

    def to_text(self, *, unicode: bool = False) -> str:
        """Draw the board in ASCII, or with box-drawing characters. `loads` reads it back."""
        return _uttt.draw_text(self._handle, _uttt.DRAW_UNICODE if unicode else 0)

    def to_svg(
        self,
        *,
        theme: str = "light",
        width: int = 450,
        labels: bool = False,
        numbers: bool = False,
        arrow: bool = False,
        caption: bool = False,
        playable: bool = True,
        last_move: bool = True,
        stars: Iterable[MoveLike] = (),
        starred_boards: Iterable[BoardLike] = (),
        heat: Heat | None = None,
        heat_values: bool = False,
        description: str | None = None,
    ) -> str:
        """Draw the board as SVG, to save as a file or to put straight into HTML.

        A notebook shows the result as a picture.

        Args:
            theme: "light", "dark" or "photocopy".
            width: In pixels.
            labels: Name the boards, and the cells that may be played.
            numbers: Number the moves, counting both players' from 1.
            arrow: Point from the last move to the board that it names.
            caption: Add the players' names, the status and the last move's comments below.
            playable: Show where the next move may be.
            last_move: Set the last move on a solid tile.
            stars: Squares to point out.
            starred_boards: Boards to point out, by number or by name.
            heat: 81 values, nine rows of nine, a mapping from moves, or a pandas Series whose index
                is moves. Each is a tile that grows with its distance from zero: a square if
                positive, a diamond if negative. None and NaN are left out.
            heat_values: Write each value of the heat map in its square.
            description: Text for screen readers, in place of the library's description.
        """
        flags = {
            _uttt.DRAW_LABELS: labels,
            _uttt.DRAW_NUMBERS: numbers,
            _uttt.DRAW_ARROW: arrow,
            _uttt.DRAW_CAPTION: caption,
            _uttt.DRAW_HEAT_VALUES: heat_values,
            _uttt.DRAW_NO_PLAYABLE: not playable,
            _uttt.DRAW_NO_LAST_MOVE: not last_move,
        }
        squares = _star_array(stars)
        options: _uttt.SvgOptions = {
            "theme": number(DrawTheme, theme),
            "flags": sum(flag for flag, is_wanted in flags.items() if is_wanted),
            "width": whole_number("width", width, 1, _WIDEST),
            "stars": squares,
            "star_count": len(squares),
            "starred_boards": _board_bits(starred_boards),
            "heat": None if heat is None else _heat_array(heat),
            "description": description,
        }
        return Svg(_uttt.draw_svg(self._handle, options))

    def _repr_svg_(self) -> str:
        """Show the game as a notebook cell's value."""
        return str(self.to_svg(width=_NOTEBOOK_WIDTH, caption=True))
