"""Getting jobs done: by this machine's referees, or by an executor's workers."""

from __future__ import annotations

import io
import sys
import threading
import warnings
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from contextlib import ExitStack, closing, contextmanager
from functools import lru_cache
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TypeAlias

from .._checks import MEBIBYTE, whole_number
from .._cores import core_count
from ._job import File, Job
from ._stage import Stage
from ._systems import bubblewrap, system

_JOBS_ON_A_CLUSTER = 256
_ALWAYS_SENT = MEBIBYTE // 4  # bytes of a job's files
_MOST_IN_TRANSIT = 256 * MEBIBYTE

_Parcel: TypeAlias = dict[File, bytes]

_finding_stage = threading.Lock()


def _files_of(job: Job) -> set[File]:
    return {file for bot in job.bots for file in bot.files().values()}


def _is_light(job: Job) -> bool:
    return sum(file.size for file in _files_of(job)) <= _ALWAYS_SENT


@lru_cache(maxsize=2)
def _kept_stage(runners_store: Path) -> Stage:
    """Get a worker's stage for a tournament. On the runner's machine, it ends with the runner's."""
    if not runners_store.is_dir():
        return Stage()
    stage = Stage(runners_store.parent)
    stage.store.folder = runners_store
    return stage


def work(job: Job, parcel: _Parcel, runners_store: Path) -> str | None:
    """Do a job on a worker, or return None to ask for its files. Large ones are kept for more."""
    if any(bot.confinement for bot in job.bots) and (obstacle := bubblewrap.obstacle()):
        raise OSError(
            f"a worker cannot confine bots, so mend that or pass confine=False. {obstacle}"
        )
    with ExitStack() as stack:
        if _is_light(job):
            stage = stack.enter_context(closing(Stage()))
        else:
            with _finding_stage:
                stage = _kept_stage(runners_store)
        for file in _files_of(job):
            if not stage.store.path(file).exists():
                if file not in parcel:
                    return None
                stage.store.add(io.BytesIO(parcel[file]))
        lent = stack.enter_context(stage.lending(job))
        return stack.enter_context(closing(system().Referees(stage.folder))).play(lent)


class _Window:
    """Keeps some jobs submitted, and saves each as it ends."""

    def __init__(
        self, submit: Callable[[Job, bool], Future[str | None]], save: Callable[[str], None]
    ) -> None:
        self._submit = submit
        self._save = save
        self._pending: dict[Future[str | None], tuple[Job, int]] = {}  # and the bytes sent with it
        self._finished: SimpleQueue[Future[str | None]] = SimpleQueue()
        self._parked: list[Job] = []  # whose files are asked for, while too much is in transit

    def _start(self, job: Job, with_files: bool = False) -> None:
        future = self._submit(job, with_files)
        self._pending[future] = job, sum(file.size for file in _files_of(job)) if with_files else 0
        future.add_done_callback(self._finished.put)

    def _take(self) -> None:
        try:
            future = self._finished.get(timeout=0.2)  # Ctrl-C may have gone to another thread
        except Empty:
            return
        job, sent = self._pending.pop(future)
        if (record := future.result()) is not None:
            self._save(record)
        elif sum(size for _, size in self._pending.values()) < _MOST_IN_TRANSIT:
            self._start(job, with_files=True)
        else:
            self._parked.append(job)
        while sent and self._parked:  # one more worker may have what they need
            self._start(self._parked.pop())

    def run(self, jobs: Iterable[Job], size: int) -> None:
        try:
            for job in jobs:
                self._start(job)
                while len(self._pending) + len(self._parked) >= size or not self._finished.empty():
                    self._take()
            while self._pending:
                self._take()
        finally:
            for future in self._pending:
                future.cancel()


@contextmanager
def _progress_bar(
    is_wanted: bool, done: int, total: int, unit: str
) -> Iterator[Callable[[], object]]:
    try:
        from tqdm import TqdmMonitorWarning, tqdm
    except ImportError:
        is_wanted = False
    if not is_wanted or sys.stderr is None:
        yield lambda: None
        return
    is_watched = sys.stderr.isatty() or "ipykernel" in sys.modules
    interval = 0.2 if is_watched else 30  # a log file needs few lines
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", TqdmMonitorWarning)  # a browser has no thread for it
        bar = tqdm(total=total, initial=done, unit=unit, mininterval=interval, smoothing=0.02)
    with bar:
        yield bar.update


class Dispatcher:
    """Where jobs are done, how many at once, and whether a bar shows it."""

    def __init__(self, executor: Executor | None, jobs: int | None, progress: bool) -> None:
        if executor is not None and not hasattr(executor, "submit"):
            raise TypeError(f"executor must be an Executor, not {type(executor).__name__}")
        self._executor = executor
        self._at_once = None if jobs is None else whole_number("jobs", jobs, 1)
        self._progress = progress

    @property
    def has_processes(self) -> bool:
        """Whether programs can be run."""
        return self._executor is not None or system().HAS_PROCESSES

    @contextmanager
    def counting(
        self, save: Callable[[str], None], done: int, total: int, unit: str
    ) -> Iterator[Callable[[str], None]]:
        """Make a way of saving records also move a progress bar."""
        with _progress_bar(self._progress, done, total, unit) as advance:

            def save_and_count(record: str) -> None:
                save(record)
                advance()

            yield save_and_count

    def run(self, jobs: Iterable[Job], stage: Stage, save: Callable[[str], None]) -> None:
        """Do jobs whose bots are in a stage's store, and pass on each record as it comes."""
        if self._executor is None:
            self._run_here(jobs, stage, save)
            return
        executor, store = self._executor, stage.store

        def submit(job: Job, with_files: bool) -> Future[str | None]:
            files = _files_of(job) if with_files or _is_light(job) else ()
            parcel = {file: store.path(file).read_bytes() for file in files}
            return executor.submit(work, job, parcel, store.folder)

        _Window(submit, save).run(jobs, self._at_once or _JOBS_ON_A_CLUSTER)

    def _run_here(self, jobs: Iterable[Job], stage: Stage, save: Callable[[str], None]) -> None:
        referees = system().Referees(stage.folder)

        def play(job: Job) -> str | None:
            with stage.lending(job) as lent:
                return referees.play(lent)

        if not system().HAS_PROCESSES:
            for job in jobs:
                with stage.lending(job) as lent:
                    save(referees.play(lent))
            return
        from concurrent.futures import ThreadPoolExecutor

        # Threads only wait for bots, and unlike processes they ask nothing of __main__.
        threads = self._at_once or core_count()
        with ThreadPoolExecutor(threads) as pool, closing(referees):
            _Window(lambda job, _: pool.submit(play, job), save).run(jobs, 2 * threads)
