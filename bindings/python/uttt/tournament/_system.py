"""What Linux tells about processes. Elsewhere, these calls do nothing or report zero."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache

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
    """Become the parent of each descendant that loses its own, so that none gets out of sight."""
    _prctl()(_PR_SET_CHILD_SUBREAPER, 1)


def die_with_parent() -> None:
    """Have the kernel kill this process when its parent ends."""
    _prctl()(_PR_SET_PDEATHSIG, signal.SIGKILL)


def _read(pid: int, name: str) -> bytes:
    try:
        descriptor = os.open(f"/proc/{pid}/{name}", os.O_RDONLY)
        try:
            return os.read(descriptor, 8192)
        finally:
            os.close(descriptor)
    except OSError:
        return b""


def _size(pid: int, name: str, label: bytes) -> int:
    figure = _read(pid, name).partition(b"\n" + label)[2].split(None, 1)
    return int(figure[0]) * 1024 if figure else 0


def peak_memory(pid: int) -> int:
    """Get the most bytes that a process has had resident."""
    return _size(pid, "status", b"VmHWM:")


def memory_share(pid: int) -> int:
    """Get the bytes that a process has resident, with shared pages divided among their users."""
    return _size(pid, "smaps_rollup", b"Pss:")


def seconds_queued(pid: int) -> float:
    """Get the time for which a process has been ready to run, but had no processor."""
    figures = _read(pid, "schedstat").split()
    return int(figures[1]) / 1e9 if figures else 0.0


class Family:
    """The descendants of this process. It remembers who is not one, so that looking is cheap."""

    def __init__(self) -> None:
        self._strangers: set[int] = set()

    def below(self, ancestor: int) -> list[int]:
        """List the descendants of this process, or of one of those."""
        names = os.listdir("/proc") if sys.platform == "linux" else []
        living = {int(name) for name in names if name.isdigit()}
        children: dict[int, list[int]] = {}
        for pid in living - self._strangers:
            if fields := _read(pid, "stat").rpartition(b")")[2].split(None, 2):
                children.setdefault(int(fields[1]), []).append(pid)

        def descend(*roots: int) -> list[int]:
            found = list(roots)
            for pid in found:
                found += children.get(pid, ())
            return found[len(roots) :]

        # Only a known stranger's child is one: a process whose parent has just ended may be ours.
        ours = {os.getpid(), *descend(os.getpid())}
        self._strangers.update(descend(0, *self._strangers.intersection(children)))
        self._strangers &= living - ours
        return descend(ancestor)


def end_descendants() -> None:
    """Kill and reap all that is below this process, which must have called `adopt_orphans`."""
    with suppress(ChildProcessError):
        while True:
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
            for pid in Family().below(os.getpid()):
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
            os.waitpid(-1, 0)
