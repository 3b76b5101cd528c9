"""A file of games or answers, which are added one at a time. A kill can tear the last of them."""

from __future__ import annotations

import codecs
import io
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, cast

from .._game import Game
from .._reading import load_all
from ._saving import keep_copy, replacing

_TAIL = 1 << 20  # bytes, which no record passes
_RECORD_START = Game().dumps().partition("\n")[0].encode()


class _WholeLines:
    """A file as it is now, without the part of a line or the zeros that a kill may have left."""

    def __init__(self, file: IO[bytes]) -> None:
        self.name = file.name
        self._file = file
        self._left = file.seek(0, io.SEEK_END)
        file.seek(max(self._left - _TAIL, 0))
        tail = file.read(min(self._left, _TAIL))
        file.seek(0)
        is_utf_16 = file.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
        file.seek(0)
        # One that an editor has saved again is all for the reader to judge.
        is_as_written = not (is_utf_16 or b"\r" in tail or b"\0" in tail.rstrip(b"\0"))
        self.rest = tail.rpartition(b"\n")[2] if is_as_written else b""
        self._left -= len(self.rest)

    def read(self, size: int) -> bytes:
        data = self._file.read(min(size, self._left))
        self._left -= len(data)
        return data


def read(path: Path) -> Iterator[tuple[int, Game]]:
    """Read each whole game and its line. Anything else but a torn end raises `ValueError`."""
    if not path.exists():
        return
    with path.open("rb") as file:
        lines = _WholeLines(file)
        warnings: list[object] = []  # that a record was cut short
        games = load_all(cast("IO[bytes]", lines), "record", on_warning=warnings.append)
        torn_at = None
        for game in games:
            if torn_at:
                raise ValueError(f"{path}: the game at line {torn_at} is cut short")
            if warnings:
                torn_at = games.line
            else:
                yield games.line, game
    if not (torn_at or _RECORD_START.startswith(lines.rest.rstrip(b"\0"))):
        raise ValueError(f"{path} ends with a line that is no part of a game")


def _text(record: str, is_first: bool) -> str:
    return ("" if is_first else "\n") + record.rstrip("\n") + "\n"


def _length_as_written(path: Path) -> int | None:
    """Measure the whole games, if they stand at the file's start just as they were written."""
    with path.open("rb") as file:
        for number, (_, game) in enumerate(read(path)):
            text = _text(game.dumps(), number == 0).encode()
            if file.read(len(text)) != text:
                return None
        length, rest = file.tell(), file.read(len(_RECORD_START) + 1).lstrip(b"\n").rstrip(b"\0")
    return length if _RECORD_START.startswith(rest[: len(_RECORD_START)]) else None


def _rewrite(path: Path) -> None:
    """Put an edited file back into the form to which games can be added, and keep a copy."""
    keep_copy(path)
    with replacing(path) as (file,):
        for number, (_, game) in enumerate(read(path)):
            file.write(_text(game.dumps(), number == 0))


@contextmanager
def appending(path: Path) -> Iterator[Callable[[str], None]]:
    """Open the file without its torn end, for a function that puts a record on the disk."""
    path.touch()
    length = _length_as_written(path)
    if length is None:
        _rewrite(path)
    else:
        os.truncate(path, length)
    with path.open("ab", buffering=0) as file:

        def append(record: str) -> None:
            data = _text(record, file.tell() == 0).encode()
            while data:
                data = data[file.write(data) :]
            os.fsync(file.fileno())

        yield append
