"""Sum up a class's games, with a sheet for each player."""

from __future__ import annotations

import argparse
import os
import re

from .. import printables
from .._game import Game
from ..coach import progress
from ._input import add_reading, for_each_game
from ._options import add_language, add_paper
from ._terminal import showing_warnings


def _output(name: str) -> str:
    if not name.lower().endswith((".html", ".pdf")):
        raise argparse.ArgumentTypeError(f"{name!r} does not end in .html or .pdf")
    return name


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the arguments."""
    parser.add_argument("files", nargs="+", metavar="FILE", help="games; - for standard input")
    add_reading(parser)
    parser.add_argument(
        "-o", "--out", type=_output, required=True, metavar="OUT", help="an .html or .pdf file"
    )
    add_paper(parser)
    add_language(parser)


def _in_order_of_play(games: list[Game]) -> list[Game]:
    """Sort by the tag "Date", if every game has one that starts with its year."""
    dates = [re.match(r"(\d{4})\D(\d\d)\D(\d\d)(.*)", game.tags.get("Date", "")) for game in games]
    keys = [date.groups() for date in dates if date]
    if len(keys) < len(games):
        return games
    return [games[index] for index in sorted(range(len(games)), key=keys.__getitem__)]


def run(arguments: argparse.Namespace) -> int:
    """Write the report, unless a game cannot be read: a child's would then be wrong."""
    games: list[Game] = []
    status = 0
    for file in dict.fromkeys(arguments.files):
        one = argparse.Namespace(**vars(arguments), file=file, record=None)
        status |= for_each_game(one, games.append)
    if status:
        return status
    folder = os.path.dirname(arguments.out) or "."
    os.listdir(folder)  # A slip in its name should not wait for the reviews.

    report = progress(_in_order_of_play(games), language=arguments.language)
    if arguments.out.lower().endswith(".html"):
        report.save(arguments.out, paper=arguments.paper)
    else:
        with showing_warnings(printables.MissingFontWarning, arguments.language):
            printables.report(report, paper=arguments.paper).save(arguments.out)
    print(arguments.language.say("report.class", games=len(games), players=len(report)))
    return 0
