"""The three ways to ask a bot for a move."""

from __future__ import annotations

import json
import os
import re
import signal
import sys
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path

from .._game import Game
from .._move import Move
from . import _built_in, _files, _python_bot
from ._job import Bot, Job, Kind
from ._process import Process
from ._records import Fault, Reason
from ._system import Family

_FIRST_MOVE = 1.0  # the least seconds for it, as on CodinGame
_LINES_SHOWN = 20
_CHARACTERS_SHOWN = 2000
_OWN_FRAMES = (
    f'  File "{Path(__file__).parent}',
    '  File "<frozen ',
    '  File "<string>", line 1 in',
    # A stack dump can end at the interpreter's own frame around a constructor.
    '  File "__init__", line ???',
    "  <invalid frame>",
)
_ROW_AND_COLUMN = re.compile(rb"(-?\d{1,9})[ \t]+(-?\d{1,9})(?!\d|\.\d)")


@dataclass
class Venue:
    """Where a referee plays: a folder for the bots' files, and its view of their processes."""

    folder: Path
    family: Family


class Player(ABC):
    """A bot for the length of one game."""

    def __init__(self, bot: Bot, job: Job, side: str, venue: Venue) -> None:
        self.bot = bot
        self.job = job
        self.venue = venue
        self.folder = venue.folder / side
        self.seed = job.settings.random_bits(side, job.x.name, job.o.name, job.round)

    @abstractmethod
    def choose(self, game: Game, opening: Move | None) -> Move:
        """Get a move, which may be illegal, or raise a `Fault`. ``opening`` is the one to play."""

    def last_words(self, fault: Fault) -> str:
        """Get the end of what the bot printed, and of its traceback."""
        return ""

    def close(self) -> None:  # noqa: B027
        """End the bot's process."""


class _BuiltIn(Player):
    """Plays inside the referee. Its strength is set by work, so that no clock applies."""

    def __init__(self, bot: Bot, job: Job, side: str, venue: Venue) -> None:
        super().__init__(bot, job, side, venue)
        self._choose = _built_in.make(bot.entry, self.seed)

    def choose(self, game: Game, opening: Move | None) -> Move:
        return self._choose(game) if opening is None else opening


class _Separate(Player):
    """Plays in a process and a folder of its own, both made at its first turn."""

    _process: Process | None = None

    @abstractmethod
    def _main(self) -> None:
        """Be the bot, in the new process."""

    def _start(self) -> Process:
        def main() -> None:
            settings = self.job.settings
            os.environ.update(
                UTTT_RULES=settings.rules, UTTT_TIME=str(settings.time), UTTT_SEED=str(self.seed)
            )
            self._main()

        _files.unpack({} if self.bot.kind is Kind.FUNCTION else self.bot.files, self.folder)
        self._process = Process(self.venue.family, self.folder, self.job.settings.memory, main)
        return self._process

    def _late_start(self) -> str:
        return f"It did not start within {self.job.settings.startup:g} s."

    def _receive_move(self, process: Process, is_first: bool, hint: str = "") -> bytes:
        seconds = max(self.job.settings.time, _FIRST_MOVE if is_first else 0)
        deed = "make its first move" if is_first else "move"
        return process.receive(seconds, f"It did not {deed} within {seconds:g} s.{hint}")

    def last_words(self, fault: Fault) -> str:
        assert self._process is not None
        self._process.hear_out()
        text = self._process.output.decode(errors="replace").rstrip() + "\n" + fault.traceback
        lines = text.replace(f"{self.folder}/", "").strip("\n").splitlines()
        lines = [line for line in lines if not line.startswith(_OWN_FRAMES)]
        return "\n".join(lines[-_LINES_SHOWN:])[-_CHARACTERS_SHOWN:].rstrip()

    def close(self) -> None:
        if self._process is not None:
            self._process.kill()


class _Python(_Separate):
    _moves_sent = 0

    def _main(self) -> None:
        _python_bot.main(self.bot, self.job, self.seed)

    @staticmethod
    def _decode(line: bytes) -> object:
        try:
            answer = json.loads(line)
        except ValueError:
            raise Fault(Reason.BAD_OUTPUT, "It wrote to the referee's own pipe.") from None
        match answer:
            case [str(reason), str(message), str(traceback)] if reason in list(Reason):
                raise Fault(Reason(reason), message, traceback)
        return answer

    def choose(self, game: Game, opening: Move | None) -> Move:
        if opening is not None:
            return opening
        is_first = self._process is None
        process = self._process or self._start()
        if is_first:
            self._decode(process.receive(self.job.settings.startup, self._late_start()))
        moves = game.moves
        process.send(" ".join(str(int(move)) for move in moves[self._moves_sent :]) + "\n")
        self._moves_sent = len(moves)
        move = self._decode(self._receive_move(process, is_first))
        process.pause()
        if type(move) is not int or move not in range(81):
            raise Fault(Reason.BAD_OUTPUT, "It wrote to the referee's own pipe.")
        return Move(move)

    def last_words(self, fault: Fault) -> str:
        if (
            self._process
            and fault.reason in (Reason.TIMEOUT, Reason.MEMORY)
            and not fault.traceback
        ):
            self._process.hear_out(_python_bot.WHERE_ARE_YOU)
        return super().last_words(fault)


class _Program(_Separate):
    """Speaks CodinGame's protocol, which can impose an opening only by listing a single move."""

    def _main(self) -> None:
        path = os.path.abspath(self.bot.entry)
        command = [sys.executable, path] if self.bot.kind is Kind.SCRIPT else [path]
        for number in signal.SIGPIPE, signal.SIGXFSZ:  # which Python ignores
            signal.signal(number, signal.SIG_DFL)
        try:
            os.execv(command[0], command)
        except OSError as error:
            hint = "Check its #! line, its line ends and the system that it was built for."
            print(f"Cannot run {self.bot.entry}: {error.strerror}. {hint}", file=sys.stderr)

    def choose(self, game: Game, opening: Move | None) -> Move:
        is_first = self._process is None
        process = self._process or self._start()
        moves = game.legal_moves() if opening is None else [opening]
        last = game.last_move
        lines = ["-1 -1" if last is None else f"{last.row} {last.column}", str(len(moves))]
        request = "\n".join([*lines, *(f"{move.row} {move.column}" for move in moves), ""])
        process.send(request)
        if is_first:
            process.wait_until_reading(len(request), self.job.settings.startup, self._late_start())
        hint = " If it printed one, it must also flush its output." if is_first else ""
        line = self._receive_move(process, is_first, hint)
        numbers = _ROW_AND_COLUMN.match(line)
        if not numbers or process.has_spoken():
            process.rule_out_flood()
            text = line[:80].decode(errors="replace").rstrip()
            flaw = "and then wrote more lines" if numbers else "which is not a row and a column"
            raise Fault(Reason.BAD_OUTPUT, f'It answered "{text}", {flaw}.')
        process.pause()
        row, column = map(int, numbers.groups())
        if row not in range(9) or column not in range(9):
            message = f"It played {row} {column}. Rows and columns run from 0 to 8."
            raise Fault(Reason.ILLEGAL_MOVE, message)
        return Move(row=row, column=column)


def seat(bot: Bot, job: Job, side: str, venue: Venue) -> Player:
    """Make the player for one side of a game."""
    if bot.kind is Kind.BUILT_IN:
        return _BuiltIn(bot, job, side, venue)
    if bot.kind in (Kind.PYTHON, Kind.FUNCTION):
        return _Python(bot, job, side, venue)
    return _Program(bot, job, side, venue)
