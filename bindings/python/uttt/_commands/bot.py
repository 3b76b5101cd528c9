"""Be a bot that speaks CodinGame's protocol on standard input and output.

A tournament's UTTT_RULES, UTTT_TIME and UTTT_SEED stand in for options that are not given.
"""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Iterable

from .._engine import LEVELS, Engine
from .._enums import Rules
from .._errors import IllegalMoveError, ParseError
from .._game import Game
from .._move import Move
from ._opponent import add_opponent, make_opponent
from ._options import add_rules, positive_seconds

CODINGAME_SECONDS = 0.1
SHARE_OF_TURN = 0.85  # the rest is left for the pipes


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the arguments."""
    add_opponent(parser, seed=os.environ.get("UTTT_SEED") or None)
    add_rules(parser, "the rules, by default most-boards")
    parser.add_argument(
        "--time",
        type=positive_seconds,
        metavar="SECONDS",
        help=f"how long to think; by default just under {CODINGAME_SECONDS}, or as long as a named "
        f"level or strategy takes. Levels below {LEVELS} always answer at once.",
    )


class Referee:
    """The input, a line at a time. Reading past its end raises `EOFError`."""

    def __init__(self, lines: Iterable[bytes]) -> None:
        self._lines = enumerate(lines, 1)
        self._line_number = 0

    def refusal(self, message: str, reason: str = "syntax") -> ParseError:
        """Make an error that points at the last line read."""
        error = ParseError(message, reason, self._line_number, 1)
        error.filename = "-"
        return error

    def numbers(self, count: int, expected: str) -> list[int]:
        """Read the next line that is not blank."""
        for self._line_number, line in self._lines:  # noqa: B020
            words = line.split()
            if not words:
                continue
            if len(words) != count or not all(w.removeprefix(b"-").isdigit() for w in words):
                raise self.refusal(f"Expected {expected}.")
            return [int(word) for word in words]
        raise EOFError

    def move(self, game: Game, *, may_pass: bool = False) -> Move | None:
        """Read a legal move, or the "-1 -1" that lets the bot open."""
        row, column = self.numbers(2, "a row and a column")
        if may_pass and row == column == -1:
            return None
        try:
            move = Move(row=row, column=column)
        except IllegalMoveError as error:
            raise self.refusal(str(error), error.reason) from None
        if not game.is_legal(move):
            raise self.refusal(f"{game.explain(move)} (--rules is {game.rules}.)", "illegal-move")
        return move

    def offer(self, game: Game) -> list[Move]:
        """Read the rest of a turn: the moves that the bot may choose from."""
        try:
            (count,) = self.numbers(1, "the number of legal moves")
            if count < 1:
                raise self.refusal("There must be a move to choose.")
            return [move for _ in range(count) if (move := self.move(game)) is not None]
        except EOFError:
            raise self.refusal("The input ends in the middle of a turn.") from None


def _choose(engine: Engine, game: Game, offer: list[Move], seconds: float | None) -> Move:
    """Keep to the offer, which a referee may narrow to set an opening."""
    if len(offer) == 1:
        return offer[0]
    analysis = engine.analyse(game, time=seconds)
    return analysis.move if analysis.move in offer else max(offer, key=analysis.scores.__getitem__)


def _thinking_time(arguments: argparse.Namespace) -> float | None:
    if arguments.level is not None and arguments.level < LEVELS:
        return None
    if arguments.time or arguments.level or arguments.strategy:
        seconds: float | None = arguments.time
        return seconds
    try:
        return SHARE_OF_TURN * positive_seconds(
            os.environ.get("UTTT_TIME") or str(CODINGAME_SECONDS)
        )
    except argparse.ArgumentTypeError as error:
        raise ValueError(f"UTTT_TIME: {error}") from None


def run(arguments: argparse.Namespace) -> int:
    """Answer each turn until the input ends."""
    engine = make_opponent(arguments)
    seconds = _thinking_time(arguments)
    game = Game(arguments.rules or os.environ.get("UTTT_RULES") or Rules.MOST_BOARDS)
    referee = Referee(sys.stdin.buffer)
    while True:
        try:
            last = referee.move(game, may_pass=not game.moves)
        except EOFError:
            return 0
        if last is not None:
            game.play(last)
        move = _choose(engine, game, referee.offer(game), seconds)
        game.play(move)
        print(move.row, move.column, flush=True)
