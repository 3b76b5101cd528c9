"""The options by which `play` and `bot` choose an engine."""

from __future__ import annotations

import argparse

from .._engine import LEVELS, Engine
from .._enums import Strategy
from ._options import add_seed


def add_opponent(parser: argparse.ArgumentParser, seed: str | None = None) -> None:
    """Add ``--level``, ``--strategy`` and ``--seed``, whose default is ``seed``."""
    strategies = [strategy.value for strategy in Strategy]
    either = parser.add_mutually_exclusive_group()
    either.add_argument(
        "--level",
        type=int,
        choices=range(1, LEVELS + 1),
        metavar="N",
        help=f"from 1, a beginner, to {LEVELS}, the default",
    )
    either.add_argument(
        "--strategy",
        choices=strategies,
        metavar="NAME",
        help=f"{strategies[0]}, the default, or a textbook player: {', '.join(strategies[1:])}",
    )
    add_seed(parser, "fixes the engine's choices; by default they vary", seed)


def make_opponent(arguments: argparse.Namespace) -> Engine:
    """Make the engine that those options ask for."""
    strategy = arguments.strategy or Strategy.BEST_FIRST
    return Engine(arguments.level or LEVELS, arguments.seed, strategy=strategy)
