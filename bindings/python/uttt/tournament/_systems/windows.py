"""Windows: the runner's threads are the referees, and each bot is held in a job object.

The system ends a job's processes when its last handle closes: so also if the runner is killed.
"""

from __future__ import annotations

import ctypes
import msvcrt
import os
import subprocess
import sys
import threading
from contextlib import suppress
from ctypes import wintypes
from functools import partial
from pathlib import Path
from queue import Empty, Queue, SimpleQueue
from time import monotonic, sleep
from typing import IO

import psutil

from .._job import Job
from .._players import in_processes
from .._records import Fault, Reason
from .._referee import perform
from . import environment, started
from .census import Family
from .process import LONGEST_ANSWER, TICK, Launch, Process

assert sys.platform == "win32"

HAS_PROCESSES = True

_CREATE_SUSPENDED = 0x4
_SET_QUOTA_AND_TERMINATE = 0x101
_PROCESS_LIST, _EXTENDED_LIMITS = 3, 9
_DIE_ON_EXCEPTION_AND_KILL_ON_CLOSE = 0x2400
_MOST_PROCESSES = 1024
_CHUNKS_QUEUED = 16
_SECONDS_TO_END = 5.0
_SECONDS_TO_DRAIN = 0.25

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE


class _Limits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are used."""

    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("working_set", ctypes.c_size_t * 2),
        ("processes", wintypes.DWORD),
        ("affinity", ctypes.c_size_t),
        ("classes", wintypes.DWORD * 2),
        ("input_and_output", ctypes.c_uint64 * 6),
        ("memory", ctypes.c_size_t * 4),
    )


class _ProcessList(ctypes.Structure):
    """JOBOBJECT_BASIC_PROCESS_ID_LIST."""

    _fields_ = (
        ("assigned", wintypes.DWORD),
        ("listed", wintypes.DWORD),
        ("pids", ctypes.c_size_t * _MOST_PROCESSES),
    )


def _checked(result: int | None) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result


class _JobObject(Family):
    """A process and all that it starts, orphans too."""

    def __init__(self) -> None:
        self._handle = wintypes.HANDLE(_checked(_kernel.CreateJobObjectW(None, None)))
        limits = _Limits(flags=_DIE_ON_EXCEPTION_AND_KILL_ON_CLOSE)
        size = ctypes.sizeof(limits)
        _checked(
            _kernel.SetInformationJobObject(
                self._handle, _EXTENDED_LIMITS, ctypes.byref(limits), size
            )
        )

    def add(self, pid: int) -> None:
        process = wintypes.HANDLE(_checked(_kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, 0, pid)))
        try:
            _checked(_kernel.AssignProcessToJobObject(self._handle, process))
        finally:
            _kernel.CloseHandle(process)

    def members(self) -> list[int]:
        found = _ProcessList()
        size = ctypes.sizeof(found)
        _kernel.QueryInformationJobObject(
            self._handle, _PROCESS_LIST, ctypes.byref(found), size, None
        )
        return list(found.pids[: found.listed])

    def below(self, ancestor: int) -> list[int]:
        return [pid for pid in self.members() if pid != ancestor]

    def close(self) -> None:
        """End them all, and wait, since a file that is open cannot be replaced."""
        _kernel.TerminateJobObject(self._handle, 1)
        deadline = monotonic() + _SECONDS_TO_END
        while self.members() and monotonic() < deadline:
            sleep(TICK / 10)
        _kernel.CloseHandle(self._handle)


class _Spawned(Process):
    """Pipes cannot be polled here, so each has a thread."""

    def __init__(self, stop: threading.Event, launch: Launch) -> None:
        self._stop = stop
        self._launch = launch
        self._job = _JobObject()
        self._child: subprocess.Popen[bytes] | None = None
        self._paused: list[psutil.Process] = []
        self._requests: SimpleQueue[bytes | None] = SimpleQueue()
        self._heard: Queue[tuple[bytes, bool]] = Queue(_CHUNKS_QUEUED)
        self._was_read = threading.Event()
        self._open_pipes = 0
        super().__init__(0, launch.job.settings.memory, self._job)

    def _start(self) -> None:
        launch, folder = self._launch, Path(self._launch.bot.folder)
        command = launch.command or started.command(launch)
        try:
            self._child = child = subprocess.Popen(
                command,
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                cwd=folder,
                env=environment() | launch.environment,
                creationflags=_CREATE_SUSPENDED | subprocess.CREATE_NO_WINDOW,
            )
        except OSError as error:
            if command[0] == sys.executable:
                raise
            raise Fault(Reason.CRASH, launch.excuse(error.strerror)) from None
        self._pid, self._open_pipes = child.pid, 2
        self._job.add(child.pid)
        self._paused = [psutil.Process(child.pid)]
        threading.Thread(target=self._write, args=[child.stdin], daemon=True).start()
        for arguments in (child.stdout, False), (child.stderr, True):
            threading.Thread(target=self._read, args=arguments, daemon=True).start()

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            for request in iter(self._requests.get, None):
                pipe.write(request)
                if self._launch.command and not self._was_read.is_set():
                    os.fsync(pipe.fileno())  # which for a pipe waits until it has been read
                    self._was_read.set()

    def _read(self, pipe: IO[bytes], is_chatter: bool) -> None:
        with suppress(OSError), pipe:
            while data := pipe.read(LONGEST_ANSWER):
                self._heard.put((data, is_chatter))
        self._heard.put((b"", is_chatter))

    def send(self, text: str) -> None:
        if self._child is None:
            self._start()
        if text:
            self._requests.put(text.encode())
        while self._paused:
            with suppress(psutil.Error):
                self._paused.pop().resume()

    def pause(self) -> None:
        for pid in self._job.members():
            with suppress(psutil.Error):
                process = psutil.Process(pid)
                process.suspend()
                self._paused.append(process)

    def _take(self, seconds: float) -> None:
        with suppress(Empty):
            for _ in range(_CHUNKS_QUEUED):
                data, is_chatter = self._heard.get(timeout=max(seconds, 0))
                self._open_pipes -= not data
                self._hear(data, is_chatter)
                seconds = 0

    def _drain(self, seconds: float) -> None:
        deadline = monotonic() + seconds
        while self._open_pipes and monotonic() < deadline:
            self._take(TICK)

    def listen(self, seconds: float) -> None:
        if self._stop.is_set():
            raise ChildProcessError("the tournament has been stopped")
        self._take(seconds)

    def show_stack(self) -> None:
        """There is no signal to ask with."""

    def kill(self) -> None:
        self._job.close()
        self._requests.put(None)
        if self._child is not None:
            self._child.kill()
            self._child.wait()
        self._drain(_SECONDS_TO_END)

    def _has_read(self, sent: int) -> bool:
        return self._was_read.is_set()

    def _has_ended(self) -> bool:
        if self._status is None and self._child and self._child.poll() is not None:
            self._status = self._child.returncode
            self._drain(_SECONDS_TO_DRAIN)
        return self._status is not None


def lock_file(file: IO[bytes]) -> None:
    """Lock the file's first byte."""
    msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)


class Referees:
    """Does each job in the thread that asks."""

    def __init__(self, stage: Path) -> None:
        self._stop = threading.Event()

    def play(self, job: Job) -> str:
        """Do a job and return its record."""
        return perform(job, in_processes(partial(_Spawned, self._stop)))

    def close(self) -> None:
        """Break off each game when a bot's process next has its turn."""
        self._stop.set()
