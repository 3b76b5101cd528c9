"""Reading games from text and from files."""

from __future__ import annotations

import codecs
import io
import os
import sys
import threading
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import takewhile
from typing import IO, Any, Generic, TypeAlias, TypeVar

from . import _uttt
from ._enums import Format, Rules, number
from ._errors import ParseError, ParseWarning
from ._game import Game
from ._handle import new_handle
from ._language import language_of

Source: TypeAlias = str | os.PathLike[str] | IO[bytes]
OnError: TypeAlias = Callable[[ParseError], object] | None
OnWarning: TypeAlias = Callable[[ParseWarning], object] | None
T = TypeVar("T")

_USUAL_RULES = {number(Format, Format.CODINGAME): number(Rules, Rules.MOST_BOARDS)}


@dataclass(frozen=True)
class Kind(Generic[T]):
    """What a text is read as, such as a game: its C calls, and its object for a handle."""

    new: Callable[[int, str], Any]
    read: Callable[[Any, int, bytes], _uttt.Diagnostic | None]
    wrap: Callable[[Any], T]
    longest_file: int
    """Past any text that holds one, even in UTF-16, so the library refuses whatever is cut here."""
    read_next: Callable[..., tuple[bool, _uttt.Diagnostic | None]] = _uttt.reader_next


_GAME = Kind(new_handle, _uttt.game_read, Game._from_handle, 8 * _uttt.RECORD_LIMIT)


def _open(source: Source, stack: ExitStack) -> IO[bytes]:
    if isinstance(source, str | os.PathLike):
        return stack.enter_context(open(source, "rb"))
    if not hasattr(source, "read"):
        raise TypeError(f"expected a path or a binary file, not {type(source).__name__}")
    if not isinstance(source.read(0), bytes):
        raise TypeError("open the file in binary mode, and name any encoding with encoding=")
    return source


def _name_of(file: IO[bytes]) -> str | None:
    name = getattr(file, "name", None)
    return name if isinstance(name, str) else None


def _as_utf8(file: IO[bytes], encoding: str | None) -> Callable[[int], bytes]:
    """Give a file's ``read``, through Python's codec if an encoding is named."""
    if encoding is None:
        return file.read
    "".encode(encoding)  # refuses a codec that is unknown, or is not for text
    # A byte that the codec refuses goes on as one that is not UTF-8, so the refusal has its line.
    decoded = codecs.getreader(encoding)(file, "surrogateescape")
    waiting = b""

    def read(size: int) -> bytes:
        nonlocal waiting
        if not waiting:
            waiting = decoded.read(io.DEFAULT_BUFFER_SIZE).encode("utf-8", "surrogatepass")
        chunk, waiting = waiting[:size], waiting[size:]
        return chunk

    return read


def _warn(warning: ParseWarning) -> None:
    """Warn at the first caller outside the package."""
    package = os.path.dirname(__file__) + os.sep
    frames = (frame.f_code.co_filename for frame, _ in traceback.walk_stack(sys._getframe()))
    inside = takewhile(lambda filename: filename.startswith(package), frames)
    warnings.warn(warning, stacklevel=len(list(inside)) + 1)


class Reading(Generic[T]):
    """One use of a reading call: its arguments, checked, and the name of its file."""

    def __init__(
        self,
        kind: Kind[T],
        format: str,
        rules: str | None,
        language: str,
        encoding: str | None,
        on_warning: OnWarning = None,
    ) -> None:
        self.kind = kind
        self.format = number(Format, format)
        self.rules = _USUAL_RULES.get(self.format, 0) if rules is None else number(Rules, rules)
        self.language = language_of(language)
        self.encoding = encoding
        self.on_warning = on_warning or _warn
        self.filename: str | None = None

    def of_text(self, text: str | bytes) -> T:
        """Read the only game of a text."""
        if isinstance(text, str):
            if self.encoding is not None:
                raise TypeError("a str is decoded already, so it takes no encoding")
            return self._of_bytes(text.encode("utf-8", "surrogatepass"))
        if not isinstance(text, bytes | bytearray | memoryview):
            raise TypeError(f"expected a str or bytes, not {type(text).__name__}")
        return (
            self._of_bytes(bytes(text)) if self.encoding is None else self.of_file(io.BytesIO(text))
        )

    def of_file(self, source: Source) -> T:
        """Read the only game of a file."""
        with ExitStack() as stack:
            read, text = self.open(source, stack), bytearray()
            while len(text) < self.kind.longest_file and (chunk := read(_uttt.RECORD_LIMIT)):
                text += chunk
        return self._of_bytes(bytes(text))

    def open(self, source: Source, stack: ExitStack) -> Callable[[int], bytes]:
        """Open a file, and give the function that reads it."""
        file = _open(source, stack)
        self.filename = _name_of(file)
        return _as_utf8(file, self.encoding)

    def complete(self, error: ParseError) -> None:
        """Give a refusal its file, its language and its game."""
        error.filename, error._language = self.filename, self.language
        if error._code_so_far:
            error.game_so_far = loads(error._code_so_far, "code", language=self.language)

    def deliver(self, handle: object, why: _uttt.Diagnostic | None) -> T:
        """Pass on any warning, and wrap what was read."""
        if why:
            place = why["line"], why["column"], why["record"], self.filename
            warning = ParseWarning(why["full_message"], why["cause"] or "", *place)
            warning._language = self.language
            self.on_warning(warning)
        return self.kind.wrap(handle)

    def _of_bytes(self, text: bytes) -> T:
        handle = self.kind.new(self.rules, self.language)
        try:
            warning = self.kind.read(handle, self.format, text)
        except ParseError as error:
            self.complete(error)
            raise
        return self.deliver(handle, warning)


