"""A bot to start from. Try it with: uttt tournament template.py random level:1 --out results."""

import random

import uttt


def choose(game: uttt.Game) -> uttt.Move:
    """Return one of the legal moves. The game is yours to change, and you may print."""
    return random.choice(game.legal_moves())
