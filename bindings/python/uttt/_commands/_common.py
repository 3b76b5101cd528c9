"""What the subcommands share. To report bad input, raise `ValueError` or `OSError`."""

from __future__ import annotations

import argparse
import math
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import IO

from .._checks import LARGEST_SEED, MEBIBYTE
from .._enums import Format, Rules
from .._errors import ParseError
from .._game import Game
from .._reading import escape_controls, load, load_all

EXIT_BAD_INPUT = 1


def complain(error: Exception) -> None:
    """Print an error as ``FILE:LINE:COLUMN: sentence``, or as much of that as there is."""
    if isinstance(error, OSError) and error.filename is not None:
        text = f"{os.fsdecode(error.filename)}: {error.strerror}"
    elif isinstance(error, ParseError) and error.filename is not None:
        text = str(error).replace("<stdin>:", "-:", 1)
    else:
        text = f"uttt: {error}"
    print(escape_controls(text), file=sys.stderr)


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


def add_input(parser: argparse.ArgumentParser, *, is_optional: bool = False) -> None:
    """Add ``FILE`` and the options for reading it, for `read_game` and `for_each_game`."""
    names = [format.value for format in Format]
    parser.add_argument(
        "file",
        nargs="?" if is_optional else None,
        metavar="FILE",
        help="the file to read; - for standard input",
    )
    parser.add_argument(
        "--from",
        dest="format",
        choices=names,
        default="auto",
        metavar="FORMAT",
        help=f"the format of FILE: {', '.join(names)}",
    )
    add_rules(parser, "the rules, unless FILE names its own")
    parser.add_argument(
        "--record",
        type=whole_number(1, sys.maxsize),
        metavar="N",
        help="take only the Nth game of FILE",
    )


def _source(arguments: argparse.Namespace) -> str | IO[bytes]:
    if arguments.file != "-":
        return str(arguments.file)
    if sys.stdin is None:
        raise ValueError("standard input is closed")
    return sys.stdin.buffer


def _read_record(arguments: argparse.Namespace) -> Game:
    games = load_all(_source(arguments), arguments.format, arguments.rules)
    for number in range(1, arguments.record + 1):
        try:
            game = next(games)
        except StopIteration:
            message = f"there is no game {arguments.record}: it holds {number - 1}"
            raise ValueError(f"{arguments.file}: {message}.") from None
        except ParseError:
            if number == arguments.record:
                raise
    return game


def read_game(arguments: argparse.Namespace) -> Game:
    """Read the one game in ``FILE``, or the one that ``--record`` picks."""
    if arguments.record:
        return _read_record(arguments)
    try:
        return load(_source(arguments), arguments.format, arguments.rules)
    except ParseError as error:
        if error.record > 1:
            error.message += " --record N picks one."
        raise


def for_each_game(arguments: argparse.Namespace, act: Callable[[Game], None]) -> int:
    """Act on each game in ``FILE``, report those that fail, and return the exit status."""
    if arguments.record:
        act(_read_record(arguments))
        return 0
    failures = done = 0

    def fail(error: Exception) -> None:
        nonlocal failures
        failures += 1
        complain(error)

    for game in load_all(_source(arguments), arguments.format, arguments.rules, on_error=fail):
        try:
            act(game)
            done += 1
        except ValueError as error:
            fail(ValueError(f"{arguments.file}: game {done + failures + 1}: {error}"))
    if not done and not failures:
        empty = ParseError("There is no game here: the text is empty.", "syntax", 1, 1)
        empty.filename = arguments.file
        fail(empty)
    return EXIT_BAD_INPUT if failures else 0


def wants_colour() -> bool:
    """Ask whether standard output is a terminal on which colour is welcome."""
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.getenv("TERM") != "dumb"


def board_text(game: Game) -> str:
    """Draw the board as well as standard output allows."""
    is_unicode = sys.stdout.isatty() and sys.stdout.encoding.lower().startswith("utf")
    text = game.to_text(unicode=is_unicode).rstrip("\n")
    if not wants_colour():
        return text
    board, _, last_line = text.rpartition("\n")
    colours = {"X": "\x1b[1;34mX\x1b[0m", "O": "\x1b[1;31mO\x1b[0m"}
    return "".join(colours.get(character, character) for character in board) + "\n" + last_line
