"""Give the opening book's score for each first move, or for each move of a position."""

from __future__ import annotations

import argparse
from itertools import groupby

from .._engine import opening_book
from .._enums import Rules
from .._game import Game
from ._input import add_input, read_game


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the arguments."""
    add_input(parser, is_optional=True)


def run(arguments: argparse.Namespace) -> int:
    """Print a line for each score, the best first, with the moves that have it."""
    game = read_game(arguments) if arguments.file else Game(arguments.rules or Rules.STANDARD)
    analysis = opening_book(game)
    if analysis is None:
        covered = [rules.value for rules in Rules if opening_book(Game(rules))]
        if game.rules in covered:
            raise ValueError("the opening book does not hold this position")
        raise ValueError(f"the opening book is for {' and '.join(covered)}, not {game.rules}")
    for score, moves in groupby(analysis.scores, analysis.scores.__getitem__):
        print(f"{score:.3f}", *moves)
    return 0
