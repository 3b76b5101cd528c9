"""Time the solver on the positions of tests/data, or on positions from random play.

./dev bench solver                                   # hard.tsv
./dev bench solver --moves 24 --baseline PREFIX      # middle.tsv, beside another build
./dev bench solver --moves 24 --threads 2            # the same, beside one thread
./dev bench solver --strong --baseline PREFIX        # strong.tsv
./dev bench solver --moves 40 --random 60
"""

from __future__ import annotations

import argparse
import random
import statistics
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

import baseline

import uttt

DATA = Path(__file__).parents[2] / "tests" / "data"

Run = tuple[str, int, float]  # the result or "unknown", the nodes and the seconds


def timed_solve(
    position: str, limit: float, memory: int, threads: int = 1, by_wall_clock: bool = False
) -> Run:
    """Solve, and count the seconds: those of the processor, unless threads are compared."""
    game = uttt.loads(position)
    clock = time.perf_counter if by_wall_clock else time.process_time
    start = clock()
    solution = uttt.solve(game, limit, memory=memory, threads=threads)
    return str(solution.result or "unknown"), solution.nodes, clock() - start


def known_rows(moves: int | None, is_strong: bool) -> list[list[str]]:
    """Each position with its result: those of strong.tsv, hard.tsv, or middle.tsv so far in."""
    name = "strong.tsv" if is_strong else "hard.tsv" if moves is None else "middle.tsv"
    rows = [line.split("\t") for line in (DATA / name).read_text("utf-8").splitlines()[1:]]
    if is_strong:
        return [row[1:] for row in rows]
    if moves is None:
        return [row[:2] for row in rows]
    return [row[1:] for row in rows if row[0] == str(moves)]


def random_position(rules: str, plies: int, chance: random.Random) -> str:
    """Play at random until a game lasts that many moves."""
    game = uttt.Game(rules)
    while len(game.moves) < plies:
        game.play(chance.choice(game.legal_moves()))
        if game.is_over:
            game = uttt.Game(rules)
    return game.dumps("position")


def summary(name: str, runs: list[Run]) -> str:
    """Tell how many were solved, and how the time is spread."""
    times = sorted(seconds for _, _, seconds in runs)
    solved = sum(result != "unknown" for result, _, _ in runs)
    speed = sum(nodes for _, nodes, _ in runs) / sum(times)
    return (
        f"{name}: {solved} of {len(runs)} solved; {sum(times):.3g} s in all, "
        f"median {statistics.median(times):.2g} s, nine in ten {times[len(runs) * 9 // 10]:.2g} s; "
        f"{speed / 1e6:.1f} million nodes a second"
    )


def compare(rows: list[list[str]], solvers: dict[str, Callable[[str], Run]]) -> None:
    """Give each position to the solvers in turn, and check that all that is known agrees."""
    runs: dict[str, list[Run]] = {name: [] for name in solvers}
    print("".join(f"{name:>34}" for name in solvers))
    for position, known in rows:
        found = [solve(position) for solve in solvers.values()]
        results = {known, *(result for result, _, _ in found)} - {"unknown"}
        if len(results) > 1:
            raise SystemExit(f"{position}: the results {sorted(results)} disagree")
        for name, run in zip(solvers, found, strict=True):
            runs[name].append(run)
        print("".join(f"{r:>9} {n:14,} {s:7.2f} s" for r, n, s in found), flush=True)
    for name in solvers:
        print(summary(name, runs[name]))
    if len(solvers) == 2:
        ours, theirs = (sum(seconds for _, _, seconds in each) for each in runs.values())
        print(
            f"{theirs / ours:.2f} times as fast, counting an unsolved position as the time it got"
        )


def main() -> None:
    """Run the benchmark that the arguments ask for."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--moves", type=int, help="how many moves in the positions are")
    parser.add_argument("--strong", action="store_true", help="take those of strong games")
    parser.add_argument("--random", type=int, metavar="N", help="solve N fresh positions")
    parser.add_argument("--rules", default="standard", choices=list(uttt.Rules), help="of those")
    parser.add_argument("--time", type=float, default=60, help="the limit for each, in seconds")
    parser.add_argument("--memory", type=int, default=2048, metavar="MIB")
    rival = parser.add_mutually_exclusive_group()
    rival.add_argument("--baseline", type=Path, metavar="PREFIX", help="compare with that build")
    rival.add_argument("--threads", type=int, default=1, help="compare so many threads with one")
    arguments = parser.parse_args()

    if arguments.random:
        chance, plies = random.Random(0), arguments.moves or 34
        rows = [
            [random_position(arguments.rules, plies, chance), "unknown"]
            for _ in range(arguments.random)
        ]
    elif not (rows := known_rows(arguments.moves, arguments.strong)):
        parser.error("without --random, --moves must be 20, 24 or 28")

    limits = (arguments.time, arguments.memory << 20)
    threads = arguments.threads
    solvers = {"this build": lambda position: timed_solve(position, *limits, threads, threads > 1)}
    with ExitStack() as stack:
        if arguments.baseline:
            other = stack.enter_context(baseline.installed_in(arguments.baseline))
            solvers["the baseline"] = lambda position: other.call(timed_solve, position, *limits)
        elif threads > 1:
            solvers["one thread"] = lambda position: timed_solve(position, *limits, 1, True)
        compare(rows, solvers)


if __name__ == "__main__":
    main()
