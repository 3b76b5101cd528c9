"""Count the proven results that the engine throws away, in positions from strong games.

./dev bench proofs --baseline PREFIX           # strong.tsv, beside another build
./dev bench proofs --make 100 > strong.tsv     # a new suite, from so many games
"""

from __future__ import annotations

import argparse
import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from functools import cache, partial
from pathlib import Path

import baseline

import uttt

SUITE = Path(__file__).parents[2] / "tests" / "data" / "strong.tsv"

FIRST, LAST = 28, 47  # moves into a game
VARIED_MOVES, TOLERANCE = 14, 0.025  # at first, any move that scores nearly as well as the best
ENGINE_NODES, SOLVER_NODES = 20_000, 30_000_000


def strong_game(seed: int) -> uttt.Game:
    """Play from the empty board. Two games in three are under most-boards."""
    game = uttt.Game("most-boards" if seed % 3 else "standard")
    chance, engine = random.Random(seed), uttt.Engine(seed=seed)
    game.play("C/C")
    while not game.is_over and len(game.moves) < LAST:
        found = engine.analyse(game, nodes=ENGINE_NODES)
        near = [move for move, score in found.scores.items() if score >= found.score - TOLERANCE]
        game.play(chance.choice(near) if len(game.moves) < VARIED_MOVES else found.move)
    return game


def suite_rows(games: int, seed: int) -> Iterator[str]:
    """Solve each game backwards while that can be done, and keep every other win or draw."""
    yield "moves\tposition\tresult"
    for number in range(seed, seed + games):
        game = strong_game(number)
        while len(game.moves) >= FIRST:
            result = uttt.solve(game, nodes=SOLVER_NODES, memory=1 << 30).result
            if result is None:
                break
            is_due = (len(game.moves) // 2 + number) % 2
            if is_due and result in (game.turn.value, "draw") and not game.is_over:
                yield f"{len(game.moves)}\t{game.dumps('position')}\t{result}"
            game.undo()


def choose(seconds: float, position: str, seed: int) -> tuple[str, bool]:
    """Get a new engine's move, and whether it has proven the result."""
    found = uttt.Engine(seed=seed).analyse(uttt.loads(position), time=seconds)
    return str(found.move), found.proof is not None


@cache
def result_after(position: str, move: str) -> str:
    """Solve the position that a move leads to."""
    return str(uttt.solve(uttt.loads(position).position.after(move), memory=1 << 30).result)


def compare(engines: Mapping[str, Callable[[str, int], tuple[str, bool]]], seeds: int) -> None:
    """Give each position to the engines in turn, and solve what they make of it."""
    rows = [line.split("\t") for line in SUITE.read_text("utf-8").splitlines()[1:]]
    proven: Counter[str] = Counter()
    thrown: Counter[str] = Counter()
    for _, position, result in rows:
        for seed in range(seeds):
            for name, ask in engines.items():
                move, is_proven = ask(position, seed)
                proven[name] += is_proven
                thrown[name] += result_after(position, move) != result
    for name in engines:
        print(f"{name}: of {len(rows) * seeds}, {proven[name]} proven, {thrown[name]} thrown away")


def main() -> None:
    """Run the benchmark, or make its suite."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--time", type=float, default=0.1, help="seconds a move")
    parser.add_argument("--tries", type=int, default=1, help="at each position, with other seeds")
    parser.add_argument("--baseline", type=Path, metavar="PREFIX", help="compare with that build")
    parser.add_argument("--make", type=int, metavar="GAMES", help="print a suite instead")
    parser.add_argument("--seed", type=int, default=0, help="of the first of those games")
    arguments = parser.parse_args()

    if arguments.make:
        for row in suite_rows(arguments.make, arguments.seed):
            print(row, flush=True)
        return
    with ExitStack() as stack:
        engines = {"this build": partial(choose, arguments.time)}
        if arguments.baseline:
            other = stack.enter_context(baseline.installed_in(arguments.baseline))
            engines["the baseline"] = partial(other.call, choose, arguments.time)
        compare(engines, arguments.tries)


if __name__ == "__main__":
    main()
