# The calls that swig/engine.i adds to the extension.
from collections.abc import Callable
from typing import TypeAlias

from .._move import Move
from .game import GameHandle

# The line, the score, the proof, each move's score and proof, nodes, seconds, and whether stopped.
RawAnalysis: TypeAlias = tuple[
    list[Move], float, int, list[tuple[Move, float, int]], int, float, int
]

class EngineHandle: ...

def engine_bounds() -> tuple[int, int, int]: ...
def engine_new(
    level: int, seed: int, threads: int, memory: int, strategy: int, depth: int, /
) -> EngineHandle: ...
def engine_best_move(
    engine: EngineHandle, game: GameHandle, seconds: float, nodes: int, /
) -> Move: ...
def engine_analyse(
    engine: EngineHandle,
    game: GameHandle,
    seconds: float,
    nodes: int,
    every_move: bool,
    progress: Callable[[RawAnalysis], object] | None,
    /,
) -> RawAnalysis: ...
