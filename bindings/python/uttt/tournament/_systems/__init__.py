"""Starting, limiting and ending bots, with one module for each kind of system.

Each module has a `Referees` class, and a `lock_file` function that raises `BlockingIOError` or
`PermissionError` if another process holds the lock.
"""

from __future__ import annotations

import os
import site
import sys
from importlib import import_module
from pathlib import Path
from typing import IO, Protocol, cast

from .._job import Job

NAME = {"win32": "windows", "emscripten": "in_process", "wasi": "in_process"}.get(
    sys.platform, "posix"
)

_PACKAGE_HOME = str(Path(__file__).absolute().parents[3])

# Games already fill the cores, and each idle thread of a numerical library reserves memory.
_THREAD_POOLS = ("OMP", "OPENBLAS", "MKL", "NUMEXPR", "NUMBA")


class Referees(Protocol):
    """Does jobs, one at a time for each thread that calls."""

    def __init__(self, stage: Path) -> None:
        """``stage`` is a folder to remove if this process is killed."""

    def play(self, job: Job) -> str:
        """Do a job whose bots have their folders. None of their processes outlives the call."""

    def close(self) -> None:
        """Break off all jobs."""


class System(Protocol):
    """What each module supplies."""

    HAS_PROCESSES: bool
    Referees: type[Referees]

    def lock_file(self, file: IO[bytes]) -> None:
        """Hold a file until it is closed or this process ends."""


def system() -> System:
    """Get this system's module."""
    return cast(System, import_module(f".{NAME}", __name__))


def module_path() -> list[str]:
    """Get ``sys.path`` in a form that means the same in another working folder.

    The folder that Python was started in comes last, since it may hold a student's numpy.py.
    """
    script = getattr(sys.modules.get("__main__"), "__file__", None) or "script"
    own = {os.getcwd(), os.path.dirname(os.path.realpath(script))} - {_PACKAGE_HOME}
    folders = [os.path.abspath(folder) for folder in sys.path if isinstance(folder, str)]
    return sorted(folders, key=own.__contains__)


def python_path() -> list[str]:
    """Get the PYTHONPATH for a program that starts a Python of its own."""
    path = list(filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep)))
    if _PACKAGE_HOME not in (*site.getsitepackages(), *path):
        path.append(_PACKAGE_HOME)
    return list(map(os.path.abspath, path))


def environment() -> dict[str, str]:
    """Get the environment that all bots share."""
    return {
        **os.environ,
        **{f"{pool}_NUM_THREADS": "1" for pool in _THREAD_POOLS},
        "PYTHONHASHSEED": "0",
        "PYTHONIOENCODING": "utf-8:backslashreplace",
        "PYTHONUNBUFFERED": "1",
        "PYTHONPATH": os.pathsep.join(python_path()),
    }


def python_command(module: str, argument: str) -> list[str]:
    """Make the command that calls ``main(argument)`` of a module here, in a Python like this."""
    code = f"import sys; sys.path[:] = sys.argv[2:]; from {__name__}.{module} import main"
    return [
        sys.executable,
        "-c",
        f"{code}; main(sys.argv[1])",
        argument,
        *module_path(),
        _PACKAGE_HOME,
    ]
