"""The bots that need no file."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial

from .._engine import Engine
from .._game import Game
from .._move import Move

NAMES = "level:1 to level:8, random, greedy, alpha-beta[:DEPTH] and mcts[:PLAYOUTS]"


def is_built_in(name: str) -> bool:
    """Ask whether a name has the shape of a built-in's. Its number may still be out of range."""
    return bool(re.fullmatch(r"random|greedy|level:\d{1,9}|(alpha-beta|mcts)(:\d{1,9})?", name))


def make(name: str, seed: int) -> Callable[[Game], Move]:
    """Make a built-in bot, or raise `ValueError`."""
    strategy, _, digits = name.partition(":")
    amount = int(digits) if digits else None
    if amount == 0:
        raise ValueError("the number must be at least 1")
    if strategy == "level":
        return Engine(level=int(digits), seed=seed).best_move
    if strategy == "mcts":
        return partial(Engine(strategy=strategy, seed=seed).best_move, nodes=amount)
    return Engine(strategy=strategy, seed=seed, depth=amount).best_move
