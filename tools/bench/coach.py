"""Time puzzles, hints and reviews, and show how the review grades each level of the engine.

    ./dev bench coach
    ./dev bench coach --baseline PREFIX [--deep NODES]

With a baseline, two builds take turns at reviewing the same games, and nothing else is timed.
"""

from __future__ import annotations

import argparse
import time
from collections import Counter
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

import baseline

import uttt
from uttt import coach

SEEDS = 20
LEVELS = (1, 3, 5, 8)
GAMES = 3
ERRORS = (coach.Grade.INACCURACY, coach.Grade.MISTAKE, coach.Grade.BLUNDER)

Reviewed = tuple[float, int, list[int]]
"""The seconds taken, the moves proven, and each move's rank among the errors, or 0."""


def time_puzzles() -> None:
    """Print the time to make each kind, over all difficulties and rule sets."""
    print(f"{'puzzle':12} {'mean ms':>8} {'worst ms':>9}")
    for kind in coach.PuzzleKind:
        times = []
        for difficulty, rules, seed in product(coach.Difficulty, uttt.Rules, range(SEEDS)):
            start = time.process_time()
            coach.puzzle(kind, difficulty, rules, seed)
            times.append(1000 * (time.process_time() - start))
        print(f"{kind:12} {sum(times) / len(times):8.2f} {max(times):9.1f}")


def self_play(level: int, seed: int) -> uttt.Game:
    """Play a game with one level on both sides."""
    game, engine = uttt.Game(), uttt.Engine(level=level, seed=seed)
    while not game.is_over:
        game.play(engine.best_move(game))
    return game


def review_levels() -> None:
    """Print, for a game at each level, the errors found, the moves proven and the time taken."""
    print(f"\nlevel {' '.join(f'{grade:>10}' for grade in ERRORS)}   proven  seconds")
    for level in LEVELS:
        games = [self_play(level, seed) for seed in range(GAMES)]
        start = time.process_time()
        verdicts = [each for game in games for each in coach.review(game, progress=False).verdicts]
        seconds = (time.process_time() - start) / GAMES
        grades = Counter(verdict.grade for verdict in verdicts)
        proven = sum(verdict.proven for verdict in verdicts) / len(verdicts)
        counts = " ".join(f"{grades[grade] / GAMES:10.1f}" for grade in ERRORS)
        print(f"{level:5} {counts} {proven:8.0%} {seconds:8.1f}")


def time_hints() -> None:
    """Print the time for a hint, over the positions of one game."""
    game, times = self_play(3, 0), []
    while game.moves:
        game.undo()
        start = time.process_time()
        coach.hint(game)
        times.append(time.process_time() - start)
    print(f"\nhint: mean {sum(times) / len(times):.2f} s, worst {max(times):.2f} s")


def review_record(record: str, nodes: int | None = None) -> Reviewed:
    """Review a game in whichever build this runs in."""
    game, start = uttt.loads(record), time.process_time()
    verdicts = coach.review(game, nodes=nodes, progress=False).verdicts
    ranks = [ERRORS.index(each.grade) + 1 if each.grade in ERRORS else 0 for each in verdicts]
    return time.process_time() - start, sum(each.proven for each in verdicts), ranks


@dataclass
class Totals:
    """What one build's reviews add up to."""

    seconds: float = 0
    proven: int = 0
    ranks: list[int] = field(default_factory=list)

    def add(self, reviewed: Reviewed) -> None:
        """Count one more game."""
        self.seconds += reviewed[0]
        self.proven += reviewed[1]
        self.ranks += reviewed[2]


def compare_reviews(prefix: Path, games: int, deep_nodes: int | None) -> None:
    """Print each build's time and proofs, and how many steps its grades lie from deep ones."""
    ours, theirs, deep = Totals(), Totals(), Totals()
    with baseline.installed_in(prefix) as other:
        for seed in range(games):
            record = self_play(LEVELS[seed % len(LEVELS)], seed).dumps()
            theirs.add(other.call(review_record, record))
            ours.add(review_record(record))
            if deep_nodes:
                deep.add(review_record(record, deep_nodes))
    print(f"{games} games of {len(ours.ranks)} moves in all")
    for name, totals in (("baseline", theirs), ("this build", ours)):
        line = f"{name:10} {totals.seconds / games:5.2f} s a game, {totals.proven} moves proven"
        if deep_nodes:
            steps = sum(abs(a - b) for a, b in zip(totals.ranks, deep.ranks, strict=True))
            line += f", {steps} steps from the deep grades"
        print(line)
    print(f"this build takes {ours.seconds / theirs.seconds:.2f} of the baseline's time")


def main() -> None:
    """Run the comparison, or else the timings."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--baseline", type=Path, metavar="PREFIX", help="another build")
    parser.add_argument("--games", type=int, default=12, help="to compare (default: %(default)s)")
    parser.add_argument(
        "--deep",
        type=int,
        metavar="NODES",
        help="hold both builds' grades against this build's review with so many nodes",
    )
    arguments = parser.parse_args()
    if arguments.baseline:
        compare_reviews(arguments.baseline, arguments.games, arguments.deep)
    else:
        time_puzzles()
        review_levels()
        time_hints()


if __name__ == "__main__":
    main()
