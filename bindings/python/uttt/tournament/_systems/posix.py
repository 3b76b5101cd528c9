"""Linux, macOS and the like: each thread passes its jobs to a referee in a process of its own."""

from __future__ import annotations

import fcntl
import json
import os
import pickle
import socket
import subprocess
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO

from .._job import Job
from . import environment, python_command

HAS_PROCESSES = True


def lock_file(file: IO[bytes]) -> None:
    """Take a lock that is not passed to children."""
    fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


class _Referee:
    """The near end of a referee, which ends when its lifeline does: so also if we are killed."""

    def __init__(self, stage: Path) -> None:
        self._socket, far_end = socket.socketpair()
        self._socket.settimeout(None)
        lifeline, self._lifeline = os.pipe()
        try:
            # In a session of its own, it survives a signal to our group, and can clear up.
            self._process = subprocess.Popen(
                python_command("keeper", json.dumps([lifeline, str(stage)])),
                stdin=far_end.fileno(),
                stdout=subprocess.DEVNULL,
                pass_fds=[lifeline],
                env=environment(),
                start_new_session=True,
            )
        finally:
            far_end.close()
            os.close(lifeline)

    def play(self, job: Job) -> str:
        try:
            self._socket.sendall(pickle.dumps(job))
            with self._socket.makefile("rb") as stream:
                answer: str | OSError = pickle.load(stream)
        except (EOFError, pickle.UnpicklingError, ConnectionError):
            raise ChildProcessError(f"the referee of {job} was killed, or failed") from None
        if isinstance(answer, OSError):
            raise answer
        return answer

    def close(self) -> None:
        with suppress(OSError):
            os.write(self._lifeline, b".")
        os.close(self._lifeline)
        self._process.wait()
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._socket.close()


class Referees:
    """One referee for each of this process's threads, kept from game to game."""

    def __init__(self, stage: Path) -> None:
        self._stage = stage
        self._referees: dict[int, _Referee] = {}
        self._lock = threading.Lock()
        self._is_closed = False

    def play(self, job: Job) -> str:
        """Do a job and return its record."""
        thread = threading.get_ident()
        with self._lock:
            if self._is_closed:
                raise ChildProcessError("the tournament has been stopped")
            if thread not in self._referees:
                self._referees[thread] = _Referee(self._stage)
        return self._referees[thread].play(job)

    def close(self) -> None:
        """Break off all games, and wait until their processes have gone."""
        with self._lock:
            self._is_closed = True
        for referee in self._referees.values():
            referee.close()
