"""Options that several subcommands take."""

from __future__ import annotations

import argparse
import math
from collections.abc import Callable
from contextlib import suppress

from .._checks import LARGEST_SEED, MEBIBYTE
from .._enums import Paper, Rules
from .._language import ENGLISH, LANGUAGES, Language, language_of


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """Make the type of an option that takes a number in a range."""

    def convert(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from {least} to {most}")
        return int(text)

    return convert


def seconds_or_inf(text: str) -> float:
    """Convert an option that takes a time, or "inf" for no limit."""
    with suppress(ValueError):
        if float(text) > 0:
            return float(text)
    raise argparse.ArgumentTypeError(f"expected a number of seconds above 0, not {text!r}")


def positive_seconds(text: str) -> float:
    """Convert an option that takes a finite time."""
    if seconds_or_inf(text) == math.inf:
        raise argparse.ArgumentTypeError(f"expected a finite number of seconds, not {text!r}")
    return float(text)


def mebibytes(least: int) -> Callable[[str], int]:
    """Make the type of an option that takes MiB, and gives bytes."""
    return lambda text: whole_number(least, 2**30)(text) * MEBIBYTE


def add_seed(parser: argparse.ArgumentParser, help: str, default: str | None = "0") -> None:
    """Add ``--seed``."""
    seed = whole_number(0, LARGEST_SEED)
    parser.add_argument("--seed", type=seed, default=default, metavar="N", help=help)


def add_rules(parser: argparse.ArgumentParser, help: str, default: str | None = None) -> None:
    """Add ``--rules``."""
    names = [rules.value for rules in Rules]
    help = f"{help}: {', '.join(names)}"
    parser.add_argument("--rules", choices=names, default=default, metavar="R", help=help)


def add_paper(parser: argparse.ArgumentParser) -> None:
    """Add ``--paper``."""
    names = [paper.value for paper in Paper]
    parser.add_argument("--paper", type=str.lower, choices=names, default="a4", help="default: a4")


def _language(code: str) -> Language:
    try:
        return language_of(code)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{code!r} is not one of {', '.join(LANGUAGES)}") from None


def add_language(parser: argparse.ArgumentParser) -> None:
    """Add ``--language``."""
    help = f"the language to speak: {', '.join(LANGUAGES)} (default: {ENGLISH})"
    parser.add_argument("--language", type=_language, default=ENGLISH, metavar="CODE", help=help)


def _encoding(name: str) -> str:
    try:
        "".encode(name)
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(f"{name!r} is not an encoding that Python knows") from None
    return name


def add_encoding(parser: argparse.ArgumentParser) -> None:
    """Add ``--encoding``."""
    help = "for a FILE that is not UTF-8 or UTF-16: cp1252 or gbk, for example"
    parser.add_argument("--encoding", type=_encoding, metavar="NAME", help=help)
