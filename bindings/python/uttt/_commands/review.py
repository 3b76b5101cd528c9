"""Grade each move of a game, and find where it turned."""

from __future__ import annotations

import argparse
import os
import sys

from ._input import add_input, read_game


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the arguments."""
    add_input(parser)
    parser.add_argument(
        "-o",
        "--out",
        metavar="OUT.html",
        help="write a self-contained page with a graph and boards; - for standard output",
    )


def _would_overwrite(source: str, output: str | None) -> bool:
    if output is None or "-" in (source, output):
        return False
    return os.path.exists(output) and os.path.samefile(source, output)


def run(arguments: argparse.Namespace) -> int:
    """Print the review, or write its page and print the summary."""
    from ..coach import review  # every command is imported for --help, which should be quick

    game = read_game(arguments)
    if not game.moves:
        raise ValueError(f"{arguments.file} has no moves to review.")
    if _would_overwrite(arguments.file, arguments.out):
        raise ValueError(f"{arguments.out} is the game itself: give the page another name.")
    if (arguments.out or "").lower().endswith((".pdf", ".svg")):
        raise ValueError(
            f"{arguments.out}: a review is an HTML page. Open it in a browser to print."
        )

    reviewed = review(game)
    if arguments.out is None:
        print(reviewed)
    elif arguments.out == "-":
        sys.stdout.buffer.write(reviewed.to_html().encode())
    else:
        reviewed.save(arguments.out)
        print(reviewed.summary)
    return 0
