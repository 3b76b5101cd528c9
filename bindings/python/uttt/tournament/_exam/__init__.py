"""An exam: the same positions for every bot, with proven answers."""

from __future__ import annotations

import os
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from pathlib import Path

from ..._checks import MEBIBYTE, seed_number, whole_number
from ..._reading import loads
from .._admission import announce, settle_kinds
from .._dispatch import Dispatcher
from .._entries import Bots, find
from .._folder import EXAM_FILES, SETTINGS_FILE, check_is_free, lock
from .._job import Bot, Job
from .._records import forfeits_of
from .._settings import Settings
from .._stage import Stage
from .._systems import module_path
from .questions import Question, QuestionKind
from .questions import questions as make_questions
from .report import publish
from .results import ExamResults, Mistake, Score, score_of

__all__ = ["ExamResults", "Mistake", "Question", "QuestionKind", "Score", "exam"]

_MOST_QUESTIONS = 1000


def _sit(
    bots: dict[str, Bot],
    questions: list[Question],
    settings: Settings,
    dispatcher: Dispatcher,
    stage: Stage,
) -> dict[str, list[Mistake]]:
    mistakes: dict[str, list[Mistake]] = {name: [] for name in bots}

    def mark(record: str) -> None:
        game = loads(record, "record")
        question = questions[int(game.tags["Round"]) - 1]
        forfeit = next(iter(forfeits_of(game)), None)
        move = None if forfeit else game.last_move
        if move not in question.right_moves:
            mistake = Mistake(question=question, move=move, forfeit=forfeit)
            mistakes[game.tags[question.game.turn]].append(mistake)

    path = module_path()
    jobs = (
        Job((bot,), question.number, settings, path, tuple(map(int, question.game.moves)))
        for question in questions
        for bot in bots.values()
    )
    with dispatcher.counting(mark, 0, len(bots) * len(questions), "question") as save:
        dispatcher.run(jobs, stage, save)
    return mistakes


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
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: bool = True,
) -> ExamResults:
    """Ask each bot for its move in the same positions, whose right moves are proven.

    The other arguments are those of `run`.

    Args:
        bots: A `BotLike`, a list of them, or a dict that also gives their names.
        out: A folder for the scores and the boards that each bot got wrong. Those of an earlier
            exam there are replaced.
        questions: The number of each `QuestionKind`.
        seed: Decides the positions, and seeds the bots. None draws one.
    """
    each = whole_number("questions", questions, 1, _MOST_QUESTIONS)
    seed = seed_number(seed)
    settings = Settings(rules, 1, seed, 0, time, startup, memory, no_engine, shuffle=True)
    dispatcher = Dispatcher(executor, jobs, progress)
    path = None if out is None else Path(os.path.abspath(out))

    with ExitStack() as stack:
        stage = stack.enter_context(closing(Stage()))
        field = find(bots, (), stage, path, {})
        if not field.bots:
            raise ValueError("an exam needs at least one bot")
        if path:
            if (path / SETTINGS_FILE).exists():
                raise ValueError(f"{path} holds a tournament; use a new folder")
            check_is_free(path, EXAM_FILES)
            stack.enter_context(lock(path))
        announce(field)
        settle_kinds(field, settings, dispatcher, stage)

        asked = make_questions(settings, each)
        mistakes = _sit(field.bots, asked, settings, dispatcher, stage)
        scores = [
            score_of(n, field.entrants[n].path, asked, wrong) for n, wrong in mistakes.items()
        ]
        scores.sort(key=lambda score: (-score.score, score.name))
        results = ExamResults(
            scores=scores, questions=asked, seed=settings.seed, folder=path, _left_out=field.notes
        )
        if path:
            publish(results, settings, path)
        return results
