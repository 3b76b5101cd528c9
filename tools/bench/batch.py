"""Time a learning loop on Batch(4096) beside another build, and check that both give the same.

    ./dev bench batch PREFIX

The builds take many short turns, by processor time, so that both meet the same noise.
"""

from __future__ import annotations

import argparse
import statistics
import zlib
from functools import cache
from pathlib import Path
from time import process_time

import baseline
from speed import batch_step

import uttt

GAMES, TURNS, STEPS_PER_TURN = 4096, 100, 40


def checksum(rules: str) -> int:
    """Sum up all that a seeded batch gives, over the length of two games."""
    batch, total = uttt.Batch(GAMES, rules, seed=1), 0
    for _ in range(120):
        moves = batch.random_moves()
        for array in (batch.observe(), batch.legal_mask(), moves, *batch.step(moves)):
            total = zlib.crc32(array.data, total)
    return total


@cache
def running_batch() -> uttt.Batch:
    """Make a batch whose games are at all stages."""
    batch = uttt.Batch(GAMES)
    for _ in range(500):
        batch_step(batch)
    return batch


def take_turn(observe: bool) -> float:
    """Return the seconds that some steps take."""
    batch = running_batch()
    start = process_time()
    for _ in range(STEPS_PER_TURN):
        batch_step(batch, observe)
    return process_time() - start


def main() -> None:
    """Print the median ratio of the turns, and its quartiles."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("prefix", type=Path, help="where the other build is installed")
    with baseline.installed_in(parser.parse_args().prefix) as other:
        for rules in map(str, uttt.Rules):
            if checksum(rules) != other.call(checksum, rules):
                raise SystemExit(f"the two builds differ under {rules}")
        for observe in (False, True):
            ratios = [other.call(take_turn, observe) / take_turn(observe) for _ in range(TURNS)]
            low, median, high = statistics.quantiles(ratios)
            loop = "with observe()" if observe else "without observe()"
            print(f"{loop:18} {median:.2f} times as fast (quartiles {low:.2f} and {high:.2f})")


if __name__ == "__main__":
    main()
