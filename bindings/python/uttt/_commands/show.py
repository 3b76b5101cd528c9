"""Show the board of each game in a file."""

from __future__ import annotations

import argparse

from .._enums import Result
from .._escape import escape_controls
from .._game import Game
from ._input import add_input, for_each_game
from ._terminal import board_text

_DECLARED = {
    Result.X_WINS: "X was declared the winner.",
    Result.O_WINS: "O was declared the winner.",
    Result.DRAW: "The game was declared a draw.",
}


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the arguments."""
    add_input(parser)


def run(arguments: argparse.Namespace) -> int:
    """Print the games. All but the board is on # lines, so the output reads as a position."""
    separator = ""

    def show(game: Game) -> None:
        nonlocal separator
        lines = [
            f"# {escape_controls(name)}: {escape_controls(value)}"
            for name, value in game.tags.items()
        ]
        lines += [board_text(game), f"# {_DECLARED.get(game.declared_result, game.status)}"]
        print(separator + "\n".join(lines))
        separator = "\n"

    return for_each_game(arguments, show)
