"""Give bots the same positions with proven answers, and report what each got wrong."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from ._bots import add_bots, options, show
from ._options import whole_number


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the arguments."""
    out = "the folder for the results; an exam in it goes on, and late bots join it"
    add_bots(parser, out, seed="decides the positions")
    parser.add_argument(
        "--questions",
        type=whole_number(1, 1000),
        metavar="N",
        help="the positions of each of the five kinds (default 10)",
    )


def run(arguments: argparse.Namespace) -> int:
    """Ask the questions and print the scores."""
    from .. import tournament

    try:
        results = tournament.exam(arguments.bots, arguments.out, **options(arguments, "questions"))
    except KeyboardInterrupt:
        print(
            "Stopped. The answers so far are saved, and the same command goes on.", file=sys.stderr
        )
        raise
    show(results, Path(arguments.out).absolute())
    return 0
