"""Many positions in one call. NumPy is imported at its first use."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeAlias

from . import _uttt
from ._arrays import MASK_SHAPE, OBSERVATION_SHAPE, output_array
from ._batch import Batch
from ._game import Game
from ._handle import HasHandle, handle_of
from ._position import Position

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Positions: TypeAlias = Batch | Iterable[Position | Game]


def packed(positions: Positions, *, in_play: bool = False) -> tuple[bytes, int]:
    """Lay positions out as a C array, and count them. Only in play does a declared result count."""
    if isinstance(positions, Batch):
        return _uttt.batch_positions(positions._handle), len(positions)
    if isinstance(positions, HasHandle):
        raise TypeError("expected a Batch or a list of positions: put a single one in a list")
    of_game = _uttt.game_position_in_play if in_play else _position_of_game
    values = [
        each._value if type(each) is Position else of_game(handle_of(each)) for each in positions
    ]
    return b"".join(values), len(values)


def _position_of_game(game: _uttt.GameHandle) -> _uttt.PositionValue:
    return _uttt.game_position(game, None)


def observe(positions: Positions, *, out: NDArray[np.int8] | None = None) -> NDArray[np.int8]:
    """Describe positions or games from their movers' sides, as int8 of shape (n, 6, 9, 9).

    >>> observe(Game().positions()).shape
    (1, 6, 9, 9)
    """
    array, count = packed(positions, in_play=True)
    out = output_array(out, (count, *OBSERVATION_SHAPE), "int8")
    _uttt.positions_observe(array, out)
    return out


def legal_mask(positions: Positions, *, out: NDArray[np.bool_] | None = None) -> NDArray[np.bool_]:
    """Mark the legal moves of positions or games, as bools of shape (n, 81)."""
    array, count = packed(positions, in_play=True)
    out = output_array(out, (count, *MASK_SHAPE), "bool")
    _uttt.positions_legal_mask(array, out)
    return out
