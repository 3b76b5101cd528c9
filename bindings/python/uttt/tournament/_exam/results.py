"""An exam's marks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from typing import Any

from ..._move import Move
from .._records import Forfeit
from .._tables import as_html, as_text, count_of, unmarked_lines
from .questions import Question, QuestionKind

TITLES = {
    QuestionKind.WIN_IN_1: "Win in 1",
    QuestionKind.AVOID_LOSS: "Avoid a loss",
    QuestionKind.WIN_IN_2: "Win in 2",
    QuestionKind.WIN_IN_3: "Win in 3",
    QuestionKind.ENDGAME: "Endgame",
}


def _named(move: Move) -> str:
    return f"{move} (row {move.row}, column {move.column})"


@dataclass(frozen=True, kw_only=True)
class Mistake:
    """A question that a bot got wrong. ``str()`` says how.

    Attributes:
        question: The position and its right moves.
        move: What the bot played, or None if it forfeited.
        forfeit: Why it gave no move, or None if it gave one.
    """

    question: Question
    move: Move | None
    forfeit: Forfeit | None

    def __str__(self) -> str:
        question = self.question
        goal = "draw" if question.result == "draw" else "win"
        right = " or ".join(map(_named, question.right_moves))
        if self.move is None:
            deed = self.forfeit.message if self.forfeit else ""
        elif question.kind is QuestionKind.AVOID_LOSS:
            deed = f"It played {_named(self.move)}, which lets the opponent win at once."
        else:
            deed = f"It played {_named(self.move)}, which gives the {goal} away."
        return f"{question.game.turn} can {goal} by {right}. {deed}"


@dataclass(frozen=True, kw_only=True)
class Score:
    """How one bot did in an exam: a row of scores.csv.

    Attributes:
        name: The bot's name.
        score: The questions that it got right.
        questions: Those that it was asked.
        by_kind: Those that it got right, of each kind.
        forfeits: Those to which it gave no legal move.
        path: The bot's file, if it has one.
        mistakes: Those that it got wrong, forfeits too.
    """

    name: str
    score: int
    questions: int
    by_kind: dict[QuestionKind, int]
    forfeits: int
    path: str
    mistakes: list[Mistake] = field(repr=False)


def score_of(name: str, path: str, questions: list[Question], mistakes: list[Mistake]) -> Score:
    """Count a bot's marks."""
    right = Counter(question.kind for question in questions)
    right.subtract(mistake.question.kind for mistake in mistakes)
    return Score(
        name=name,
        score=right.total(),
        questions=len(questions),
        by_kind=dict(right),
        forfeits=sum(mistake.move is None for mistake in mistakes),
        path=path,
        mistakes=sorted(mistakes, key=lambda mistake: mistake.question.number),
    )


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class ExamResults:
    """The outcome of `exam`. It prints, and shows in a notebook, as a table.

    ``results["name"]`` is a bot's `Score`.

    Attributes:
        scores: Each bot's marks, from the highest down.
        unmarked: The students who have no score, as no bot of theirs could sit, and why.
        questions: What every bot was asked.
        seed: The seed that was given, or drawn.
        folder: Where scores.csv, mistakes.uttt and report.html are, if they were asked for.
    """

    scores: list[Score]
    unmarked: dict[str, str]
    questions: list[Question]
    seed: int
    folder: Path | None
    _remarks: list[str]

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Open the pickles of 1.1 too, which have only sentences about who was left out."""
        vars(self).update({"unmarked": {}, "_remarks": state.pop("_left_out", []), **state})

    def __getitem__(self, name: str) -> Score:
        named = {score.name: score for score in self.scores}
        if name in self.unmarked:
            raise KeyError(f"{name!r} is not marked. {self.unmarked[name]}")
        if name not in named:
            raise KeyError(f"no bot is called {name!r}; there are {list(named)}")
        return named[name]

    def __iter__(self) -> Iterator[Score]:
        return iter(self.scores)

    def _rows(self) -> tuple[list[list[str]], list[str]]:
        each = len(self.questions) // len(QuestionKind)
        rows = [["Bot", "Score", *TITLES.values(), "Forfeits"]]
        for row in self.scores:
            kinds = (f"{right}/{each}" for right in row.by_kind.values())
            rows.append([row.name, f"{row.score}/{row.questions}", *kinds, str(row.forfeits)])
        return rows, [row.path for row in self.scores]

    def _notes(self) -> Iterator[str]:
        for row in self.scores:
            if first := next((wrong.forfeit for wrong in row.mistakes if wrong.forfeit), None):
                count, example = (
                    count_of(row.forfeits, "question"),
                    " The first:" * (row.forfeits > 1),
                )
                yield f"{row.name} forfeited {count}.{example} {first.message}"
        yield from self._remarks
        yield from unmarked_lines(self.unmarked)

    def __repr__(self) -> str:
        notes = "\n".join(self._notes())
        return f"{as_text(*self._rows())}\n\n{notes}".rstrip()

    def _repr_html_(self) -> str:
        notes = "".join(f"<p>{escape(note)}</p>" for note in self._notes())
        return f'<div class="tex2jax_ignore mathjax_ignore">{as_html(*self._rows())}{notes}</div>'
