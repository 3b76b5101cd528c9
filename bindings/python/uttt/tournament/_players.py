"""The ways to ask a bot for a move."""

from __future__ import annotations

import json
import os
import random
import re
import shutil
import stat
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TypeAlias

from .._checks import MEBIBYTE
from .._game import Game
from .._move import Move
from . import _built_in, _engine_guard
from ._job import Bot, Job, Kind
from ._notebook import LEFT_BY_A_RUN
from ._records import Fault, Reason
from ._systems import bubblewrap, python_path
from ._systems.process import Launch, Process

_FIRST_MOVE = 1.0  # the least seconds for it, as on CodinGame
_LARGEST_RESULT = 256 * MEBIBYTE  # of a notebook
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


class Player(ABC):
    """A bot for the length of one job."""

    def __init__(self, bot: Bot, job: Job, seed: int) -> None:
        self.bot = bot
        self.job = job
        self.seed = seed
        self.has_answered = False

    @abstractmethod
    def choose(self, game: Game, opening: Move | None) -> Move:
        """Get a move, which may be illegal, or raise a `Fault`. ``opening`` is the one to play."""

    def close(self) -> None:  # noqa: B027
        """End the bot's process."""


Seating: TypeAlias = Callable[[Bot, Job, int], "Submitted"]
"""A system's way to make a player of a bot that is not built in, given its job and its seed."""


class BuiltIn(Player):
    """Plays inside the referee. Its strength is set by work, so that no clock applies."""

    @cached_property
    def _choose(self) -> Callable[[Game], Move]:
        """Made once its opponent has been forked, which would else be charged for its memory."""
        return _built_in.make(self.bot.entry, self.seed)

    def choose(self, game: Game, opening: Move | None) -> Move:
        return self._choose(game) if opening is None else opening


class Submitted(Player):
    """Plays by somebody's code, in a folder of its own, which it knows as ``home``."""

    def __init__(self, bot: Bot, job: Job, seed: int) -> None:
        super().__init__(bot, job, seed)
        settings = job.settings
        self.environment = {
            "UTTT_RULES": settings.rules,
            "UTTT_TIME": str(settings.time),
            "UTTT_SEED": str(seed),
        }
        self.home = bot.folder
        if bot.confinement:
            self.home = os.path.join(bubblewrap.HOME, os.path.basename(bot.folder))
        if bot.kind is Kind.NOTEBOOK:
            self.environment |= {"MPLBACKEND": "Agg", "PIP_NO_INDEX": "1"}
        self.verdict = None
        if settings.no_engine and not bot.may_use_engine:
            self.verdict = Path(bot.folder).with_name("verdict")
            self.environment[_engine_guard.VERDICT_VARIABLE] = str(
                Path(self.home).with_name("verdict")
            )

    @abstractmethod
    def _ask(self, game: Game, opening: Move | None) -> Move:
        """Do the work of `choose`."""

    @abstractmethod
    def _run_cells(self) -> None:
        """Do the work of `run_notebook`."""

    @abstractmethod
    def printed(self, fault: Fault) -> str:
        """Get what the bot has printed."""

    def choose(self, game: Game, opening: Move | None) -> Move:
        try:
            try:
                return self._ask(game, opening)
            finally:
                self._check_verdict(sys.exc_info()[1])
        except Fault as fault:
            raise self.with_last_words(fault) from None

    def _left(self, name: str, most: int) -> bytes:
        """Read the start of a file that the bot has left. A link could lead to anybody's."""
        path = Path(self.bot.folder).with_name(name)
        with suppress(OSError):
            flags = os.O_RDONLY | (0 if sys.platform == "win32" else os.O_NOFOLLOW | os.O_NONBLOCK)
            with open(path, "rb", opener=lambda _, own: os.open(path, own | flags)) as file:
                status = os.fstat(file.fileno())
                if stat.S_ISREG(status.st_mode):
                    return file.read(min(most, status.st_size))
        return b""

    def run_notebook(self) -> bytes:
        """Run a notebook's cells and get what they left, or raise a `Fault`."""
        try:
            self._run_cells()
        except Fault as fault:
            place = self._left(LEFT_BY_A_RUN, 40).decode(errors="replace")
            raise Fault(fault.reason, f"{fault.message} {place}".rstrip()) from None
        result = self._left(LEFT_BY_A_RUN, _LARGEST_RESULT + 1)
        if len(result) > _LARGEST_RESULT:
            raise Fault(Reason.MEMORY, "Its choose and the files that it wrote are over 256 MiB.")
        return result

    def _check_verdict(self, error: BaseException | None) -> None:
        if self.verdict and os.path.lexists(self.verdict):
            part = self._left(self.verdict.name, 10).decode(errors="replace") or "engine"
            message = f"It called libuttt's {part}, which is not allowed here."
            raise Fault(Reason.ENGINE, message, error.output if isinstance(error, Fault) else "")

    def with_last_words(self, fault: Fault) -> Fault:
        """Add the end of what the bot printed, and leave the working folder's name out."""
        folder = self.home + os.sep
        text = f"{self.printed(fault).rstrip()}\n{fault.output}".replace(folder, "")
        lines = [line for line in text.strip("\n").splitlines() if not line.startswith(_OWN_FRAMES)]
        output = "\n".join(lines[-_LINES_SHOWN:])[-_CHARACTERS_SHOWN:].rstrip()
        return Fault(fault.reason, fault.message.replace(folder, ""), output)


