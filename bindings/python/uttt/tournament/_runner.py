"""Running a tournament."""

from __future__ import annotations

import os
import sys
import tempfile
import weakref
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from queue import Empty, SimpleQueue
from shutil import rmtree
from typing import Any

from .._checks import MEBIBYTE, whole_number
from .._escape import escape_controls
from . import _workers
from ._bots import BotLike, Bots, find
from ._folder import Folder, lock
from ._job import Bot, Job
from ._results import Results, publish
from ._settings import Settings

_JOBS_ON_A_CLUSTER = 256


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def _progress_bar(is_wanted: bool, done: int, total: int) -> Iterator[Callable[[], object]]:
    try:
        from tqdm import tqdm
    except ImportError:
        is_wanted = False
    if not is_wanted or sys.stderr is None:
        yield lambda: None
        return
    is_watched = sys.stderr.isatty() or "ipykernel" in sys.modules
    interval = 0.2 if is_watched else 30  # a log file needs few lines
    with tqdm(total=total, initial=done, unit="game", mininterval=interval, smoothing=0.02) as bar:
        yield bar.update


def _play_all(
    jobs: Iterable[Job],
    submit: Callable[[Job], Future[str]],
    window: int,
    save: Callable[[str], None],
) -> None:
    """Keep up to ``window`` games submitted, and save each as it ends."""
    pending: set[Future[str]] = set()
    finished: SimpleQueue[Future[str]] = SimpleQueue()

    def save_next() -> None:
        try:
            future = finished.get(timeout=0.2)  # Ctrl-C may have gone to another thread
        except Empty:
            return
        pending.discard(future)
        save(future.result())

    try:
        for job in jobs:
            future = submit(job)
            pending.add(future)
            future.add_done_callback(finished.put)
            while len(pending) >= window or not finished.empty():
                save_next()
        while pending:
            save_next()
    finally:
        for future in pending:
            future.cancel()


def _finish(
    folder: Folder, bots: list[Bot], executor: Executor | None, jobs: int | None, progress: bool
) -> None:
    """Play the games that the folder lacks."""
    is_played = bytearray(len(folder.schedule))
    for number, _ in folder.games():
        is_played[number] = True
    named, path = {bot.name: bot for bot in bots}, _workers.module_path()
    games = (folder.schedule.game(number) for number, done in enumerate(is_played) if not done)
    missing = (Job(named[x], named[o], round, folder.settings, path) for x, o, round in games)

    with ExitStack() as stack:
        log = stack.enter_context(folder.appending())
        advance = stack.enter_context(_progress_bar(progress, sum(is_played), len(is_played)))
        if executor is None:
            # Threads only wait for referees, and unlike processes they ask nothing of __main__.
            threads = jobs or _cores()
            pool: Executor = stack.enter_context(ThreadPoolExecutor(threads))
            play: Callable[[Job], str] = stack.enter_context(closing(_workers.Referees())).play
            window = 2 * threads
        else:
            pool, play, window = executor, _workers.play, jobs or _JOBS_ON_A_CLUSTER

        def save(record: str) -> None:
            log.append(record)
            advance()

        _play_all(missing, lambda job: pool.submit(play, job), window, save)


def run(
    bots: Bots,
    out: str | os.PathLike[str] | None = None,
    *,
    against: Bots = (),
    games: int = 10,
    time: float = 1.0,
    rules: str = "standard",
    seed: int = 0,
    opening: int = 4,
    startup: float = 10.0,
    memory: int = 1024 * MEBIBYTE,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: bool = True,
) -> Results:
    """Play a tournament, or the rest of the one in ``out``.

    Args:
        bots: A `BotLike`, a list of them, or a dict that also gives their names.
        out: The folder for the games, standings and report. Without one, they are kept in a
            temporary folder for as long as the results are.
        against: Baselines. If there are any, each bot plays those alone.
        games: The number for each pair. Each opening is played from both sides.
        time: Seconds for each move. A bot's first move has at least 1.
        rules: One of `uttt.Rules`.
        seed: Decides the openings, and seeds the bots.
        opening: The number of random moves that start a game, from 0 to 16.
        startup: Seconds for a bot to start and import, before its clock runs.
        memory: Bytes for each bot and its children.
        jobs: The most games at once. By default one for each core, or 256 with an executor.
        executor: Where games are played, such as ``client.get_executor()`` of a Dask cluster.
            Its workers need libuttt, but not the bots' files. It is not shut down.
        progress: Whether to show a bar on stderr. Files that are passed over are always named.

    Raises:
        ValueError: An argument is wrong, or ``out`` holds a tournament with other settings or bots.
        OSError: A bot is not found, or another run is using ``out``.
    """
    settings = Settings(rules, games, seed, opening, time, startup, memory)
    if jobs is not None:
        jobs = whole_number("jobs", jobs, 1)
    if executor is not None and not hasattr(executor, "submit"):
        raise TypeError(f"executor must be an Executor, not {type(executor).__name__}")
    found, unused = find(bots, against)
    path = Path(tempfile.mkdtemp(prefix="uttt-tournament-") if out is None else out).absolute()
    if names := [str(file) for file in unused if file.absolute() != path]:
        print(escape_controls(f"Not bots, and passed over: {', '.join(names)}"), file=sys.stderr)

    with lock(path):
        folder = Folder.prepare(path, settings, found)
        if out is None:
            weakref.finalize(folder, rmtree, path, ignore_errors=True)
        try:
            _finish(folder, found, executor, jobs, progress)
        except KeyboardInterrupt:
            publish(folder)
            raise
        return publish(folder)


def match(bot: BotLike, other: BotLike, /, **options: Any) -> Results:
    """Play two bots against each other. The options are those of `run`."""
    return run([bot, other], **options)
