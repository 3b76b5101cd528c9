"""The options by which `play` and `bot` choose an engine."""

from __future__ import annotations

import argparse
import os

from .._engine import LEVELS, Engine, Strategy


def add_opponent(parser: argparse.ArgumentParser, seed: str | None = None) -> None:
    """Add ``--level``, ``--baseline`` and ``--seed``, whose default is ``seed``."""
    baselines = [strategy.value for strategy in Strategy if strategy is not Strategy.BEST_FIRST]
    either = parser.add_mutually_exclusive_group()
    either.add_argument(
        "--level",
        type=int,
        choices=range(1, LEVELS + 1),
        metavar="N",
        help=f"from 1, a beginner, to {LEVELS}, the default",
    )
    either.add_argument(
        "--baseline",
        choices=baselines,
        metavar="NAME",
        help=f"a textbook player instead: {', '.join(baselines)}",
    )
    parser.add_argument(
        "--seed",
        type=int,
        default=seed,
        metavar="N",
        help="fixes the engine's choices; by default they vary",
    )


def make_opponent(arguments: argparse.Namespace) -> Engine:
    """Make the engine that those options ask for."""
    seed = int.from_bytes(os.urandom(8), "big") if arguments.seed is None else arguments.seed
    strategy = arguments.baseline or Strategy.BEST_FIRST
    return Engine(arguments.level or LEVELS, seed % 2**64, strategy=strategy)
