"""Play a tournament between bots, and write its games, standings and report."""

from __future__ import annotations

import argparse
import sys

from .._escape import escape_controls
from ._options import add_rules, add_seed, mebibytes, positive_seconds, whole_number

_OPTIONS = (
    ("games", whole_number(1, 10**6), "N", "the games for each pair (default 10)"),
    ("time", positive_seconds, "SECONDS", "for each move (default 1); a first move has at least 1"),
    ("opening", whole_number(0, 16), "N", "the random moves that start a game (default 4)"),
    ("startup", positive_seconds, "SECONDS", "the time for a bot to start and import (default 10)"),
    ("memory", mebibytes(32), "MIB", "the memory for each bot and its children (default 1024)"),
    ("jobs", whole_number(1, 10**4), "N", "the games to play at once (default: one for each core)"),
)


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the arguments."""
    parser.add_argument(
        "bots",
        nargs="+",
        metavar="BOT",
        help="a Python file with choose(game), an executable that speaks CodinGame's protocol, "
        "a folder of those, level:1 to level:8, random, greedy, alpha-beta[:DEPTH] or "
        "mcts[:PLAYOUTS]",
    )
    parser.add_argument(
        "-o",
        "--out",
        required=True,
        metavar="DIR",
        help="the folder for the results; a stopped tournament in it goes on",
    )
    parser.add_argument(
        "--against",
        nargs="+",
        action="extend",
        default=[],
        metavar="BOT",
        help="baselines: each bot plays these instead of the others",
    )
    add_rules(parser, "the rules", default="standard")
    add_seed(parser, "decides the openings, and seeds the bots (default 0)")
    for name, kind, metavar, help in _OPTIONS:
        parser.add_argument(f"--{name}", type=kind, metavar=metavar, help=help)
    parser.add_argument("--quiet", action="store_true", help="show no progress")
    parser.epilog = "The limits contain accidents. They are no sandbox against hostile code."


def run(arguments: argparse.Namespace) -> int:
    """Play the games and print the standings."""
    from .. import tournament

    given = vars(arguments)
    options = {name: given[name] for name, *_ in _OPTIONS if given[name] is not None}
    try:
        results = tournament.run(
            arguments.bots,
            arguments.out,
            against=arguments.against,
            rules=arguments.rules,
            seed=arguments.seed,
            progress=not arguments.quiet,
            **options,
        )
    except KeyboardInterrupt:
        print("Stopped. Finished games are saved, and the same command goes on.", file=sys.stderr)
        raise
    print(results)
    print("\nReport:", escape_controls(str(results.folder / "report.html")))
    return 0
