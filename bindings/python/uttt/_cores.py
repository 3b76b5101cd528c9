"""Sharing work among the processor's cores."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")


def core_count() -> int:
    """Count the cores on which this process can run threads."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return 1 if sys.platform in ("emscripten", "wasi") else os.cpu_count() or 1


def map_on_cores(
    work: Callable[[Task], Outcome], tasks: Iterable[Task], threads: int | None = None
) -> Iterator[Outcome]:
    """Do as `map` does, for work that is done in C without the GIL."""
    threads = threads or core_count()
    if threads == 1:
        yield from map(work, tasks)
        return
    pool = ThreadPoolExecutor(threads)
    try:
        yield from pool.map(work, tasks)
    finally:
        pool.shutdown(cancel_futures=True)
