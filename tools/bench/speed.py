"""Print the table of speeds: libuttt, OpenSpiel if it is installed, and any other peers given.

Contestants take turns for several rounds and each keeps its best rate, so that a busy moment on
the machine does not decide a ratio. Rates are per second of processor time, and the gain from a
second thread goes by the wall clock. docs/speed.md has the figures.
"""

from __future__ import annotations

import argparse
import os
import platform
import random
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from statistics import fmean
from time import perf_counter, process_time
from typing import Any
from unittest.mock import patch

import uttt

UNITS = {
    "playouts": "random games from the empty board",
    "perft": "leaves of perft(8)",
    "python": "random games, a move at a time from Python",
    "batch": "moves, with their lists or masks of legal moves",
}
TURN_SECONDS = 0.5
PEER_SECONDS = 120


@dataclass
class Contestant:
    """One way to do one kind of work."""

    work: str
    name: str
    measure: Callable[[], float]
    is_peer: bool = False
    best: float = 0.0


def rate_of(job: Callable[[], float]) -> float:
    """Repeat a job, which returns how many units it did, for a turn. Returns units a second."""
    units, start = 0.0, process_time()
    while (seconds := process_time() - start) < TURN_SECONDS:
        units += job()
    return units / seconds


def playouts(portable: bool = False) -> int:
    """Play random games inside the library."""
    with patch.dict(os.environ, UTTT_PORTABLE=str(int(portable))):
        return sum(uttt.playouts(uttt.Game(), 2_000_000))


def python_game(choose: Callable[[list[uttt.Move]], uttt.Move]) -> int:
    """Play one random game, a move at a time."""
    game = uttt.Game()
    while moves := game.legal_moves():
        game.play(choose(moves))
    return 1


def batch_step(batch: uttt.Batch, observe: bool = False) -> int:
    """Take one step of a learning loop."""
    if observe:
        batch.observe()
    batch.legal_mask()
    batch.step(batch.random_moves())
    return len(batch)


def libuttt() -> Iterator[Contestant]:
    """List the library's own entries."""
    jobs: list[tuple[str, str, Callable[[], float]]] = [
        ("playouts", "", playouts),
        ("playouts", ", portable path", partial(playouts, portable=True)),
        ("perft", "", partial(uttt.Game().perft, 8)),
        ("python", "", partial(python_game, random.Random(0).choice)),
        ("batch", ", Batch(4096)", partial(batch_step, uttt.Batch(4096))),
        ("batch", ", the same with observe()", partial(batch_step, uttt.Batch(4096), True)),
    ]
    for work, detail, job in jobs:
        yield Contestant(work, f"libuttt{detail}", partial(rate_of, job))


def open_spiel() -> Iterator[Contestant]:
    """List OpenSpiel's entries, or say why there are none."""
    try:
        import pyspiel  # type: ignore[import-not-found,unused-ignore]
    except ImportError:
        print("OpenSpiel is left out: pip install open-spiel", file=sys.stderr)
        return
    rules = pyspiel.load_game("ultimate_tic_tac_toe")
    choose = random.Random(0).choice
    rollouts = 1000
    # Python reaches the C++ loop of random games through a search of one simulation.
    evaluator = pyspiel.RandomRolloutEvaluator(rollouts, 0)
    search = pyspiel.MCTSBot(rules, evaluator, 2.0, 1, 100, False, 0, False)

    def play() -> Any:
        state = rules.new_initial_state()
        while actions := state.legal_actions():
            state.apply_action(choose(actions))
        return state

    def python_loop() -> int:
        play()
        return 1

    def native_loop(units_per_game: float) -> float:
        search.mcts_search(rules.new_initial_state())
        return rollouts * units_per_game

    # It takes two actions for a free move, which count as the one move that they are.
    moves_per_game = fmean(
        len(uttt.loads(str(play().history()), "openspiel").moves) for _ in range(1000)
    )
    jobs: list[tuple[str, str, Callable[[], float]]] = [
        ("playouts", "C++", partial(native_loop, 1)),
        ("python", "Python", python_loop),
        ("batch", "C++", partial(native_loop, moves_per_game)),
    ]
    for work, language, job in jobs:
        name = f"OpenSpiel {version('open-spiel')}, {language}"
        yield Contestant(work, name, partial(rate_of, job), is_peer=True)


def reported_rate(command: str) -> float:
    """Run a peer that times itself, so that its start-up is not held against it."""
    try:
        output = subprocess.check_output(shlex.split(command), text=True, timeout=PEER_SECONDS)
        rate = float(output.split()[-1])
    except (OSError, subprocess.SubprocessError, ValueError, IndexError) as error:
        sys.exit(f"no rate came from {command!r}: {error}")
    if not 0 < rate < float("inf"):
        sys.exit(f"{command!r} gave the rate {rate}, which is not a positive number")
    return rate


def two_thread_gain(pairs: int = 40, count: int = 2_000_000) -> float:
    """Time one thread and two in quick alternation, so that both meet the same noise."""
    game, seconds = uttt.Game(), {1: 0.0, 2: 0.0}
    for _ in range(pairs):
        for threads in seconds:
            start = perf_counter()
            uttt.playouts(game, count, threads=threads)
            seconds[threads] += perf_counter() - start
    return seconds[1] / seconds[2]


def figure(value: float) -> str:
    """Round to three significant digits."""
    rounded = float(f"{value:.3g}")
    return f"{rounded:,.0f}" if rounded >= 100 else f"{rounded:g}"


def print_table(contestants: list[Contestant]) -> None:
    """Print Markdown, with each rate as a multiple of the fastest peer's at that work."""
    width = max(len(contestant.name) for contestant in contestants)
    print(f"| work     | {'program':{width}} |      a second | times the fastest peer |")
    print(f"|----------|-{'-' * width}-|--------------:|-----------------------:|")
    for work in UNITS:
        rows = [contestant for contestant in contestants if contestant.work == work]
        fastest = max((row.best for row in rows if row.is_peer), default=None)
        for row in rows:
            ratio = figure(row.best / fastest) if fastest else ""
            print(f"| {work:8} | {row.name:{width}} | {figure(row.best):>13} | {ratio:>22} |")
    print()
    for work, unit in UNITS.items():
        print(f"{work}: {unit}")


def main() -> None:
    """Run the rounds and print the table."""
    parser = argparse.ArgumentParser(prog="./dev bench speed", description=__doc__)
    parser.add_argument("--rounds", type=int, default=10, help="default: %(default)s")
    parser.add_argument(
        "--peer",
        nargs=3,
        action="append",
        default=[],
        metavar=("WORK", "NAME", "COMMAND"),
        help="also run a command that does some work and prints, as its last word, how many units "
        f"it did a second; WORK is one of {', '.join(UNITS)}",
    )
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    contestants = [*libuttt(), *open_spiel()]
    for work, name, command in arguments.peer:
        if work not in UNITS:
            parser.error(f"WORK must be one of {', '.join(UNITS)}, not {work!r}")
        contestants.append(Contestant(work, name, partial(reported_rate, command), is_peer=True))

    print(f"libuttt {uttt.__version__}, Python {platform.python_version()}, {platform.machine()}\n")
    for _ in range(arguments.rounds):
        for contestant in contestants:
            contestant.best = max(contestant.best, contestant.measure())
    print_table(contestants)
    print(f"\ntwo threads against one, in alternation: {two_thread_gain():.2f} times")


if __name__ == "__main__":
    main()
