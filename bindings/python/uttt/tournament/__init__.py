"""Tournaments between bots, from two functions in a notebook to a whole class's submissions.

>>> import uttt.tournament
>>> def first(game):
...     return game.legal_moves()[0]
>>> uttt.tournament.match(first, "random", games=4, progress=False)["first"].games
4

Each bot runs in a process of its own, with limits on time and memory. That contains accidents; it
is no sandbox against hostile code.
"""

import os as _os

if _os.name != "posix":
    raise ImportError("tournaments need Linux or another Unix; on Windows, use WSL")

from ._bots import BotLike
from ._records import Forfeit, Reason
from ._results import Results, load
from ._runner import match, run
from ._standings import Standing

__all__ = ["BotLike", "Forfeit", "Reason", "Results", "Standing", "load", "match", "run"]

for _class in Forfeit, Reason, Results, Standing:
    _class.__module__ = __name__
