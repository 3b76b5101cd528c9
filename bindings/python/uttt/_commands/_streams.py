"""The standard streams, which the caller may have closed or the disk may have filled."""

from __future__ import annotations

import errno
import io
import os
import sys
from typing import NoReturn


class _Closed(io.RawIOBase):
    """Stands for a stream that Python found closed. It fails only if a command needs it."""

    def __init__(self, name: str) -> None:
        self._name = name

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def _fail(self, _: object) -> NoReturn:
        raise OSError(errno.EBADF, f"{self._name} is closed")

    readinto = write = _fail


def stand_in_for_closed_streams() -> None:
    """Make all three safe to use, whether the caller left them open or not."""
    if sys.stdin is None:
        sys.stdin = io.TextIOWrapper(io.BufferedReader(_Closed("standard input")), "utf-8")
    if sys.stdout is None:
        sys.stdout = io.TextIOWrapper(_Closed("standard output"), "utf-8", write_through=True)
    if sys.stderr is None:
        sys.stderr = io.StringIO()  # or else print() would send errors to the output


def drop_unwritable_output() -> None:
    """Give up on output that cannot be written, as Python would try again when it exits."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
