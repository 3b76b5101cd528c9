"""The exceptions that the library's errors become."""

from __future__ import annotations

import os

from . import _uttt


class IllegalMoveError(ValueError):
    """A move is against the rules. ``str()`` gives a sentence that a child can act on.

    Attributes:
        reason: "off-board", "game-over", "occupied", "wrong-board" or "closed-board".
    """

    def __init__(self, message: str, reason: str) -> None:
        super().__init__(message, reason)
        self.reason = reason

    def __str__(self) -> str:
        return str(self.args[0])


class ParseError(ValueError):
    """A text was refused.

    Attributes:
        message: The cause, as a sentence.
        reason: Its fixed name, such as "syntax", "version" or "wrong-board".
        cause: The id of the message, which is more exact: "reading.not-a-move", for example.
        line: Where it is, from 1.
        column: Likewise, in characters.
        record: Which game of the text it is in, from 1; 0 if the text was only a move.
        move_number: Which move is at fault, counting both players' moves from 1; or None.
        filename: The file that was being read, or None.
    """

    def __init__(self, message: str, reason: str, line: int, column: int) -> None:
        super().__init__(message, reason, line, column)
        self.message = message
        self.reason = reason
        self.cause = ""
        self.line = line
        self.column = column
        self.record = 0
        self.move_number: int | None = None
        self.filename: str | None = None

    def __str__(self) -> str:
        if self.filename is not None:
            return f"{self.filename}:{self.line}:{self.column}: {self.message}"
        if self.record:
            return f"line {self.line}, column {self.column}: {self.message}"
        return self.message


def _make_error(reason: str, errno: int, why: _uttt.Diagnostic) -> Exception:
    message = why["full_message"]
    if reason == "memory":
        return MemoryError(message)
    if reason == "io":
        return OSError(errno, os.strerror(errno))
    if why.get("line"):
        error = ParseError(message, reason, why["line"], why["column"])
        error.cause = why["cause"] or ""
        error.record = why["record"]
        error.move_number = why["move_number"] or None
        return error
    if reason in ("off-board", "game-over", "occupied", "wrong-board", "closed-board"):
        return IllegalMoveError(message, reason)
    return ValueError(message)


_uttt.set_error_maker(_make_error)
