"""What the commands that run bots share."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import Any

from .._escape import escape_controls
from ._options import add_rules, add_seed, mebibytes, positive_seconds, whole_number

_LIMITS = (
    ("time", positive_seconds, "SECONDS", "for each move (default 1); a first move has at least 1"),
    ("startup", positive_seconds, "SECONDS", "the time for a bot to start and import (default 10)"),
    ("memory", mebibytes(32), "MIB", "the memory for each bot and its children (default 1024)"),
    ("notebook_time", positive_seconds, "SECONDS", "for the one run of a notebook (default 300)"),
    ("jobs", whole_number(1, 10**4), "N", "how many to play at once (default: one for each core)"),
)


def add_entry(parser: argparse.ArgumentParser) -> None:
    """Add ``--entry``."""
    help = "the name of the file that is the bot, in each student's folder or zip"
    parser.add_argument("--entry", metavar="NAME", help=help)


def add_bots(parser: argparse.ArgumentParser, out: str, seed: str) -> None:
    """Add the bots, their limits and the folder for the results, with the help for two flags."""
    parser.add_argument(
        "bots",
        nargs="+",
        metavar="BOT",
        help="a Python file or notebook with choose(game), an executable that speaks CodinGame's "
        "protocol, a folder or zip of those, a CSV from uttt entries, level:1 to level:8, "
        "random, greedy, alpha-beta[:DEPTH] or mcts[:PLAYOUTS]",
    )
    parser.add_argument("-o", "--out", required=True, metavar="DIR", help=out)
    add_entry(parser)
    add_rules(parser, "the rules", default="standard")
    add_seed(parser, f"{seed}, and seeds the bots (default 0)")
    for name, kind, metavar, help in _LIMITS:
        parser.add_argument(f"--{name.replace('_', '-')}", type=kind, metavar=metavar, help=help)
    parser.add_argument(
        "--no-engine",
        action="store_true",
        help="a Python bot forfeits if it calls libuttt's engine, solver or coach; this deters, "
        "and does not secure",
    )
    parser.add_argument(
        "--allow",
        action="append",
        metavar="PATH",
        help="a file or folder that confined bots may read, besides their own; may be repeated",
    )
    parser.add_argument(
        "--no-confine", action="store_true", help="let bots have your files and your network"
    )
    parser.add_argument("--quiet", action="store_true", help="show no progress")
    parser.epilog = "Bots are confined to their own files only on Linux, with bubblewrap installed."


def options(arguments: argparse.Namespace, *own: str) -> dict[str, Any]:
    """Collect the options that were given, for `uttt.tournament`."""
    given = vars(arguments)
    names = ("rules", "seed", "no_engine", "entry", "allow", *(name for name, *_ in _LIMITS), *own)
    switches = {"progress": not arguments.quiet, "confine": not arguments.no_confine}
    return switches | {n: given[n] for n in names if given[n] is not None}


def show(results: object, folder: Path) -> None:
    """Print the results, and where their report is."""
    print(results)
    print("\nReport:", escape_controls(str(folder / "report.html")))
