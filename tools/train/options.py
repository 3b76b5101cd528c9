"""The options that both trainers have."""

from __future__ import annotations

import argparse
from pathlib import Path

import torch
from native import ROOT


def parser_for(description: str | None, part: str) -> argparse.ArgumentParser:
    """Start the command line of the trainer for a folder of lib."""
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1, help="how many cores to use")
    parser.add_argument("--scale", type=float, default=1, help="the share of the recipe to run")
    parser.add_argument(
        "--out",
        type=Path,
        default=ROOT / "lib" / part / "weights.inc",
        help="where to write the network; by default over the library's",
    )
    return parser


def start(parser: argparse.ArgumentParser) -> argparse.Namespace:
    """Read the command line, and set PyTorch up by it."""
    arguments = parser.parse_args()
    torch.manual_seed(arguments.seed)
    torch.set_num_threads(arguments.jobs)
    torch.set_flush_denormal(True)
    return arguments
