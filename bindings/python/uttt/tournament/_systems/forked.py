"""A bot's process on POSIX: a fork of its referee, in a session of its own."""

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
from functools import cache
from time import monotonic

from ..._checks import MEBIBYTE
from .. import _python_bot
from .._records import Fault
from . import bubblewrap, started
from .census import Family
from .process import LONGEST_ANSWER, TICK, Launch, Process

_LAST_WORDS = 1.0  # seconds for a Python bot to print its stack
_BY_SIGNAL = 128  # and the signal's number, as bubblewrap's exit status
_PR_SET_PDEATHSIG = 1
_PR_SET_CHILD_SUBREAPER = 36


@cache
def _prctl() -> Callable[[int, int], object]:
    if sys.platform != "linux":
        return lambda option, value: None
    import ctypes

    prctl = ctypes.CDLL(None).prctl
    prctl.argtypes = [ctypes.c_int] + [ctypes.c_ulong] * 4
    return lambda option, value: prctl(option, value, 0, 0, 0)


def adopt_orphans() -> None:
    """On Linux, become the parent of each descendant that loses its own, to keep it in sight."""
    _prctl()(_PR_SET_CHILD_SUBREAPER, 1)


def die_with_parent() -> None:
    """On Linux, have the kernel kill this process when its parent ends."""
    _prctl()(_PR_SET_PDEATHSIG, signal.SIGKILL)


def kill_all(pids: list[int]) -> None:
    """Kill those of some processes that are still there."""
    for pid in pids:
        with suppress(ProcessLookupError, PermissionError):
            os.kill(pid, signal.SIGKILL)


def _limit_address_space(memory: int) -> None:
    """Make a wild request fail at once. The referee enforces the true limit, on memory in use."""
    limit = 2 * memory + 1024 * MEBIBYTE
    with suppress(ValueError, OSError):  # there is a lower one already
        resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))


def _be_the_bot(
    launch: Launch, command: list[str], requests: int, answers: int, output: int
) -> None:
    os.setsid()
    die_with_parent()
    adopt_orphans()
    for source, target in (requests, 0), (answers, 1), (output, 2):
        os.dup2(source, target)
    os.closerange(3, 1024)
    os.chdir(launch.bot.folder)
    if launch.bot.confinement:
        shared = bubblewrap.variables()
        os.environ.clear()
        os.environ.update(shared)
    os.environ.update(launch.environment)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if not launch.command:
        _limit_address_space(launch.job.settings.memory)
    if not command:
        return _python_bot.main(launch.bot, launch.job, launch.seed)
    for number in signal.SIGPIPE, signal.SIGXFSZ:  # which Python ignores
        signal.signal(number, signal.SIG_DFL)
    try:
        os.execve(command[0], command, os.environ)
    except OSError as error:
        print(launch.excuse(error.strerror), file=sys.stderr)


class Forked(Process):
    """Forking takes a millisecond, where starting Python takes fifty."""

    def __init__(self, family: Family, launch: Launch) -> None:
        command = self._command(launch)
        # The far end stays open here, to show whether the bot has begun to read.
        self._unread, self._requests = os.pipe()
        self._answers, answers = os.pipe()
        self._chatter, chatter = os.pipe()
        gate, self._gate = os.pipe()
        pid = os.fork()
        if pid == 0:
            try:
                os.close(self._gate)
                if os.read(gate, 1):  # its first turn has come
                    _be_the_bot(launch, command, self._unread, answers, chatter)
            except BaseException:
                traceback.print_exc()
            finally:
                os._exit(1)
        super().__init__(pid, launch.job.settings.memory, family)
        for descriptor in gate, answers, chatter:
            os.close(descriptor)
        os.set_blocking(self._requests, False)
        self._is_waiting = True
        self._poll = select.poll()
        for descriptor in self._answers, self._chatter:
            self._poll.register(descriptor, select.POLLIN)

    def _command(self, launch: Launch) -> list[str]:
        return launch.command

    def send(self, text: str) -> None:
        with suppress(BlockingIOError):  # one that never reads may still answer
            os.write(self._requests, text.encode())
        if self._is_waiting:
            self._is_waiting = False
            os.write(self._gate, b".")
        self._signal_group(signal.SIGCONT)

    def pause(self) -> None:
        self._signal_group(signal.SIGSTOP)

    def listen(self, seconds: float) -> None:
        for descriptor, _ in self._poll.poll(max(seconds, 0) * 1000):
            data = os.read(descriptor, LONGEST_ANSWER)
            if not data:
                self._poll.unregister(descriptor)
            self._hear(data, is_chatter=descriptor == self._chatter)

    def show_stack(self) -> None:
        if not self._has_ended():
            with suppress(ProcessLookupError):
                os.kill(self._bots_pid(), signal.SIGUSR1)
            deadline = monotonic() + _LAST_WORDS
            while not self._has_ended() and monotonic() < deadline:
                self.listen(TICK / 10)

    def kill(self) -> None:
        if sys.platform != "linux":  # where the referee cannot adopt those that left the group
            kill_all(self._family.below(self._pid))
        self._signal_group(signal.SIGKILL)
        if self._status is None:
            os.kill(self._pid, signal.SIGKILL)
            os.waitpid(self._pid, 0)
        for descriptor in self._unread, self._requests, self._answers, self._chatter, self._gate:
            os.close(descriptor)

    def _has_read(self, sent: int) -> bool:
        unread = fcntl.ioctl(self._unread, termios.FIONREAD, bytes(4))
        return int.from_bytes(unread, sys.byteorder) < sent

    def _has_ended(self) -> bool:
        if self._status is None:
            pid, status = os.waitpid(self._pid, os.WNOHANG)
            if pid:
                self._status = os.waitstatus_to_exitcode(status)
        return self._status is not None

    def _signal_group(self, number: signal.Signals) -> None:
        # A bot that has only just been forked leads no group yet.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._pid, number)


class _Confined(Forked):
    """The fork becomes bubblewrap. Below it is a process that reaps, and below that the bot."""

    def __init__(self, family: Family, launch: Launch) -> None:
        self._launch = launch
        self._inner = 0
        super().__init__(family, launch)

    def _command(self, launch: Launch) -> list[str]:
        assert launch.bot.confinement
        start = bubblewrap.command(launch.bot.confinement, launch.bot.folder)
        return start + (launch.command or started.command(launch))

    def _bots_pid(self) -> int:
        if not self._inner and len(below := self._family.below(self._pid)) > 1:
            self._inner = below[1]
        return self._inner or self._pid

    def _ending(self) -> Fault:
        assert self._status is not None
        if self._status - _BY_SIGNAL in signal.valid_signals():
            self._status = _BY_SIGNAL - self._status
        elif self.output.startswith(b"bwrap: execvp"):
            cause = self.output.decode(errors="replace").rpartition(": ")[2].strip()
            self.output = self._launch.excuse(cause).encode(errors="replace")
        return super()._ending()


def start(family: Family, launch: Launch) -> Process:
    """Make a bot's process, which waits for its first turn."""
    return (_Confined if launch.bot.confinement else Forked)(family, launch)
