"""Time puzzles, hints and reviews, and show how the review grades each level of the engine."""

from __future__ import annotations

import time
from collections import Counter
from itertools import product

import uttt
from uttt import coach

SEEDS = 20
LEVELS = (1, 3, 5, 8)
GAMES = 3
ERRORS = (coach.Grade.INACCURACY, coach.Grade.MISTAKE, coach.Grade.BLUNDER)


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


if __name__ == "__main__":
    time_puzzles()
    review_levels()
    time_hints()
