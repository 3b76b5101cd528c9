"""Errors and boards, as a terminal should show them."""

from __future__ import annotations

import io
import os
import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from .._errors import ParseError, ParseWarning
from .._escape import escape_controls
from .._game import Game
from .._language import Language
from .._scripts import isolated

_COMMENT_OR_TAG_VALUE = re.compile(r'(?<=\{)(?:\\.|[^\\}])*(?=\})|(?<= ")(?:\\.|[^\\"])*(?="\])')


def prepare_output() -> None:
    """Let any text be printed. On Windows, a file or a pipe would get a narrow code page."""
    encoding = "utf-8" if sys.platform == "win32" else None
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
    if sys.platform == "win32" and _wants_colour():
        from colorama import AnsiToWin32

        # Only some consoles know the codes for colours, and all have calls for them.
        sys.stdout = AnsiToWin32(sys.stdout, convert=True, strip=True).stream


def complain(error: Exception) -> None:
    """Print an error as ``FILE:LINE:COLUMN: sentence``, or as much of that as there is."""
    if isinstance(error, OSError) and error.filename is not None:
        text = f"{os.fsdecode(error.filename)}: {error.strerror}"
    elif isinstance(error, OSError) and error.strerror:
        text = f"uttt: {error.strerror}"
    elif isinstance(error, ParseError) and error.filename is not None:
        text = str(error).replace("<stdin>:", "-:", 1)
    else:
        text = f"uttt: {error}"
    print(escape_controls(text), file=sys.stderr)


def warn(warning: Warning | str, language: Language) -> None:
    """Print a warning, with its place if it has one."""
    place = "uttt"
    if isinstance(warning, ParseWarning):
        name = "-" if warning.filename in (None, "<stdin>") else warning.filename
        place, warning = f"{name}:{warning.line}:{warning.column}", warning.message
    text = language.say("command.warning", message=warning)
    print(escape_controls(f"{place}: {text}"), file=sys.stderr)


def emit(text: str) -> None:
    """Print a text that another program may read, and a line end."""
    if sys.stdout.isatty():
        safe = "\n".join(map(escape_controls, text.split("\n")))
        print(_COMMENT_OR_TAG_VALUE.sub(lambda found: isolated(found[0]), safe))
    else:
        # Bytes, so that neither the locale nor the system's line ends alter a tag.
        sys.stdout.buffer.write(text.encode() + b"\n")


def _wants_colour() -> bool:
    """Ask whether standard output is a terminal on which colour is welcome."""
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.getenv("TERM") != "dumb"


def board_text(game: Game) -> str:
    """Draw the board as well as standard output allows."""
    is_unicode = sys.stdout.isatty() and sys.stdout.encoding.lower().startswith("utf")
    text = game.to_text(unicode=is_unicode).rstrip("\n")
    if not _wants_colour():
        return text
    board, _, last_line = text.rpartition("\n")
    colours = {"X": "\x1b[1;34mX\x1b[0m", "O": "\x1b[1;31mO\x1b[0m"}
    return "".join(colours.get(character, character) for character in board) + "\n" + last_line


@contextmanager
def showing_warnings(category: type[Warning], language: Language) -> Iterator[None]:
    """Print Python's warnings of a category as the command's own."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", category)
        yield
    for warning in caught:
        warn(warning.message, language)
