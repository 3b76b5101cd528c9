"""The Python face of <uttt/solver.h>."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from . import _uttt
from ._enums import Result, members
from ._game import Game
from ._handle import snapshot_of
from ._move import Move

__all__ = ["Solution", "solve"]

_LEAST_MEMORY = 1 << 20
_AN_INSTANT = 1e-9  # in C, 0 seconds is no limit


@dataclass(frozen=True)
class Solution:
    """What `solve` found.

    Attributes:
        result: "X", "O" or "draw" under best play; None if a limit was reached first.
        move: A move that keeps the result; None if that is unknown or the game is over.
        nodes: The number of positions looked at.
    """

    result: Result | None
    move: Move | None
    nodes: int


Solution.__module__ = "uttt"


def solve(
    game: Game,
    time: float | None = None,
    *,
    nodes: int | None = None,
    memory: int | None = None,
    progress: Callable[[float], object] | None = None,
) -> Solution:
    """Prove the result of a game under best play, and find a move that keeps it.

    Forty moves into a game this usually takes milliseconds, but the opening is out of reach: set
    a limit for positions that you do not know. A win in one is always the move given; otherwise
    the win need not be the shortest.

    >>> import uttt
    >>> uttt.solve(uttt.Game(), time=0.01).result is None
    True

    Args:
        game: The position to solve. It is not changed.
        time: The most seconds to take.
        nodes: The most positions to look at. Unlike time, it gives the same on every machine.
        memory: The most bytes to use, at least 1 MiB; by default 64 MiB.
        progress: Called now and then with the share of the limit that is used, from 0 to 1.
    """
    if time is not None and not time >= 0:
        raise ValueError(f"time must be 0 seconds or more, not {time}")
    if nodes is not None and nodes < 1:
        raise ValueError(f"nodes must be 1 or more, not {nodes}")
    if memory is not None and memory < _LEAST_MEMORY:
        raise ValueError(f"memory must be at least {_LEAST_MEMORY} bytes (1 MiB), not {memory}")
    seconds = 0 if time is None else max(time, _AN_INSTANT)
    number, move, count = _uttt.game_solve(
        snapshot_of(game), seconds, nodes or 0, memory or 0, progress
    )
    result = members(Result)[number]
    return Solution(None if result is Result.ONGOING else result, move, count)
