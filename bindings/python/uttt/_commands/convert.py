"""Write the games of a file in another format."""

from __future__ import annotations

import argparse

from .._enums import Format
from .._tree import Tree
from ._input import add_input, for_each_tree
from ._terminal import emit


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the arguments."""
    names = [format.value for format in Format if format is not Format.AUTO]
    add_input(parser)
    parser.add_argument(
        "--to", choices=names, required=True, metavar="FORMAT", help=", ".join(names)
    )


def run(arguments: argparse.Namespace) -> int:
    """Print the games, with a blank line between records. Only a record keeps variations."""
    is_first = True

    def convert(tree: Tree) -> None:
        nonlocal is_first
        if arguments.to == Format.CODINGAME and not is_first:
            raise ValueError("A codingame text holds only one game.")
        separator = "\n" if arguments.to == Format.RECORD and not is_first else ""
        text = tree.dumps() if arguments.to == Format.RECORD else tree.game().dumps(arguments.to)
        emit(separator + text.removesuffix("\n"))
        is_first = False

    return for_each_tree(arguments, convert)