def _decode(line: bytes) -> object:
    """Read the answer of a Python bot's process."""
    try:
        answer = json.loads(line)
    except ValueError:
        raise Fault(Reason.BAD_OUTPUT, "It wrote to the referee's own pipe.") from None
    match answer:
        case [str(reason), str(message), str(traceback)] if reason in list(Reason):
            raise Fault(Reason(reason), message, traceback)
    return answer


class _Separate(Submitted):
    """Plays in a process of its own, whose clocks start at its first turn."""

    def __init__(self, bot: Bot, job: Job, seed: int, start: Callable[[Launch], Process]) -> None:
        super().__init__(bot, job, seed)
        if self.verdict:
            folder = self.verdict.with_name("guard")
            folder.mkdir()
            shutil.copyfile(_engine_guard.__file__, folder / "sitecustomize.py")
            guard = str(Path(self.home).with_name(folder.name))
            self.environment["PYTHONPATH"] = os.pathsep.join([guard, *python_path()])
        self._process = start(Launch(bot, job, seed, self.environment, self._command(), self.home))

    def _command(self) -> list[str]:
        return []

    def _run_cells(self) -> None:
        limit = self.job.notebook_time
        self._process.send("")
        late = f"It did not finish within {limit:g} s, which --notebook-time sets."
        _decode(self._process.receive(limit, late))

    def _late_start(self) -> str:
        return f"It did not start within {self.job.settings.startup:g} s."

    def _receive_move(self, hint: str = "") -> bytes:
        seconds = max(self.job.settings.time, 0 if self.has_answered else _FIRST_MOVE)
        deed = "move" if self.has_answered else "make its first move"
        return self._process.receive(seconds, f"It did not {deed} within {seconds:g} s.{hint}")

    def printed(self, fault: Fault) -> str:
        self._process.listen(0)
        return self._process.output.decode(errors="replace")

    def close(self) -> None:
        self._process.kill()


class _Python(_Separate):
    _moves_sent = 0

    def _ask(self, game: Game, opening: Move | None) -> Move:
        if opening is not None:
            return opening
        if not self.has_answered:
            self._process.send("")
            _decode(self._process.receive(self.job.settings.startup, self._late_start()))
        moves = game.moves
        self._process.send(" ".join(str(int(move)) for move in moves[self._moves_sent :]) + "\n")
        self._moves_sent = len(moves)
        move = _decode(self._receive_move())
        self._process.pause()
        if type(move) is not int or move not in range(81):
            raise Fault(Reason.BAD_OUTPUT, "It wrote to the referee's own pipe.")
        self.has_answered = True
        return Move(move)

    def printed(self, fault: Fault) -> str:
        if fault.reason in (Reason.TIMEOUT, Reason.MEMORY) and not fault.output:
            self._process.show_stack()
        return super().printed(fault)


class _Program(_Separate):
    """Speaks CodinGame's protocol, which can impose an opening only by listing a single move."""

    @cached_property
    def _chance(self) -> random.Random:
        return random.Random(f"the order of moves {self.seed}")

    def _command(self) -> list[str]:
        path = os.path.join(self.home, self.bot.entry)
        return [sys.executable, path] if self.bot.kind is Kind.SCRIPT else [path]

    def _request(self, game: Game, opening: Move | None) -> str:
        moves = game.legal_moves() if opening is None else [opening]
        if self.job.settings.shuffle:
            moves.sort(key=lambda _: self._chance.random())  # as shuffle() may change with Python
        last = game.last_move
        lines = ["-1 -1" if last is None else f"{last.row} {last.column}", str(len(moves))]
        return "\n".join([*lines, *(f"{move.row} {move.column}" for move in moves), ""])

    def _ask(self, game: Game, opening: Move | None) -> Move:
        process, request, hint = self._process, self._request(game, opening), ""
        process.send(request)
        if not self.has_answered:
            process.wait_until_reading(len(request), self.job.settings.startup, self._late_start())
            hint = " If it printed one, it must also flush its output."
        line = self._receive_move(hint)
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
        self.has_answered = True
        return Move(row=row, column=column)


def in_processes(start: Callable[[Launch], Process]) -> Seating:
    """Seat each bot in a process of its own."""

    def seat(bot: Bot, job: Job, seed: int) -> Submitted:
        is_program = bot.kind in (Kind.PROGRAM, Kind.SCRIPT)
        return (_Program if is_program else _Python)(bot, job, seed, start)

    return seat
