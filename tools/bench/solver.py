"""Time the solver on tests/data/hard.tsv, or on fresh positions of the same kind."""

import argparse
import random
import statistics
import sys
import time
from pathlib import Path

import uttt

HARD = Path(__file__).parents[2] / "tests" / "data" / "hard.tsv"


def timed_solve(game: uttt.Game, limit: float | None = None) -> tuple[uttt.Solution, float]:
    """Solve, and count the seconds of CPU."""
    start = time.process_time()
    solution = uttt.solve(game, limit)
    return solution, time.process_time() - start


def bench_hard() -> None:
    """Check each row, and total the times beside those recorded for ultimattt."""
    totals: dict[str, list[tuple[float, float]]] = {}
    print(f"{'result':6} {'nodes':>12} {'seconds':>8} {'ultimattt':>10}")
    for line in HARD.read_text().splitlines()[1:]:
        position, result, verdict, recorded = line.split("\t")
        game = uttt.loads(position)
        solution, seconds = timed_solve(game)
        if solution.result != result:
            sys.exit(f"{position}: expected {result}, not {solution.result}")
        print(f"{result:6} {solution.nodes:12,} {seconds:8.3f} {recorded:>10}", flush=True)
        if result == game.turn:
            kind = "won"
        else:
            kind = "drawn, but won by ultimattt's verdict" if verdict == "yes" else "others"
        totals.setdefault(kind, []).append((seconds, float(recorded)))
    for kind, pairs in totals.items():
        ours, theirs = map(sum, zip(*pairs, strict=True))
        print(f"{len(pairs)} {kind}: {ours:.2f} s; ultimattt's recorded time is {theirs:.2f} s")


def random_game(rules: str, plies: int, chance: random.Random) -> uttt.Game:
    """Play at random until a game lasts that many moves."""
    game = uttt.Game(rules)
    while len(game.moves) < plies:
        game.play(chance.choice(game.legal_moves()))
        if game.is_over:
            game = uttt.Game(rules)
    return game


def bench_random(count: int, rules: str, plies: int, limit: float) -> None:
    """Show how the time is spread over positions from random play."""
    chance = random.Random(0)
    runs = [timed_solve(random_game(rules, plies, chance), limit) for _ in range(count)]
    times = sorted(seconds for _, seconds in runs)
    solved = sum(solution.result is not None for solution, _ in runs)
    speed = sum(solution.nodes for solution, _ in runs) / sum(times)
    print(f"{rules}, {plies} moves in: {solved} of {count} solved within {limit:g} s")
    print(f"median {statistics.median(times):.2g} s, nine in ten {times[count * 9 // 10]:.2g} s")
    print(f"{speed / 1e6:.1f} million nodes a second")


def main() -> None:
    """Run the benchmark that the arguments ask for."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--random", type=int, metavar="N", help="solve N fresh positions instead")
    parser.add_argument("--moves", type=int, default=34, help="how many moves in they are")
    parser.add_argument("--rules", default="standard", choices=list(uttt.Rules))
    parser.add_argument("--time", type=float, default=10, help="the limit for each, in seconds")
    arguments = parser.parse_args()
    if arguments.random:
        bench_random(arguments.random, arguments.rules, arguments.moves, arguments.time)
    else:
        bench_hard()


if __name__ == "__main__":
    main()
