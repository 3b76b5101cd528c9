"""The files that an exam writes."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from html import escape
from typing import TextIO

from ..._game import Game
from .._folder import MISTAKES_FILE, REPORT_FILE, SCORES_FILE
from .._records import Forfeit, Reason
from .._report import fill, path_label, style
from .._saving import save_marks
from .._settings import Settings
from .._tables import count_of, marks_as_csv
from .folder import ExamFolder
from .questions import QuestionKind
from .results import TITLES, ExamResults, Mistake, Score

_BOARD_WIDTH = 300


def _record(score: Score, mistake: Mistake) -> Game:
    question, game = mistake.question, mistake.question.game.copy()
    game.tags[game.turn] = score.name
    game.tags.update(Question=str(question.number), Kind=question.kind)
    game.tags["RightMoves"] = " ".join(map(str, question.right_moves))
    if mistake.move is not None:
        game.tags["Played"] = str(mistake.move)
    game.add_comment(str(mistake))
    return game


def _scores(results: ExamResults) -> Iterator[str]:
    (headings, *rows), paths = results._rows()
    yield "<thead><tr>"
    yield from (f'<th scope="col">{heading}</th>' for heading in headings)
    yield "</tr></thead><tbody>"
    for place, ((name, *figures), path) in enumerate(zip(rows, paths, strict=True)):
        yield f'<tr><th scope="row"><a href="#bot-{place}"><bdi>{escape(name)}</bdi></a>'
        yield f"{path_label(path)}</th>"
        yield from (f"<td>{figure}</td>" for figure in figures)
        yield "</tr>\n"
    yield "</tbody>"


def _boards(results: ExamResults) -> Iterator[str]:
    """Draw each position once, however many bots got it wrong."""
    missed = {mistake.question.number for score in results for mistake in score.mistakes}
    for question in results.questions:
        if question.number in missed:
            picture = question.game.to_svg(
                width=_BOARD_WIDTH, labels=True, stars=question.right_moves
            )
            yield f'<g id="question-{question.number}">{picture}</g>\n'


def _mistakes(results: ExamResults) -> Iterator[str]:
    for place, score in enumerate(results):
        yield f'<section id="bot-{place}"><h2><bdi>{escape(score.name)}</bdi>: '
        yield f"{score.score} of {score.questions}</h2>"
        # A bot that cannot start would show the whole exam, with one cause.
        causes: dict[Reason, Forfeit] = {}
        for mistake in score.mistakes:
            if mistake.forfeit:
                causes.setdefault(mistake.forfeit.reason, mistake.forfeit)
        for forfeit in causes.values():
            yield f"<p>{escape(forfeit.message)}</p><pre>{escape(forfeit.output)}</pre>"
        yield '<div class="mistakes">' if score.mistakes else "<div><p>It made no mistake.</p>"
        for mistake in score.mistakes if score.forfeits < score.questions else ():
            question = mistake.question
            title = f"Question {question.number}: {TITLES[question.kind].lower()}"
            yield (
                f'<figure><svg viewBox="0 0 {_BOARD_WIDTH} {_BOARD_WIDTH}" role="img" '
                f'aria-label="{title}"><use href="#question-{question.number}"/></svg>'
                f"<figcaption><b>{title}.</b> {escape(str(mistake))}</figcaption></figure>\n"
            )
        yield "</div></section>"


def publish(results: ExamResults, settings: Settings, folder: ExamFolder) -> None:
    """Write the scores, the mistakes and the report, all together."""
    kinds = (kind.replace("-", "_") for kind in QuestionKind)
    headings = ["score", "questions", *kinds, "forfeits"]
    marks = {s.name: (s.score, s.questions, *s.by_kind.values(), s.forfeits) for s in results}

    def write_mistakes(file: TextIO) -> None:
        for score in results:
            file.writelines(_record(score, mistake).dumps() + "\n" for mistake in score.mistakes)

    facts = [
        count_of(len(results.questions), "question"),
        count_of(len(results.scores), "bot"),
        f"{settings.rules} rules",
        f"{settings.time:g} s a move",
        *["no engine"] * settings.no_engine,
        f"seed {settings.seed}",
    ]
    fillings = {
        "style": style(),
        "description": [" · ".join(facts)],
        "scores": _scores(results),
        "notes": (f"<p>{escape(note)}</p>" for note in results._notes()),
        "boards": _boards(results),
        "mistakes": _mistakes(results),
    }
    save_marks(
        folder.path / SCORES_FILE,
        marks_as_csv(headings, marks, folder.entrants, folder.unmarked),
        {MISTAKES_FILE: write_mistakes, REPORT_FILE: partial(fill, "exam.html", fillings)},
    )
