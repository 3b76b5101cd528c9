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
from ._arrays import inverse_symmetry, transform_array
from ._batch import Batch, Tally, playouts
from ._bulk import legal_mask, observe
from ._checks import SYMMETRIES, BoardLike
from ._engine import Analysis, BatchAnalysis, Engine, opening_book
from ._enums import (
    Algorithm,
    BoardState,
    DrawTheme,
    Ending,
    Format,
    Plane,
    Player,
    Result,
    Rules,
    Scorer,
    Strategy,
    Termination,
)
from ._errors import IllegalMoveError, ParseError, ParseWarning
from ._escape import escape_controls
from ._game import Game
from ._language import LANGUAGES, Language
from ._match import Match
from ._move import PLACE_NAMES, PLACE_WORDS, Move, MoveLike
from ._palette import palette, square_at
from ._position import Position
from ._reading import load, load_all, loads
from ._search import Search, SearchResults
from ._solver import Solution, solve
from ._swiss import Pairing, Standing, Swiss
from ._tree import Tree, TreeNode
from ._view import board_script, last_move_text, view_of

__version__ = _uttt.version()

__all__ = [
    "LANGUAGES",
    "PLACE_NAMES",
    "PLACE_WORDS",
    "SYMMETRIES",
    "Algorithm",
    "Analysis",
    "Batch",
    "BatchAnalysis",
    "BoardLike",
    "BoardState",
    "DrawTheme",
    "Ending",
    "Engine",
    "Format",
    "Game",
    "IllegalMoveError",
    "Language",
    "Match",
    "Move",
    "MoveLike",
    "Pairing",
    "ParseError",
    "ParseWarning",
    "Plane",
    "Player",
    "Position",
    "Result",
    "Rules",
    "Scorer",
    "Search",
    "SearchResults",
    "Solution",
    "Standing",
    "Strategy",
    "Swiss",
    "Tally",
    "Termination",
    "Tree",
    "TreeNode",
    "board_script",
    "escape_controls",
    "inverse_symmetry",
    "last_move_text",
    "legal_mask",
    "load",
    "load_all",
    "loads",
    "observe",
    "opening_book",
    "palette",
    "playouts",
    "solve",
    "square_at",
    "transform_array",
    "view_of",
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
