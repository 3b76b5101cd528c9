"""The Python face of <uttt/solver.h>."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from . import _uttt
from ._checks import memory_limit, node_limit, time_limit, whole_number
from ._enums import Result, members
from ._game import Game
from ._handle import snapshot_of
from ._move import Move
from ._position import Position


@dataclass(frozen=True, kw_only=True)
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


def solve(
    game: Game | Position,
    time: float | None = None,
    *,
    nodes: int | None = None,
    memory: int | None = None,
    threads: int = 1,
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
        nodes: The most positions to look at. Unlike time, on one thread it gives the same on
            every machine.
        memory: The most bytes to use, at least 1 MiB; by default 64 MiB.
        threads: How many threads search at once. They share the limits, and each needs 1 MiB of
            the memory. With more than one, the move may vary from run to run.
        progress: Called now and then with the share of the limit that is used, from 0 to 1.
    """
    found = _uttt.solve(
        snapshot_of(game),
        {
            "time": time_limit(time),
            "nodes": node_limit(nodes),
            "memory": memory_limit(memory),
            "threads": whole_number("threads", threads, 1, _uttt.ENGINE_MAX_THREADS),
        },
        progress,
    )
    return Solution(
        result=members(Result)[found["result"]] if found["result"] else None,
        move=Move(found["move"]) if found["move"] >= 0 else None,
        nodes=found["nodes"],
    )
