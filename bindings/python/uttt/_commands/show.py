"""Show the board of each game in a file."""

from __future__ import annotations

import argparse

from .._errors import ParseError
from .._escape import escape_controls
from .._game import Game
from .._scripts import isolated
from ._input import add_input, for_each_tree
from ._options import add_language
from ._terminal import board_text


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the arguments."""
    add_input(parser)
    add_language(parser)


def run(arguments: argparse.Namespace) -> int:
    """Print the games. All but the board is on # lines, so the output reads as a position."""
    separator = ""

    def show(game: Game, *notes: str) -> None:
        nonlocal separator
        lines = [f"# {escape_controls(note)}" for note in notes]
        lines += [
            f"# {escape_controls(name)}: {isolated(escape_controls(value))}"
            for name, value in game.tags.items()
        ]
        lines += [board_text(game), f"# {escape_controls(game.status)}"]
        print(separator + "\n".join(lines))
        separator = "\n"

    def show_so_far(error: ParseError) -> None:
        if error.game_so_far is not None:
            show(error.game_so_far, arguments.language.say("command.show.so-far", line=error.line))

    return for_each_tree(arguments, lambda tree: show(tree.game()), show_so_far)
