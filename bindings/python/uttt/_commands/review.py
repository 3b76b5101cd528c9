"""Grade each move of a game, and find where it turned."""

from __future__ import annotations

import argparse
import os
import sys

from .._tree import Tree
from ..coach import review
from ._input import add_input, read_tree
from ._options import add_language
from ._terminal import emit


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the arguments."""
    add_input(parser)
    parser.add_argument(
        "-o",
        "--out",
        metavar="OUT.html",
        help="write a self-contained page with a graph and boards; - for standard output",
    )
    parser.add_argument(
        "--annotate",
        action="store_true",
        help="give a record with marks, comments and the better lines, as -o OUT.uttt does",
    )
    add_language(parser)


def _would_overwrite(source: str, output: str | None) -> bool:
    if output is None or "-" in (source, output):
        return False
    return os.path.exists(output) and os.path.samefile(source, output)


def _annotate(tree: Tree, out: str | None) -> None:
    tree.annotate()
    if out is None or out == "-":
        emit(tree.dumps().removesuffix("\n"))
    else:
        tree.save(out)


def run(arguments: argparse.Namespace) -> int:
    """Print the review, or write its page and print the summary, or write its record."""
    tree, say = read_tree(arguments), arguments.language.say
    name = (arguments.out or "").lower()
    if not tree.root.children:
        raise ValueError(say("command.review.no-moves", file=arguments.file))
    if _would_overwrite(arguments.file, arguments.out):
        raise ValueError(say("command.review.same-file", file=arguments.out))
    if name.endswith((".pdf", ".svg")):
        raise ValueError(say("command.review.not-a-picture", file=arguments.out))
    if arguments.annotate or name.endswith(".uttt"):
        _annotate(tree, arguments.out)
        return 0

    reviewed = review(tree.game())
    if arguments.out is None:
        print(reviewed)
    elif arguments.out == "-":
        sys.stdout.buffer.write(reviewed.to_html().encode())
    else:
        reviewed.save(arguments.out)
        print(reviewed.summary)
    return 0
