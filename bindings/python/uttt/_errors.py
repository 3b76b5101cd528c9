"""The exceptions that the library's errors become."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from . import _uttt
from ._language import ENGLISH

if TYPE_CHECKING:
    from ._game import Game
    from ._move import Move

_ILLEGAL = (
    *("off-board", "game-over", "occupied", "wrong-board", "closed-board"),
    *("out-of-turn", "paused"),
)


class IllegalMoveError(ValueError):
    """A move is against the rules. ``str()`` gives a sentence that a child can act on.

    Attributes:
        reason: "off-board", "game-over", "occupied", "wrong-board" or "closed-board"; in a
            `Match`, also "out-of-turn" or "paused".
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
        move: After an illegal move, that move; or None.
        game_so_far: After an illegal move, the game up to it, with no tags or comments; or None.
        filename: The file that was being read, or None.
    """

    _language = ENGLISH

    def __init__(self, message: str, reason: str, line: int, column: int) -> None:
        super().__init__(message, reason, line, column)
        self.message = message
        self.reason = reason
        self.cause = ""
        self.line = line
        self.column = column
        self.record = 0
        self.move_number: int | None = None
        self.move: Move | None = None
        self.game_so_far: Game | None = None
        self.filename: str | None = None
        self._code_so_far = ""

    def __str__(self) -> str:
        return _located(self)


class ParseWarning(UserWarning):
    """A text was read, but may not be whole: so far, only a saved record that was cut short.

    Its message, cause, line, column, record and filename are as in `ParseError`.
    """

    _language = ENGLISH

    def __init__(
        self, message: str, cause: str, line: int, column: int, record: int, filename: str | None
    ) -> None:
        super().__init__(message, cause, line, column, record, filename)
        self.message = message
        self.cause = cause
        self.line = line
        self.column = column
        self.record = record
        self.filename = filename

    def __str__(self) -> str:
        return _located(self)


def _located(problem: ParseError | ParseWarning) -> str:
    if problem.filename is not None:
        return f"{problem.filename}:{problem.line}:{problem.column}: {problem.message}"
    if problem.record:
        return problem._language.say(
            "reading.at", line=problem.line, column=problem.column, message=problem.message
        )
    return problem.message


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
        error.move = _uttt.as_move(why["move"]) if reason in _ILLEGAL else None
        error._code_so_far = why["code_so_far"]
        return error
    if reason in _ILLEGAL:
        return IllegalMoveError(message, reason)
    return ValueError(message)


_uttt.set_error_maker(_make_error)
