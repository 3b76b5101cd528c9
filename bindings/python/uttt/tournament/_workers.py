"""What an executor's workers run: they start referees and pass jobs to them."""

from __future__ import annotations

import os
import pickle
import site
import socket
import subprocess
import sys
import threading
from contextlib import closing, suppress
from pathlib import Path

from ._job import Job

_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__package__}._referee import main; main()"

# Games already fill the cores, and each idle thread of a numerical library reserves memory.
_THREAD_POOLS = ("OMP", "OPENBLAS", "MKL", "NUMEXPR", "NUMBA")


def module_path() -> list[str]:
    """Get ``sys.path`` in a form that means the same in another working folder."""
    return [os.path.abspath(folder) for folder in sys.path if isinstance(folder, str)]


def _environment(package_home: str) -> dict[str, str]:
    environment = {
        **os.environ,
        **{f"{pool}_NUM_THREADS": "1" for pool in _THREAD_POOLS},
        "PYTHONHASHSEED": "0",
        "PYTHONIOENCODING": "utf-8:backslashreplace",
        "PYTHONUNBUFFERED": "1",
    }
    # For a program that starts a Python of its own.
    path = list(filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep)))
    if package_home not in site.getsitepackages():
        path.append(package_home)
    environment["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, path))
    return environment


class _Referee:
    """The near end of a referee, which ends when its socket does: so also if we are killed."""

    def __init__(self) -> None:
        package_home = str(Path(__file__).absolute().parents[2])
        self._socket, far_end = socket.socketpair()
        self._socket.settimeout(None)
        with far_end:
            # In a session of its own, it survives a signal to our group, and can clear up.
            self._process = subprocess.Popen(
                [sys.executable, "-c", _START, *module_path(), package_home],
                stdin=far_end.fileno(),
                stdout=subprocess.DEVNULL,
                env=_environment(package_home),
                start_new_session=True,
            )

    def play(self, job: Job) -> str:
        try:
            self._socket.sendall(pickle.dumps(job))
            with self._socket.makefile("rb") as stream:
                answer: str | OSError = pickle.load(stream)
        except (EOFError, pickle.UnpicklingError, ConnectionError):
            game = f"{job.x.name} against {job.o.name}"
            raise ChildProcessError(f"the referee of {game} was killed, or failed") from None
        if isinstance(answer, OSError):
            raise answer
        return answer

    def close(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._process.wait()
        self._socket.close()


def play(job: Job) -> str:
    """Play a game and return its record, leaving nothing behind on the worker."""
    with closing(_Referee()) as referee:
        return referee.play(job)


class Referees:
    """One referee for each of this process's threads, kept from game to game."""

    def __init__(self) -> None:
        self._referees: dict[int, _Referee] = {}
        self._lock = threading.Lock()
        self._is_closed = False

    def play(self, job: Job) -> str:
        """Play a game and return its record."""
        thread = threading.get_ident()
        with self._lock:
            if self._is_closed:
                raise ChildProcessError("the tournament has been stopped")
            if thread not in self._referees:
                self._referees[thread] = _Referee()
        return self._referees[thread].play(job)

    def close(self) -> None:
        """Break off all games, and wait until their processes have gone."""
        with self._lock:
            self._is_closed = True
        for referee in self._referees.values():
            referee.close()
