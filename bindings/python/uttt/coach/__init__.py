"""The coach: what a move does, hints in steps, the review of a game or a class, and puzzles.

>>> import uttt
>>> uttt.coach.describe(uttt.Game(), "C/NW").text
'X plays in the centre board. That sends O to the top left board.'
"""

from .._enums import Cause, Difficulty, Grade, Lesson, PuzzleKind, Theme
from ._advice import Description, Hint, describe, hint
from ._graph import graph
from ._puzzles import Puzzle, own_puzzle, puzzle, retry_puzzle
from ._report import GameReport, PlayerReport, Report, progress
from ._review import Review, review
from ._verdict import Verdict

__all__ = [
    "Cause",
    "Description",
    "Difficulty",
    "GameReport",
    "Grade",
    "Hint",
    "Lesson",
    "PlayerReport",
    "Puzzle",
    "PuzzleKind",
    "Report",
    "Review",
    "Theme",
    "Verdict",
    "describe",
    "graph",
    "hint",
    "own_puzzle",
    "progress",
    "puzzle",
    "retry_puzzle",
    "review",
]

# Pickles name these by their public home, so the private modules are free to move.
for _name in __all__:
    globals()[_name].__module__ = __name__
