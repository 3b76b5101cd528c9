"""Ultimate Tic-Tac-Toe: rules, formats, an engine, a solver, a coach and pictures.

>>> import uttt
>>> game = uttt.Game()
>>> game.play("C/NW")
>>> game.turn == "O"
True
"""

from importlib import import_module as _import_module
from types import ModuleType as _ModuleType
from typing import TYPE_CHECKING

from . import _uttt
from ._batch import (
    SYMMETRIES,
    Batch,
    Plane,
    Tally,
    inverse_symmetry,
    playouts,
    transform_array,
    transform_move,
)
from ._engine import Analysis, Engine, Strategy
from ._enums import BoardState, Ending, Format, Player, Result, Rules
from ._errors import IllegalMoveError, ParseError
from ._game import Game
from ._move import PLACE_NAMES, PLACE_WORDS, Move, MoveLike
from ._reading import load, load_all, loads, printable
from ._solver import Solution, solve

__version__ = _uttt.version()

__all__ = [
    "PLACE_NAMES",
    "PLACE_WORDS",
    "SYMMETRIES",
    "Analysis",
    "Batch",
    "BoardState",
    "Ending",
    "Engine",
    "Format",
    "Game",
    "IllegalMoveError",
    "Move",
    "MoveLike",
    "ParseError",
    "Plane",
    "Player",
    "Result",
    "Rules",
    "Solution",
    "Strategy",
    "Tally",
    "inverse_symmetry",
    "load",
    "load_all",
    "loads",
    "playouts",
    "printable",
    "solve",
    "transform_array",
    "transform_move",
]

# Pickles and tracebacks name these by their public home, so the private modules are free to move.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__

if TYPE_CHECKING:
    from . import coach as coach
    from . import printables as printables
    from . import rl as rl
    from . import tournament as tournament
    from . import widget as widget
else:

    def __getattr__(name: str) -> _ModuleType:
        """Import a submodule at its first use, as some need third-party packages."""
        if name in ("coach", "printables", "rl", "tournament", "widget"):
            return _import_module(f".{name}", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
