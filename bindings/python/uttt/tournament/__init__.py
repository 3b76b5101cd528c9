"""Tournaments and exams for bots, from two functions in a notebook to a class's submissions.

>>> import uttt.tournament
>>> def first(game):
...     return game.legal_moves()[0]
>>> uttt.tournament.match(first, "random", games=4, progress=False)["first"].games
4

Each bot runs in a process of its own, with limits on time and memory. On Linux, one that is a file
is also kept from your files and network. In a browser, bots run in this process, with no limits.
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

__all__ = [
    "BotLike",
    "ExamResults",
    "Forfeit",
    "Mistake",
    "Question",
    "QuestionKind",
    "Rating",
    "Reason",
    "Results",
    "Score",
    "Standing",
    "exam",
    "level_ratings",
    "load",
    "match",
    "rate",
    "run",
]

if TYPE_CHECKING:
    from ._entries import BotLike
    from ._exam import ExamResults, Mistake, Question, QuestionKind, Score, exam
    from ._rating import Rating, rate
    from ._records import Forfeit, Reason
    from ._results import Results, load
    from ._runner import match, run
    from ._scale import level_ratings
    from ._standings import Standing
else:

    def __getattr__(name: str) -> object:
        """Import all at the first use, since each confined bot's Python passes through here."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        for home in "_entries", "_exam", "_rating", "_records", "_results", "_runner", "_standings":
            members = vars(_import_module(f".{home}", __name__))
            for key in members.keys() & __all__:
                globals()[key] = members[key]
                if isinstance(members[key], type):
                    members[key].__module__ = __name__
        return globals()[name]

    def __dir__() -> list[str]:
        return __all__
