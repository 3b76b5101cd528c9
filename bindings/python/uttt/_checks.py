"""Checks of arguments. They are made here, as C can only say that one of them is wrong."""

from __future__ import annotations

import operator
import os
from contextlib import suppress
from typing import SupportsIndex, TypeAlias

from . import _uttt

BoardLike: TypeAlias = SupportsIndex | str
"""What is taken as a small board: a number from 0 to 8, or a name such as "NW"."""

MEBIBYTE = 1 << 20
LARGEST_SEED = 2**64 - 1

SYMMETRIES = range(8)
"""0-3 are quarter turns clockwise; 4-7 swap left and right first, and then turn by 0-3."""

_AN_INSTANT = 1e-9


def whole_number(name: str, value: SupportsIndex, least: int, most: int | None = None) -> int:
    """Check that an argument is an integer in a range, and return it as a plain `int`."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    number = operator.index(value)
    if number < least or (most is not None and number > most):
        allowed = f"at least {least}" if most is None else f"from {least} to {most}"
        raise ValueError(f"{name} must be {allowed}, not {number}")
    return number


def place_named(name: str, what: str) -> int:
    """Read the name of a board or a cell, in any way that it can be written within a move."""
    if not any(map(str.isdigit, name)):
        with suppress(ValueError):
            return _uttt.move_cell(f"C/{name}")
    raise ValueError(f"{what} must be a number from 0 to 8 or a name such as 'NW', not {name!r}")


def board_number(board: BoardLike) -> int:
    """Check the number or the name of a small board."""
    if isinstance(board, str):
        return place_named(board, "a board")
    return whole_number("a board", board, 0, 8)


def symmetry_number(symmetry: SupportsIndex) -> int:
    """Check an argument that should be one of `SYMMETRIES`."""
    return whole_number("a symmetry", symmetry, 0, SYMMETRIES[-1])


def seed_number(seed: SupportsIndex | None) -> int:
    """Check a seed, or draw one for None. That is short enough to copy from a worksheet's foot."""
    if seed is None:
        return int.from_bytes(os.urandom(4), "little")
    return whole_number("seed", seed, 0, LARGEST_SEED)


# For each of the three limits, C takes 0 to mean that none is given.


def time_limit(time: float | None) -> float:
    """Convert a limit in seconds."""
    if time is None:
        return 0
    if not hasattr(time, "__float__"):
        raise TypeError(f"time must be a number of seconds, not {time!r}")
    if not time >= 0:
        raise ValueError(f"time must be 0 seconds or more, not {time}")
    return max(time, _AN_INSTANT)


def node_limit(nodes: SupportsIndex | None) -> int:
    """Convert a limit on work."""
    return 0 if nodes is None else whole_number("nodes", nodes, 1)


def memory_limit(memory: SupportsIndex | None, least: int = MEBIBYTE) -> int:
    """Convert a limit in bytes."""
    return 0 if memory is None else whole_number("memory, in bytes,", memory, least)
