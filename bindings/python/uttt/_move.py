"""Moves, and the names of boards and cells."""

from __future__ import annotations

from typing import Any, SupportsIndex, TypeAlias, final, overload

from . import _uttt
from ._checks import place_named, symmetry_number

MoveLike: TypeAlias = SupportsIndex | str
"""What is taken as a move: a `Move`, a number from 0 to 80, or a name such as "C/NW"."""

PLACE_NAMES = tuple(_uttt.place_name(place) or "" for place in range(9))
"""The names of the nine boards, or of the nine cells in a board: "NW", "N", "NE" and so on."""

PLACE_WORDS = tuple(_uttt.place_words(place) or "" for place in range(9))
"""The same in words: "top left", "top", "top right" and so on."""


@final
class Move(int):
    """A square, or the move that marks it: the integer ``9 * row + column``.

    >>> Move("C/NW") == Move(board=4, cell=0) == Move(row=3, column=3) == 30
    True
    """

    __slots__ = ()

    @overload
    def __new__(cls, move: MoveLike, /) -> Move: ...
    @overload
    def __new__(cls, *, board: int | str, cell: int | str) -> Move: ...
    @overload
    def __new__(cls, *, row: int, column: int) -> Move: ...
    def __new__(cls, *move: MoveLike, **place: Any) -> Move:
        """Make a move from its number, its name, a board and a cell, or a row and a column."""
        if len(move) == 1 and not place:
            return _uttt.as_move(move[0])
        if not move and place.keys() == {"board", "cell"}:
            board, cell = (
                place_named(place[key], f"a {key}") if isinstance(place[key], str) else place[key]
                for key in ("board", "cell")
            )
            return _uttt.move_from_board_cell(board, cell)
        if not move and place.keys() == {"row", "column"}:
            return _uttt.move_from_row_column(place["row"], place["column"])
        raise TypeError("Move() takes a number, a name, board= and cell=, or row= and column=")

    @property
    def board(self) -> int:
        """The small board, 0-8 in reading order."""
        return _uttt.move_board(self)

    @property
    def cell(self) -> int:
        """The cell within that board, 0-8 in reading order."""
        return _uttt.move_cell(self)

    @property
    def row(self) -> int:
        """The row of the whole picture, 0-8 from the top."""
        return _uttt.move_row(self)

    @property
    def column(self) -> int:
        """The column of the whole picture, 0-8 from the left."""
        return _uttt.move_column(self)

    def transformed(self, symmetry: SupportsIndex) -> Move:
        """Get the move's image under one of `SYMMETRIES`."""
        return _uttt.move_transform(self, symmetry_number(symmetry))

    def __str__(self) -> str:
        return _uttt.move_name(self) or ""

    def __repr__(self) -> str:
        return f"Move({str(self)!r})"

    def __format__(self, spec: str) -> str:
        """Format the name, unless a numeric type such as ``d`` asks for the number."""
        is_numeric = spec[-1:].isalpha() and not spec.endswith("s")
        return format(int(self) if is_numeric else str(self), spec)

    def __reduce__(self) -> tuple[type[Move], tuple[int]]:
        return Move, (int(self),)


_uttt.set_moves(tuple(int.__new__(Move, move) for move in range(81)))
