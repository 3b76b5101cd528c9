"""A bot's process, as its referee sees it: pipes, a clock and a memory limit."""

from __future__ import annotations

import fcntl
import os
import resource
import select
import signal
import sys
import termios
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import monotonic

from .._checks import MEBIBYTE
from . import _system
from ._records import Fault, Reason

_TICK = 0.01  # seconds between looks at a thinking bot
_CENSUS_INTERVAL = 0.05  # and between searches for its children, which cost more
_LONGEST_ANSWER = 1 << 16
_OUTPUT_KEPT = 1 << 14
_FLOOD_WATCH = 0.25  # seconds
_LAST_WORDS = 1.0  # seconds for a bot that is ending to finish doing so


class _Clock:
    """Wall time, less what a busy machine kept the bot waiting, up to a bound."""

    def __init__(self, pid: int, seconds: float) -> None:
        self._pid = pid
        self._most_credit = 1 + seconds
        self._queued = _system.seconds_queued(pid)
        self._deadline = monotonic() + seconds

    def left(self) -> float:
        left = self._deadline - monotonic()
        if left > 0:
            return left
        credit = _system.seconds_queued(self._pid) - self._queued
        return left + min(max(credit, 0), self._most_credit)


def _become_bot(folder: Path, requests: int, answers: int, output: int) -> None:
    os.setsid()
    _system.die_with_parent()
    _system.adopt_orphans()
    for source, target in (requests, 0), (answers, 1), (output, 2):
        os.dup2(source, target)
    os.closerange(3, 1024)
    os.chdir(folder)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


