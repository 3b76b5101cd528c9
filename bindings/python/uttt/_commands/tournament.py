"""Play a tournament between bots, and write its games, standings and report."""

from __future__ import annotations

import argparse
import sys

from ._bots import add_bots, options, show
from ._options import whole_number


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the arguments."""
    out = "the folder for the results; a tournament in it goes on, and late bots join it"
    add_bots(parser, out, seed="decides the openings")
    parser.add_argument(
        "--against",
        nargs="+",
        action="extend",
        default=[],
        metavar="BOT",
        help="baselines: each bot plays these instead of the others",
    )
    games, opening = "the games for each pair", "the random moves that start a game"
    parser.add_argument(
        "--games", type=whole_number(1, 10**6), metavar="N", help=f"{games} (default 10)"
    )
    parser.add_argument(
        "--opening", type=whole_number(0, 16), metavar="N", help=f"{opening} (default 4)"
    )


def run(arguments: argparse.Namespace) -> int:
    """Play the games and print the standings."""
    from .. import tournament

    given = options(arguments, "against", "games", "opening")
    try:
        results = tournament.run(arguments.bots, arguments.out, **given)
    except KeyboardInterrupt:
        print("Stopped. Finished games are saved, and the same command goes on.", file=sys.stderr)
        raise
    show(results, results.folder)
    return 0