class Reader(Iterator[T]):
    """Not a generator, because it must be able to go on after it has raised."""

    def __init__(self, reading: Reading[T], source: Source, on_error: OnError) -> None:
        self._stack = ExitStack()
        self._reading = reading
        self._on_error = on_error
        self._busy = threading.Lock()
        self._read = reading.open(source, self._stack)  # the C reader only borrows it
        self._reader = _uttt.reader_new(reading.format, reading.rules, self._read)

    @property
    def line(self) -> int:
        """The line on which the game starts that was last read or refused."""
        return _uttt.reader_line(self._reader)

    def _read_into(self, handle: object) -> tuple[bool, _uttt.Diagnostic | None]:
        if not self._busy.acquire(blocking=False):
            raise RuntimeError("this iterator is already reading a game")
        try:
            return self._reading.kind.read_next(self._reader, handle)
        finally:
            self._busy.release()

    def __next__(self) -> T:
        handle = self._reading.kind.new(0, self._reading.language)
        while True:
            try:
                is_found, warning = self._read_into(handle)
            except ParseError as error:
                self._reading.complete(error)
                if self._on_error is None:
                    raise
                self._on_error(error)
            else:
                if is_found:
                    return self._reading.deliver(handle, warning)
                self._stack.close()
                raise StopIteration

    def __del__(self) -> None:
        self._stack.close()


def loads(
    text: str | bytes,
    format: str = "auto",
    rules: str | None = None,
    *,
    language: str = "en",
    encoding: str | None = None,
) -> Game:
    """Read the one game in a text, or raise `ParseError`.

    A saved record that was cut short is read with a `ParseWarning`. Variations need a `Tree`.

    Args:
        text: As bytes it may be UTF-8, or UTF-16 with a byte order mark.
        format: A `Format`. "auto" recognises all but the bare lists: "openspiel", "codingame",
            "squares", "board-cells" and "a1".
        rules: For a text that names none. By default "standard", or "most-boards" for "codingame".
        language: That of the game, and of a refusal: one of `LANGUAGES`, or any `Language`.
        encoding: For bytes in any other, such as "cp1252" or "gbk": the name of a Python codec.
    """
    return Reading(_GAME, format, rules, language, encoding).of_text(text)


def load(
    path: Source,
    format: str = "auto",
    rules: str | None = None,
    *,
    language: str = "en",
    encoding: str | None = None,
) -> Game:
    """Read the one game in a file, given by its path or open in binary mode. See `loads`."""
    return Reading(_GAME, format, rules, language, encoding).of_file(path)


def load_all(
    path: Source,
    format: str = "auto",
    rules: str | None = None,
    *,
    on_error: OnError = None,
    on_warning: OnWarning = None,
    language: str = "en",
    encoding: str | None = None,
) -> Reader[Game]:
    """Read a file's games one at a time, in constant memory. See `load`.

    A bad record raises `ParseError`, whose ``record`` says which it was; the iterator can then go
    on with the next. With ``on_error``, such as a list's ``append``, the error goes there instead.
    ``on_warning`` likewise takes each `ParseWarning`, just before its game is given. The iterator's
    ``line`` is the one on which the last game starts.
    """
    return Reader(Reading(_GAME, format, rules, language, encoding, on_warning), path, on_error)
