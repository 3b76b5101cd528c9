"""Reading games from text and from files."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import IO, TypeAlias

from . import _uttt
from ._enums import Format, Rules, number
from ._errors import ParseError
from ._game import Game
from ._handle import new_handle
from ._language import language_of

Source: TypeAlias = str | os.PathLike[str] | IO[bytes]

# Past any text that holds one game, even in UTF-16, so the library refuses whatever is cut here.
_LONGEST_FILE = 8 * _uttt.RECORD_LIMIT


def _rules_for(format: str, rules: str | None) -> int:
    if rules is None:
        rules = Rules.MOST_BOARDS if Format(format) is Format.CODINGAME else Rules.STANDARD
    return number(Rules, rules)


def _open(source: Source, stack: ExitStack) -> IO[bytes]:
    if isinstance(source, str | os.PathLike):
        return stack.enter_context(open(source, "rb"))
    if not hasattr(source, "read"):
        raise TypeError(f"expected a path or a binary file, not {type(source).__name__}")
    if not isinstance(source.read(0), bytes):
        raise TypeError("open the file in binary mode, so that its encoding can be detected")
    return source


def _name_of(file: IO[bytes]) -> str | None:
    name = getattr(file, "name", None)
    return name if isinstance(name, str) else None


def loads(
    text: str | bytes, format: str = "auto", rules: str | None = None, *, language: str = "en"
) -> Game:
    """Read the one game in a text, or raise `ParseError`.

    Args:
        text: As bytes it may be UTF-8, UTF-16 with a byte order mark, or Windows-1252.
        format: A `Format`. "auto" recognises all but "openspiel" and "codingame".
        rules: For a text that names none. By default "standard", or "most-boards" for "codingame".
        language: That of the game, and of a refusal: one of `LANGUAGES`, or any `Language`.
    """
    if isinstance(text, str):
        # The byte order mark leaves the library no encoding to guess.
        text = text.encode("utf-8-sig", "surrogatepass")
    elif not isinstance(text, bytes | bytearray | memoryview):
        raise TypeError(f"expected a str or bytes, not {type(text).__name__}")
    handle = new_handle(_rules_for(format, rules), language)
    _uttt.game_read(handle, number(Format, format), bytes(text))
    return Game._from_handle(handle)


def load(
    path: Source, format: str = "auto", rules: str | None = None, *, language: str = "en"
) -> Game:
    """Read the one game in a file, given by its path or open in binary mode. See `loads`."""
    with ExitStack() as stack:
        file = _open(path, stack)
        text = bytearray()
        while len(text) < _LONGEST_FILE and (chunk := file.read(_uttt.RECORD_LIMIT)):
            text += chunk
    try:
        return loads(bytes(text), format, rules, language=language)
    except ParseError as error:
        error.filename = _name_of(file)
        raise


class _Games(Iterator[Game]):
    """Not a generator, because it must be able to go on after it has raised."""

    def __init__(
        self,
        source: Source,
        format: str,
        rules: str | None,
        on_error: Callable[[ParseError], object] | None,
        language: str,
    ) -> None:
        self._stack = ExitStack()
        self._language = language_of(language)
        self._on_error = on_error
        self._busy = threading.Lock()
        format_number, rules_number = number(Format, format), _rules_for(format, rules)
        file = _open(source, self._stack)
        self._filename = _name_of(file)
        self._read = file.read  # the C reader only borrows it
        self._reader = _uttt.reader_new(format_number, rules_number, self._read)

    def _read_into(self, handle: _uttt.GameHandle) -> bool:
        if not self._busy.acquire(blocking=False):
            raise RuntimeError("this iterator is already reading a game")
        try:
            return bool(_uttt.reader_next(self._reader, handle))
        finally:
            self._busy.release()

    def __next__(self) -> Game:
        handle = new_handle(0, self._language)
        while True:
            try:
                if self._read_into(handle):
                    return Game._from_handle(handle)
            except ParseError as error:
                error.filename = self._filename
                if self._on_error is None:
                    raise
                self._on_error(error)
            else:
                self._stack.close()
                raise StopIteration

    def __del__(self) -> None:
        self._stack.close()


def load_all(
    path: Source,
    format: str = "auto",
    rules: str | None = None,
    *,
    on_error: Callable[[ParseError], object] | None = None,
    language: str = "en",
) -> Iterator[Game]:
    """Read a file's games one at a time, in constant memory. See `load`.

    A bad record raises `ParseError`, whose ``record`` says which it was; the iterator can then go
    on with the next. With ``on_error``, such as a list's ``append``, the error goes there instead.
    """
    return _Games(path, format, rules, on_error, language)
