"""A bot's process, as its referee sees it: pipes, a clock and a memory limit."""

from __future__ import annotations

import re
import signal
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic

from ..._checks import MEBIBYTE
from .._job import Bot, Job
from .._records import Fault, Reason
from . import census

TICK = 0.01  # seconds between looks at a thinking bot
_CENSUS_INTERVAL = 0.05  # and between searches for its children, which cost more
LONGEST_ANSWER = 1 << 16
_OUTPUT_KEPT = 1 << 14
_FLOOD_WATCH = 0.25  # seconds
_LONGEST_QUOTE = 300
_TELLING = re.compile("error|exception|cannot|not found", re.IGNORECASE)
_WINDOWS_EXCEPTIONS = 0xC0000000  # and up, as an exit status


class _Clock:
    """Wall time, less what a busy machine kept the bot waiting, up to a bound."""

    def __init__(self, pid: Callable[[], int], seconds: float) -> None:
        self._pid = pid
        self._most_credit = 1 + seconds
        self._queued = census.seconds_queued(pid())
        self._deadline = monotonic() + seconds

    def left(self) -> float:
        left = self._deadline - monotonic()
        if left > 0:
            return left
        credit = census.seconds_queued(self._pid()) - self._queued
        return left + min(max(credit, 0), self._most_credit)


@dataclass(frozen=True)
class Launch:
    """How to start a bot: by its ``command``, or without one by `_python_bot.main`.

    ``home`` is its working folder, as it will see it.
    """

    bot: Bot
    job: Job
    seed: int
    environment: dict[str, str]
    command: list[str]
    home: str

    def excuse(self, cause: str | None) -> str:
        """Say that the command could not be run."""
        hint = "Check its #! line, its line ends and the system that it was built for."
        return f"Cannot run {self.bot.entry}: {cause}. {hint}"


class Process(ABC):
    """A child that gets requests on descriptor 0, answers on 1 and may chatter on 2.

    It is paused except in its turns, so that it cannot slow its opponent. Each system supplies the
    abstract methods.
    """

    def __init__(self, pid: int, memory: int, family: census.Family) -> None:
        self._pid = pid
        self._memory = memory
        self._family = family
        self._status: int | None = None
        self._next_census = monotonic() + _CENSUS_INTERVAL
        self._received = b""
        self._is_mute = False
        self.output = b""

    @abstractmethod
    def send(self, text: str) -> None:
        """Give the bot its turn, without waiting for it to read."""

    @abstractmethod
    def pause(self) -> None:
        """End the bot's turn."""

    @abstractmethod
    def kill(self) -> None:
        """End the bot and its children."""

    @abstractmethod
    def show_stack(self) -> None:
        """Have a Python bot print where it is, if the system has a way. That ends it."""

    @abstractmethod
    def listen(self, seconds: float) -> None:
        """Wait at most so long for output, and pass what there is to `_hear`."""

    @abstractmethod
    def _has_read(self, sent: int) -> bool:
        """Ask whether the bot has begun on its first request, of so many bytes."""

    @abstractmethod
    def _has_ended(self) -> bool:
        """Ask whether the bot has ended, and if so set `_status`: negative for a signal."""

    def _bots_pid(self) -> int:
        """Get the process that runs the bot's code, which may be below the one that was started."""
        return self._pid

    def _hear(self, data: bytes, is_chatter: bool) -> None:
        if is_chatter:
            self.output = (self.output + data)[-_OUTPUT_KEPT:]
        elif len(self._received) <= LONGEST_ANSWER:
            self._received += data
            self._is_mute = not data

    def has_spoken(self) -> bool:
        """Ask whether there is more than blank lines after the last answer."""
        return bool(self._received.strip())

    def wait_until_reading(self, sent: int, seconds: float, late: str) -> None:
        """Wait until the bot has taken some of the bytes sent, or answers without doing so."""
        self._wait(lambda: self._has_read(sent) or self._has_line(), seconds, late, TICK / 10)

    def receive(self, seconds: float, late: str) -> bytes:
        """Wait for a line that is not blank, or raise a `Fault`. ``late`` words the timeout."""
        self._wait(self._has_line, seconds, late, TICK)
        line, _, self._received = self._received.lstrip().partition(b"\n")
        return line

    def _has_line(self) -> bool:
        return b"\n" in self._received.lstrip()

    def _wait(self, is_done: Callable[[], bool], seconds: float, late: str, tick: float) -> None:
        clock = _Clock(self._bots_pid, seconds)
        while True:
            # Both are sampled before the pipes are read, so that no answer given in time is missed.
            left, has_ended = clock.left(), self._has_ended()
            wait = 0 if has_ended or is_done() else min(tick / 10 if self._is_mute else tick, left)
            self.listen(wait)
            self._check_memory()
            self._check_flood()
            if is_done():
                return
            if has_ended:
                raise self._ending()
            if left <= 0:
                raise self._lateness(late)

    def rule_out_flood(self) -> None:
        """Listen a little longer to a bot that has said too much, to see whether it ever stops."""
        clock = _Clock(self._bots_pid, _FLOOD_WATCH)
        while clock.left() > 0 and not self._is_mute:
            self.listen(TICK)
            self._check_flood()

    def _check_flood(self) -> None:
        if len(self._received) > LONGEST_ANSWER:
            raise Fault(Reason.FLOOD, "It wrote over 64 KiB where one move was expected.")

    def _check_memory(self) -> None:
        pid = self._bots_pid()
        used = census.peak_memory(pid)
        if monotonic() >= self._next_census:
            family = [other for other in self._family.below(self._pid) if other != pid]
            # Shares are slow to work out, and peaks are a bound on them.
            if family and used + sum(map(census.peak_memory, family)) > self._memory:
                used = max(used, sum(map(census.memory_share, [pid, *family])))
            self._next_census = monotonic() + _CENSUS_INTERVAL
        if used > self._memory:
            limit = self._memory / MEBIBYTE
            raise Fault(Reason.MEMORY, f"It used more than its {limit:g} MiB of memory.")

    def _ending(self) -> Fault:
        assert self._status is not None
        if self._status < 0:
            cause = signal.strsignal(-self._status)
            return Fault(Reason.CRASH, f"It was ended by signal {-self._status} ({cause}).")
        if self._status >= _WINDOWS_EXCEPTIONS:
            return Fault(Reason.CRASH, f"It was ended by exception {self._status:#x}.")
        reason = Reason.CRASH if self._status and self.output.strip() else Reason.EXIT
        return Fault(
            reason, f"It exited with status {self._status} instead of moving.{self._cause()}"
        )

    def _cause(self) -> str:
        """Quote the line of output that best says why, for a summary that has room for one."""
        lines = self.output.decode(errors="replace").strip().splitlines()
        telling = [line for line in lines if _TELLING.search(line) and not line[0].isspace()]
        return f' It said "{(telling or lines)[-1][:_LONGEST_QUOTE]}"' if lines else ""

    def _lateness(self, late: str) -> Fault:
        if self._is_mute:
            late += " It had closed its output."
        elif self.has_spoken():
            late += " It had written part of a line, but no line end."
        return Fault(Reason.TIMEOUT, late)
