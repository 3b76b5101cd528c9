"""A game as arrays, and its symmetries. NumPy is imported at its first use."""

from __future__ import annotations

import copy
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeVar

from . import _uttt
from ._checks import symmetry_number
from ._enums import Plane
from ._handle import HasHandle

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

G = TypeVar("G", bound="ArrayMethods")


MASK_SHAPE = (81,)
OBSERVATION_SHAPE = (len(Plane), 9, 9)


def output_array(out: NDArray[Any] | None, shape: tuple[int, ...], dtype: str) -> NDArray[Any]:
    """Make an array for C to fill, or check the caller's own."""
    import numpy as np

    if out is None:
        return np.empty(shape, dtype)
    if not isinstance(out, np.ndarray):
        raise TypeError(f"out must be a NumPy array, not {type(out).__name__}")
    if out.shape != shape or out.dtype != dtype:
        raise ValueError(
            f"out must have shape {shape} and dtype {np.dtype(dtype)}, "
            f"not {out.shape} and {out.dtype}"
        )
    if not out.flags.carray:
        raise ValueError("out must be writable, aligned and C-contiguous")
    return out


class ArrayMethods(HasHandle):
    """The methods of `Game` and `Position` for learning."""

    __slots__ = ()

    def legal_mask(self, *, out: NDArray[np.bool_] | None = None) -> NDArray[np.bool_]:
        """Mark the legal moves in an array of 81 bools: a new one, or ``out``."""
        out = output_array(out, MASK_SHAPE, "bool")
        _uttt.game_legal_mask(self._handle, out)
        return out

    def observe(self, *, out: NDArray[np.int8] | None = None) -> NDArray[np.int8]:
        """Describe the position from the mover's side, as int8 of shape (6, 9, 9): see `Plane`."""
        out = output_array(out, OBSERVATION_SHAPE, "int8")
        _uttt.game_observe(self._handle, out)
        return out

    def transformed(self: G, symmetry: SupportsIndex) -> G:
        """Make a copy, history included, that is turned or mirrored by one of `SYMMETRIES`."""
        game = copy.copy(self)
        _uttt.game_transform(game._handle, symmetry_number(symmetry))
        return game

    def canonical_symmetry(self) -> int:
        """Find the lowest symmetry that brings the position to its canonical form."""
        return _uttt.game_canonical_symmetry(self._handle)

    def canonical(self: G) -> G:
        """Make a copy in canonical form: the same position for all eight images of this one."""
        return self.transformed(self.canonical_symmetry())


def inverse_symmetry(symmetry: SupportsIndex) -> int:
    """Get the symmetry that undoes another."""
    return _uttt.inverse_symmetry(symmetry_number(symmetry))


def transform_array(array: ArrayLike, symmetry: SupportsIndex) -> NDArray[Any]:
    """Turn or mirror policies, masks or observations: any shape that ends in (81,) or (9, 9).

    The result is a new array, with each value where `Move.transformed` sends its square.
    """
    import numpy as np

    values = np.asarray(array)
    if values.shape[-1:] != (81,) and values.shape[-2:] != (9, 9):
        raise ValueError(f"expected a shape that ends in (81,) or (9, 9), not {values.shape}")
    sources = np.arange(81, dtype=np.uint8)
    _uttt.transform_array(sources, symmetry_number(symmetry))
    return values.reshape(-1, 81).take(sources, axis=1).reshape(values.shape)
