"""Running a tournament."""

from __future__ import annotations

import os
import tempfile
import weakref
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from dataclasses import asdict
from pathlib import Path
from shutil import rmtree
from typing import Any

from .._checks import MEBIBYTE, seed_number
from . import _log
from ._admission import Admission, Paths
from ._dispatch import Dispatcher
from ._entries import BotLike, Bots, Field, find
from ._folder import GAMES_FILE, Folder, lock
from ._job import Bot, Job
from ._results import Results, publish
from ._settings import Settings
from ._stage import Stage
from ._systems import module_path


def _finish(folder: Folder, bots: dict[str, Bot], dispatcher: Dispatcher, stage: Stage) -> None:
    """Play the games that the folder lacks."""
    is_played, path = folder.played(), module_path()
    if all(is_played):
        return
    games = (folder.schedule.game(number) for number, done in enumerate(is_played) if not done)
    missing = (Job((bots[x], bots[o]), round, folder.settings, path) for x, o, round in games)
    with (
        _log.appending(folder.path / GAMES_FILE) as append,
        dispatcher.counting(append, sum(is_played), len(is_played), "game") as save,
    ):
        dispatcher.run(missing, stage, save)


def _check_is_enough(field: Field) -> None:
    """Students who cannot be marked count against baselines, so that they get their rows."""
    baselines = sum(entrant.baseline for entrant in field.entrants.values())
    others = len(field.entrants) - baselines
    if not (others + len(field.unmarked) if baselines else others > 1):
        causes = "".join(
            f". {name}: {row.note.rstrip('.')}" for name, row in field.unmarked.items()
        )
        raise ValueError(
            f"a tournament needs at least two bots, of which one is not a baseline{causes}"
        )


def run(
    bots: Bots,
    out: str | os.PathLike[str] | None = None,
    *,
    against: Bots = (),
    games: int = 10,
    time: float = 1.0,
    rules: str = "standard",
    seed: int | None = 0,
    opening: int = 4,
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
) -> Results:
    """Play a tournament, or the rest of the one in ``out``, which late bots may join.

    Args:
        bots: A `BotLike`, a list of them, or a dict that also gives their names.
        out: The folder for the games, standings and report. Without one, they are kept in a
            temporary folder for as long as the results are.
        against: Baselines. If there are any, each bot plays those alone.
        games: The number for each pair. Each opening is played from both sides.
        time: Seconds for each move. A bot's first move has at least 1.
        rules: One of `uttt.Rules`.
        seed: Decides the openings, and seeds the bots. None draws one, which ``out`` remembers.
        opening: The number of random moves that start a game, from 0 to 16.
        startup: Seconds for a bot to start and import, before its clock runs.
        memory: Bytes for each bot and its children.
        no_engine: Whether a Python bot forfeits if it calls the engine, the solver or the coach.
            Baselines may. This deters, and does not secure.
        entry: The name of the file that is the bot, in each student's folder or zip.
        notebook_time: Seconds for the one run of a notebook's cells.
        confine: Whether bots that are files are kept from your files and network, on Linux.
        allow: Files and folders that confined bots may read, besides their own.
        jobs: The most games at once. By default one for each core, or 256 with an executor.
        executor: Where games are played, such as ``client.get_executor()`` of a Dask cluster.
            Its workers need libuttt, but not the bots' files. It is not shut down.
        progress: Whether to show a bar on stderr. What is left out is always named there.

    Raises:
        ValueError: An argument is wrong, or ``out`` holds a tournament with other settings, or
            with bots that are missing or have changed.
        OSError: A bot is not found, or another run is using ``out``.
        ImportError: A bot is a notebook, and IPython is not installed.
    """
    path = None if out is None else Path(os.path.abspath(out))
    before = Folder.at(path) if path else None
    seed = before.settings.seed if before and seed is None else seed_number(seed)
    shuffle = before is None or before.settings.shuffle
    settings = Settings(rules, games, seed, opening, time, startup, memory, no_engine, shuffle)
    dispatcher = Dispatcher(executor, jobs, progress)

    with closing(Stage()) as stage:
        known = before.entrants if before else {}
        field = find(bots, against, stage, path, known, entry)
        _check_is_enough(field)
        if before:
            before.check(asdict(settings), field.changes + before.absences(field.entrants))
            before.played()  # a folder that cannot be read is left as it is
        admission = Admission(field, settings, dispatcher, stage, confine, allow, notebook_time)

        path = path or Path(tempfile.mkdtemp(prefix="uttt-tournament-"))
        with lock(path), ExitStack() as unless_begun:
            if out is None:
                unless_begun.callback(rmtree, path, ignore_errors=True)
            admission.admit(path, known)
            _check_is_enough(field)
            folder = Folder.prepare(
                path, before, asdict(settings), field.entrants, field.unmarked, field.notes
            )
            weakref.finalize(folder, unless_begun.pop_all().close)
            try:
                _finish(folder, field.bots, dispatcher, stage)
            except KeyboardInterrupt:
                publish(folder)
                raise
            return publish(folder)


def match(bot: BotLike, other: BotLike, /, **options: Any) -> Results:
    """Play two bots against each other. The options are those of `run`."""
    return run([bot, other], **options)
