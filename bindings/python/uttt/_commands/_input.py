"""Reading the games of a subcommand's FILE."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from typing import IO

from .._enums import Format
from .._errors import ParseError
from .._game import Game
from .._reading import load, load_all
from ._options import add_rules, whole_number
from ._terminal import complain

EXIT_BAD_INPUT = 1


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
