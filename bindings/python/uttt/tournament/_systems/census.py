"""What the system tells about processes.

Linux is asked directly, since psutil knows neither peaks nor waiting times there, and would be
copied into every bot. Other systems are asked through psutil.
"""

from __future__ import annotations

import os
import sys
from contextlib import suppress

HAS_PROC = sys.platform == "linux"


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


def _memory_by_psutil(pid: int) -> int:
    import psutil

    with suppress(psutil.Error):
        memory = psutil.Process(pid).memory_info()
        return int(getattr(memory, "peak_wset", memory.rss))
    return 0


def _descendants_by_psutil(pid: int) -> list[int]:
    import psutil

    with suppress(psutil.Error):
        return [child.pid for child in psutil.Process(pid).children(recursive=True)]
    return []


def peak_memory(pid: int) -> int:
    """Get the most bytes that a process has had resident; if that is unknown, what it has now."""
    return _size(pid, "status", b"VmHWM:") if HAS_PROC else _memory_by_psutil(pid)


def memory_share(pid: int) -> int:
    """Get the bytes that a process has resident, with shared pages divided if that can be done."""
    return _size(pid, "smaps_rollup", b"Pss:") if HAS_PROC else _memory_by_psutil(pid)


def seconds_queued(pid: int) -> float:
    """Get the time for which a process has been ready to run, but had no processor."""
    figures = _read(pid, "schedstat").split() if HAS_PROC else []
    return int(figures[1]) / 1e9 if figures else 0.0


class Family:
    """The descendants of this process. It remembers who is not one, so that looking is cheap."""

    def __init__(self) -> None:
        self._strangers: set[int] = set()

    def below(self, ancestor: int) -> list[int]:
        """List the descendants of this process, or of one of those."""
        if not HAS_PROC:
            return _descendants_by_psutil(ancestor)
        living = {int(name) for name in os.listdir("/proc") if name.isdigit()}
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