class Process:
    """A forked child that gets requests on descriptor 0, answers on 1 and may chatter on 2.

    It is stopped between its turns, so that it cannot slow its opponent.
    """

    def __init__(
        self, family: _system.Family, folder: Path, memory: int, main: Callable[[], object]
    ) -> None:
        self._family = family
        self._memory = memory
        # The far end stays open here, to show whether the bot has begun to read.
        self._unread, self._requests = os.pipe()
        self._answers, answers = os.pipe()
        self._chatter, chatter = os.pipe()
        self._pid = os.fork()
        if self._pid == 0:
            try:
                _become_bot(folder, self._unread, answers, chatter)
                main()
            except BaseException:
                traceback.print_exc()
            finally:
                os._exit(1)
        os.close(answers)
        os.close(chatter)
        os.set_blocking(self._requests, False)
        self._poll = select.poll()
        for descriptor in self._answers, self._chatter:
            self._poll.register(descriptor, select.POLLIN)
        self._status: int | None = None
        self._next_census = monotonic() + _CENSUS_INTERVAL
        self._received = b""
        self._is_mute = False
        self.output = b""

    def send(self, text: str) -> None:
        """Give the bot its turn."""
        with suppress(BlockingIOError):  # one that never reads may still answer
            os.write(self._requests, text.encode())
        self._signal_group(signal.SIGCONT)

    def pause(self) -> None:
        """End the bot's turn."""
        self._signal_group(signal.SIGSTOP)

    def has_spoken(self) -> bool:
        """Ask whether there is more than blank lines after the last answer."""
        return bool(self._received.strip())

    def wait_until_reading(self, sent: int, seconds: float, late: str) -> None:
        """Wait until the bot has taken some of the bytes sent, or answers without doing so."""

        def has_begun() -> bool:
            unread = fcntl.ioctl(self._unread, termios.FIONREAD, bytes(4))
            return int.from_bytes(unread, sys.byteorder) < sent or self._has_line()

        self._wait(has_begun, seconds, late, _TICK / 10)

    def receive(self, seconds: float, late: str) -> bytes:
        """Wait for a line that is not blank, or raise a `Fault`. ``late`` words the timeout."""
        self._wait(self._has_line, seconds, late, _TICK)
        line, _, self._received = self._received.lstrip().partition(b"\n")
        return line

    def _has_line(self) -> bool:
        return b"\n" in self._received.lstrip()

    def _wait(self, is_done: Callable[[], bool], seconds: float, late: str, tick: float) -> None:
        clock = _Clock(self._pid, seconds)
        while True:
            # Both are sampled before the pipes are read, so that no answer given in time is missed.
            left, has_ended = clock.left(), self._has_ended()
            wait = 0 if has_ended or is_done() else min(tick / 10 if self._is_mute else tick, left)
            self._listen(wait)
            self._check_memory()
            self._check_flood()
            if is_done():
                return
            if has_ended:
                raise self._ending()
            if left <= 0:
                raise self._lateness(late)

    def _listen(self, seconds: float) -> None:
        for descriptor, _ in self._poll.poll(max(seconds, 0) * 1000):
            data = os.read(descriptor, _LONGEST_ANSWER)
            if not data:
                self._poll.unregister(descriptor)
            if descriptor == self._chatter:
                self.output = (self.output + data)[-_OUTPUT_KEPT:]
            elif len(self._received) <= _LONGEST_ANSWER:
                self._received += data
                self._is_mute = not data

    def rule_out_flood(self) -> None:
        """Listen a little longer to a bot that has said too much, to see whether it ever stops."""
        clock = _Clock(self._pid, _FLOOD_WATCH)
        while clock.left() > 0 and not self._is_mute:
            self._listen(_TICK)
            self._check_flood()

    def _check_flood(self) -> None:
        if len(self._received) > _LONGEST_ANSWER:
            raise Fault(Reason.FLOOD, "It wrote over 64 KiB where one move was expected.")

    def _check_memory(self) -> None:
        used = _system.peak_memory(self._pid)
        if monotonic() >= self._next_census:
            family = self._family.below(self._pid)
            # Shares are slow to work out, and peaks are a bound on them.
            if family and used + sum(map(_system.peak_memory, family)) > self._memory:
                used = max(used, sum(map(_system.memory_share, [self._pid, *family])))
            self._next_census = monotonic() + _CENSUS_INTERVAL
        if used > self._memory:
            limit = self._memory / MEBIBYTE
            raise Fault(Reason.MEMORY, f"It used more than its {limit:g} MiB of memory.")

    def _has_ended(self) -> bool:
        if self._status is None:
            pid, status = os.waitpid(self._pid, os.WNOHANG)
            if pid:
                self._status = os.waitstatus_to_exitcode(status)
        return self._status is not None

    def _ending(self) -> Fault:
        assert self._status is not None
        if self._status < 0:
            cause = signal.strsignal(-self._status)
            return Fault(Reason.CRASH, f"It was ended by signal {-self._status} ({cause}).")
        reason = Reason.CRASH if self._status and self.output.strip() else Reason.EXIT
        return Fault(reason, f"It exited with status {self._status} instead of moving.")

    def _lateness(self, late: str) -> Fault:
        if self._is_mute:
            late += " It had closed its output."
        elif self.has_spoken():
            late += " It had written part of a line, but no line end."
        return Fault(Reason.TIMEOUT, late)

    def hear_out(self, last_signal: signal.Signals | None = None) -> None:
        """Collect the rest of the output; with a signal, up to the end that it causes."""
        if last_signal is not None and not self._has_ended():
            os.kill(self._pid, last_signal)
            deadline = monotonic() + _LAST_WORDS
            while not self._has_ended() and monotonic() < deadline:
                self._listen(_TICK / 10)
        self._listen(0)

    def _signal_group(self, number: signal.Signals) -> None:
        # A bot that has only just been forked leads no group yet.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._pid, number)

    def kill(self) -> None:
        """End the bot and its process group. Children that left the group are the referee's job."""
        self._signal_group(signal.SIGKILL)
        if self._status is None:
            os.kill(self._pid, signal.SIGKILL)
            os.waitpid(self._pid, 0)
        for descriptor in self._unread, self._requests, self._answers, self._chatter:
            os.close(descriptor)
