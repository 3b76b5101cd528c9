"""Write the games of a file in another format."""

from __future__ import annotations

import argparse
import sys

from .._enums import Format
from .._escape import escape_controls
from .._game import Game
from ._input import add_input, for_each_game


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the arguments."""
    names = [format.value for format in Format if format is not Format.AUTO]
    add_input(parser)
    parser.add_argument(
        "--to", choices=names, required=True, metavar="FORMAT", help=", ".join(names)
    )


def _emit(text: str) -> None:
    if sys.stdout.isatty():
        print(*map(escape_controls, text.split("\n")), sep="\n")
    else:
        # Bytes, so that neither the locale nor the system's line ends alter a tag.
        sys.stdout.buffer.write(text.encode() + b"\n")


def run(arguments: argparse.Namespace) -> int:
    """Print the games, with a blank line between records."""
    is_first = True

    def convert(game: Game) -> None:
        nonlocal is_first
        if arguments.to == Format.CODINGAME and not is_first:
            raise ValueError("A codingame text holds only one game.")
        separator = "\n" if arguments.to == Format.RECORD and not is_first else ""
        _emit(separator + game.dumps(arguments.to).removesuffix("\n"))
        is_first = False

    return for_each_game(arguments, convert)
