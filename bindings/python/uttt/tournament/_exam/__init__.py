"""An exam: the same positions for every bot, with proven answers."""

from __future__ import annotations

import os
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from pathlib import Path

from ..._checks import MEBIBYTE, seed_number, whole_number
from .. import _log
from .._admission import Admission, Paths
from .._dispatch import Dispatcher
from .._entries import Bots, Field, find
from .._folder import ANSWERS_FILE, Entrant, Unmarked, lock
from .._job import Bot, Job
from .._records import forfeits_of
from .._settings import Settings
from .._stage import Stage
from .._systems import module_path
from .folder import ExamFolder
from .questions import Question, QuestionKind
from .questions import questions as make_questions
from .report import publish
from .results import ExamResults, Mistake, Score, score_of

__all__ = ["ExamResults", "Mistake", "Question", "QuestionKind", "Score", "exam"]

_MOST_QUESTIONS = 1000
_SETTINGS = ("rules", "seed", "time", "startup", "memory", "no_engine")


def _unanswered(folder: ExamFolder, questions: list[Question]) -> set[tuple[str, int]]:
    answered = {(name, question.number) for name, question, _ in folder.answers(questions)}
    return {(name, each.number) for name in folder.entrants for each in questions} - answered


def _sit(
    folder: ExamFolder,
    bots: dict[str, Bot],
    questions: list[Question],
    settings: Settings,
    dispatcher: Dispatcher,
    stage: Stage,
) -> None:
    """Ask for the answers that the folder lacks."""
    wanted, total = _unanswered(folder, questions), len(folder.entrants) * len(questions)
    path = module_path()
    jobs = (
        Job((bot,), question.number, settings, path, tuple(map(int, question.game.moves)))
        for question in questions
        for bot in bots.values()
        if (bot.name, question.number) in wanted
    )
    with (
        _log.appending(folder.path / ANSWERS_FILE) as append,
        dispatcher.counting(append, total - len(wanted), total, "question") as save,
    ):
        dispatcher.run(jobs, stage, save)


def _scores(folder: ExamFolder, questions: list[Question]) -> list[Score]:
    mistakes: dict[str, list[Mistake]] = {name: [] for name in folder.entrants}
    for name, question, game in folder.answers(questions):
        forfeit = next(iter(forfeits_of(game)), None)
        move = None if forfeit else game.last_move
        if move not in question.right_moves:
            mistakes[name].append(Mistake(question=question, move=move, forfeit=forfeit))
    scores = (score_of(n, folder.entrants[n].path, questions, m) for n, m in mistakes.items())
    return sorted(scores, key=lambda score: (-score.score, score.name))


def _still_unmarked(before: ExamFolder, field: Field) -> dict[str, Unmarked]:
    """Keep the rows of those who are not here this time."""
    here = {student.submission.as_posix() for student in field.students.values()}
    now: dict[str, Entrant | Unmarked] = {**field.entrants, **field.unmarked}
    return {
        f"{name} ({row.id})" if name in now else name: row
        for name, row in before.unmarked.items()
        if row.path not in here and (name not in now or row.id not in ("", now[name].id))
    }


def exam(
    bots: Bots,
    out: str | os.PathLike[str] | None = None,
    *,
    questions: int = 10,
    time: float = 1.0,
    rules: str = "standard",
    seed: int | None = 0,
    startup: float = 10.0,
    memory: int = 1024 * MEBIBYTE,
    no_engine: bool = False,
    entry: str | None = None,
    notebook_time: float = 300.0,
    confine: bool = True,
    allow: Paths = (),
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: bool = True,
) -> ExamResults:
    """Ask each bot for its move in the same positions, whose right moves are proven.

    The other arguments are those of `run`.

    Args:
        bots: A `BotLike`, a list of them, or a dict that also gives their names.
        out: A folder for the answers, the scores and the boards that each bot got wrong. An exam
            in it goes on, and late bots join it. Those that have finished need not be given again.
        questions: The number of each `QuestionKind`.
        seed: Decides the positions, and seeds the bots. None draws one, which ``out`` remembers.
    """
    each = whole_number("questions", questions, 1, _MOST_QUESTIONS)
    path = None if out is None else Path(os.path.abspath(out))
    before = ExamFolder.at(path) if path else None
    if before and before.is_from_1_1:
        raise ValueError(
            f"{path} holds an exam from libuttt 1.1, which kept neither the answers nor what the "
            f"bots were, so it cannot go on. Its marks are as they were. Use a new folder; "
            f"its seed was {before.seed}."
        )
    seed = before.seed if before and seed is None else seed_number(seed)
    settings = Settings(rules, 1, seed, 0, time, startup, memory, no_engine, shuffle=True)
    options = {"questions": each} | {name: getattr(settings, name) for name in _SETTINGS}
    dispatcher = Dispatcher(executor, jobs, progress)

    with ExitStack() as stack:
        stage = stack.enter_context(closing(Stage()))
        known = before.entrants if before else {}
        field = find(bots, (), stage, path, known, entry, is_everyone=False)
        if not field.bots and not field.unmarked:
            raise ValueError("an exam needs at least one bot")
        admission = Admission(field, settings, dispatcher, stage, confine, allow, notebook_time)
        if before:
            before.check(options, field.changes)
        asked = make_questions(settings, each)
        if before:
            absent = {name for name, _ in _unanswered(before, asked)} - field.bots.keys()
            before.check(options, [f"the bot {n} has not finished, and is missing" for n in absent])

        place = path or stage.new_folder()
        stack.enter_context(lock(place))
        admission.admit(place, known)
        unmarked = (_still_unmarked(before, field) if before else {}) | field.unmarked
        entrants = known | field.entrants
        folder = ExamFolder.prepare(place, before, options, entrants, unmarked, field.notes)
        _sit(folder, field.bots, asked, settings, dispatcher, stage)
        results = ExamResults(
            scores=_scores(folder, asked),
            unmarked={name: row.note for name, row in folder.unmarked.items()},
            questions=asked,
            seed=settings.seed,
            folder=path,
            _remarks=folder.remarks(),
        )
        if path:
            publish(results, settings, folder)
        return results
