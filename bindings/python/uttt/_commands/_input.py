"""Reading the games of a subcommand's FILE."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from typing import IO

from .._enums import Format
from .._errors import ParseError, ParseWarning
from .._game import Game
from .._language import ENGLISH, Language
from .._reading import OnError, Reader, Reading
from .._tree import Tree
from ._options import add_encoding, add_rules, whole_number
from ._terminal import complain, warn

EXIT_BAD_INPUT = 1


def add_input(parser: argparse.ArgumentParser, *, is_optional: bool = False) -> None:
    """Add ``FILE`` and the options for reading it, for the functions below."""
    parser.add_argument(
        "file",
        nargs="?" if is_optional else None,
        metavar="FILE",
        help="the file to read; - for standard input",
    )
    parser.add_argument(
        "--record",
        type=whole_number(1, sys.maxsize),
        metavar="N",
        help="take only the Nth game of FILE",
    )
    add_reading(parser)


def add_reading(parser: argparse.ArgumentParser) -> None:
    """Add the options that say how any ``FILE`` is to be read."""
    names = [format.value for format in Format]
    parser.add_argument(
        "--from",
        dest="format",
        choices=names,
        default="auto",
        metavar="FORMAT",
        help=f"the format of FILE: {', '.join(names)}",
    )
    add_rules(parser, "the rules, unless FILE names its own")
    add_encoding(parser)


def _source(arguments: argparse.Namespace) -> str | IO[bytes]:
    return sys.stdin.buffer if arguments.file == "-" else str(arguments.file)


def _language(arguments: argparse.Namespace) -> Language:
    return getattr(arguments, "language", ENGLISH)


def _reading(
    arguments: argparse.Namespace, is_wanted: Callable[[int], bool] = lambda record: True
) -> Reading[Tree]:
    """Every command reads trees, so that game N is the same game in all of them."""
    language = _language(arguments)

    def on_warning(warning: ParseWarning) -> None:
        if is_wanted(warning.record):
            warn(warning, language)

    how = arguments.format, arguments.rules, language, arguments.encoding
    return Reading(Tree._kind(), *how, on_warning)


def read_trees(arguments: argparse.Namespace, on_error: OnError = None) -> Reader[Tree]:
    """Read every game in ``FILE``, with its variations."""
    return Reader(_reading(arguments), _source(arguments), on_error)


def _read_record(arguments: argparse.Namespace) -> Tree:
    trees = Reader(_reading(arguments, arguments.record.__eq__), _source(arguments), None)
    for number in range(1, arguments.record + 1):
        try:
            tree = next(trees)
        except StopIteration:
            numbers = {"number": arguments.record, "count": number - 1}
            message = _language(arguments).say(
                "command.no-such-game", file=arguments.file, **numbers
            )
            raise ValueError(message) from None
        except ParseError:
            if number == arguments.record:
                raise
    return tree


def read_tree(arguments: argparse.Namespace) -> Tree:
    """Read the one game in ``FILE``, or the one that ``--record`` picks, with its variations."""
    if arguments.record:
        return _read_record(arguments)
    try:
        return _reading(arguments).of_file(_source(arguments))
    except ParseError as error:
        if error.cause == "reading.second-game":
            error.message = _language(arguments).say("command.pick-record", message=error.message)
        raise


def read_game(arguments: argparse.Namespace) -> Game:
    """Read the main line of that game."""
    return read_tree(arguments).game()


def for_each_tree(
    arguments: argparse.Namespace,
    act: Callable[[Tree], None],
    after_refusal: Callable[[ParseError], None] = lambda error: None,
) -> int:
    """Act on each game in ``FILE``, report those that fail, and return the exit status."""
    language = _language(arguments)
    failures = done = 0

    def fail(error: ValueError) -> None:
        nonlocal failures
        failures += 1
        complain(error)
        if isinstance(error, ParseError):
            after_refusal(error)

    if arguments.record:
        try:
            act(_read_record(arguments))
        except ParseError as error:
            fail(error)
        return EXIT_BAD_INPUT if failures else 0
    for tree in read_trees(arguments, fail):
        try:
            act(tree)
            done += 1
        except ValueError as error:
            place = {"file": arguments.file, "number": done + failures + 1}
            fail(ValueError(language.say("command.bad-game", message=error, **place)))
    if not done and not failures:
        empty = ParseError(language.say("reading.empty"), "syntax", 1, 1)
        empty.filename = arguments.file
        fail(empty)
    return EXIT_BAD_INPUT if failures else 0


def for_each_game(arguments: argparse.Namespace, act: Callable[[Game], None]) -> int:
    """Do the same with the main line of each."""
    return for_each_tree(arguments, lambda tree: act(tree.game()))
