# The calls that swig/solver.i adds to the extension.
from collections.abc import Callable

from .._move import Move
from .game import GameHandle

def solve(
    game: GameHandle,
    seconds: float,
    nodes: int,
    memory: int,
    progress: Callable[[float], object] | None,
    /,
) -> tuple[int, Move | None, int]: ...
