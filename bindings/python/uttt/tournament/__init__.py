"""Tournaments and exams for bots, from two functions in a notebook to a class's submissions.

>>> import uttt.tournament
>>> def first(game):
...     return game.legal_moves()[0]
>>> uttt.tournament.match(first, "random", games=4, progress=False)["first"].games
4

Each bot runs in a process of its own, with limits on time and memory. That contains accidents; it
is no sandbox against hostile code. In a browser, bots run in this process, with no limits.
"""

from ._entries import BotLike
from ._exam import ExamResults, Mistake, Question, QuestionKind, Score, exam
from ._records import Forfeit, Reason
from ._results import Results, load
from ._runner import match, run
from ._standings import Standing

__all__ = [
    "BotLike",
    "ExamResults",
    "Forfeit",
    "Mistake",
    "Question",
    "QuestionKind",
    "Reason",
    "Results",
    "Score",
    "Standing",
    "exam",
    "load",
    "match",
    "run",
]

for _class in (
    ExamResults,
    Forfeit,
    Mistake,
    Question,
    QuestionKind,
    Reason,
    Results,
    Score,
    Standing,
):
    _class.__module__ = __name__
