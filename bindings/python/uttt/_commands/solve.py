"""Prove who wins each game in a file under best play, and with which move."""

from __future__ import annotations

import argparse
import sys

from .. import _uttt
from .._enums import Result
from .._game import Game
from .._solver import Solution, solve
from ._input import add_input, for_each_game
from ._options import mebibytes, seconds_or_inf, whole_number

_CLEAR_LINE = "\r" + " " * 40 + "\r"


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the arguments."""
    add_input(parser)
    parser.add_argument(
        "--time",
        type=seconds_or_inf,
        default=60,
        metavar="SECONDS",
        help="when to give up on a game and say 'unknown' (default: 60; inf for never)",
    )
    parser.add_argument(
        "--memory", type=mebibytes(1), metavar="MIB", help="the most memory to use (default: 64)"
    )
    parser.add_argument(
        "--threads",
        type=whole_number(1, _uttt.ENGINE_MAX_THREADS),
        default=1,
        metavar="N",
        help="how many threads search at once (default: 1)",
    )


def _solve_in_view(game: Game, seconds: float, memory: int | None, threads: int) -> Solution:
    """Solve, with a line of progress if somebody is watching."""
    if not sys.stderr.isatty():
        return solve(game, seconds, memory=memory, threads=threads)

    def report(done: float) -> None:
        share = f" {done:.0%} of the time used" if done else ""
        print(f"\rSolving...{share}", end="", file=sys.stderr, flush=True)

    try:
        return solve(game, seconds, memory=memory, threads=threads, progress=report)
    finally:
        print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)


def _sentence(game: Game, solution: Solution, seconds: float) -> str:
    if solution.result is None:
        return f"unknown: not proven in {seconds:g} s; --time allows more."
    verdict = "draw" if solution.result is Result.DRAW else f"{solution.result} wins"
    if game.position.is_over:
        return f"{verdict}: the game is over."
    if solution.result is Result.DRAW:
        return f"{verdict}: {game.turn} holds it with {solution.move}."
    if solution.result.value == game.turn.value:
        return f"{verdict}: play {solution.move}."
    return f"{verdict}: no move saves {game.turn}, who can try {solution.move}."


def run(arguments: argparse.Namespace) -> int:
    """Print a line for each game. Its first word is X, O, draw or unknown."""

    def tell(game: Game) -> None:
        solution = _solve_in_view(game, arguments.time, arguments.memory, arguments.threads)
        print(_sentence(game, solution, arguments.time), flush=True)

    return for_each_game(arguments, tell)
