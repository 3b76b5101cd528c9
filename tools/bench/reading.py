"""Show that reading takes constant memory and proportional time, and that its limit is quick."""

from __future__ import annotations

import itertools
import random
import resource
import sys
import tempfile
import time
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import uttt

MEGABYTE = "a" * 2**20


def random_record(rng: random.Random) -> str:
    """Write a whole game with the players' names."""
    game = uttt.Game()
    game.tags.update(X="Zoë", O="Ben")
    while not game.is_over:
        game.play(rng.choice(game.legal_moves()))
    return game.dumps() + "\n"


def read(path: Path) -> tuple[int, float, float]:
    """Count the games before the first refusal; also give CPU seconds and peak MiB."""
    start, count = time.process_time(), 0
    try:
        for _ in uttt.load_all(path):
            count += 1
    except uttt.ParseError as error:
        if error.reason != "too-large":
            raise
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 2**20
    return count, time.process_time() - start, peak


def measure(name: str, pieces: Iterable[str]) -> None:
    """Read a file in a new process, so that the peak is its own."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "games.uttt"
        with path.open("w", encoding="utf-8") as file:
            file.writelines(pieces)
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            count, seconds, peak = pool.submit(read, path).result()
        size = path.stat().st_size / 1e6
    print(f"{name:24} {size:7.0f} MB {count:9} games {seconds:8.3f} s {peak:6.1f} MiB")


if __name__ == "__main__":
    generator = random.Random(0)
    records = [random_record(generator) for _ in range(1000)]
    for total in (100_000, 1_000_000):
        measure(f"{total:,} records", itertools.islice(itertools.cycle(records), total))
    measure("one endless line", itertools.repeat(MEGABYTE, 100))
    measure("one endless comment", itertools.chain(["C/C {"], itertools.repeat(MEGABYTE, 100)))
    measure("100,000 tags", (f'[Tag{number} "a"]\n' for number in range(100_000)))
