"""Confining a bot on Linux, to its own files, the Python and the system's programs."""

from __future__ import annotations

import glob
import os
import shutil
import site
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from .._job import Confinement
from . import environment, module_path

HOME = "/uttt"
"""Where a bot finds the folder above its own. It is the same in each game, so a path keeps."""

_ISOLATION = ("--unshare-all", "--die-with-parent", "--cap-drop", "ALL")
_BLANKS = ("--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp")
_SYSTEM = (
    *("/usr", "/usr/*", "/bin", "/sbin", "/lib*", "/nix/store", "/sys/devices/system/cpu"),
    *("/etc/alternatives", "/etc/ld.so.*", "/etc/ld-musl*", "/etc/localtime", "/etc/passwd"),
    *("/etc/java*", "/etc/fonts", "/etc/matplotlibrc", "/etc/python*", "/etc/R", "/etc/mono"),
)
_IN_A_PREFIX = ("bin", "lib", "lib64", "pyvenv.cfg")
# Any other variable may hold a password or a token.
_VARIABLES = ("PATH", "LANG", "TZ", "LD_LIBRARY_PATH", "JAVA_HOME")
_FAMILIES = ("PYTHON", "LC_")


def _real(path: str | Path) -> Path:
    return Path(os.path.realpath(path))


def _python(private: set[Path], scripts: str) -> Iterator[Path]:
    """List Python and its packages, but no folder of imports that holds what is private."""
    for prefix in sys.prefix, sys.base_prefix:
        yield from (Path(prefix, name) for name in _IN_A_PREFIX)
    yield Path(__file__).absolute().parents[2]
    above = {folder for path in private for folder in (path, *path.parents)} | {_real(scripts)}
    yield from (Path(folder) for folder in module_path() if _real(folder) not in above)


def _links_to_python() -> Iterator[Path]:
    path = Path(sys.executable)
    while path.is_symlink():
        yield path
        path = Path(os.path.normpath(path.parent / os.readlink(path)))
    yield path


@cache
def _mounts(confinement: Confinement, stage: str) -> list[str]:
    """Show what is needed or allowed, and blank out whatever is private inside that."""
    allowed = list(map(Path, confinement.allowed))
    private = set(map(_real, (stage, *confinement.private)))
    for place in map(_real, (os.path.expanduser("~"), os.curdir)):
        if not any(place.is_relative_to(_real(path)) for path in allowed):
            private.add(place)
    python = list(_python(private, confinement.scripts))
    shown = [*map(Path, (path for name in _SYSTEM for path in glob.glob(name))), *python, *allowed]
    if sys.pycache_prefix:
        shown += (Path(sys.pycache_prefix, *path.parts[1:]) for path in python)
    is_seen = {place: True for path in shown if path.exists() for place in (path, _real(path))}
    for path, real in [(path, _real(path)) for path in is_seen]:
        for place in private:
            if place.is_relative_to(real) and place.exists():
                is_seen.setdefault(path / place.relative_to(real), False)

    def is_in_sight(path: Path) -> bool:
        return next((is_seen[parent] for parent in path.parents if parent in is_seen), False)

    mounts: list[str | Path] = []
    for path in sorted(is_seen):
        if is_seen[path] and not is_in_sight(path):
            mounts += "--ro-bind", path, path
        elif not is_seen[path] and is_in_sight(path):
            mounts += ("--tmpfs", path) if path.is_dir() else ("--ro-bind", os.devnull, path)
    for path in _links_to_python():
        if not is_in_sight(path):
            target = ("--symlink", os.readlink(path)) if path.is_symlink() else ("--ro-bind", path)
            mounts += *target, path
    return list(map(str, mounts))


def command(confinement: Confinement, folder: str) -> list[str]:
    """Make the start of a command that runs in a bot's working folder, and may write only there."""
    own, name = os.path.split(folder)
    places = "--bind", own, HOME, "--chdir", f"{HOME}/{name}"
    mounts = _mounts(confinement, os.path.dirname(own))
    return [shutil.which("bwrap") or "bwrap", *_ISOLATION, *_BLANKS, *mounts, *places, "--"]


def variables() -> dict[str, str]:
    """Get the environment that confined bots share."""
    kept = {
        name: value
        for name, value in environment().items()
        if name in _VARIABLES or name.startswith(_FAMILIES) or name.endswith("_NUM_THREADS")
    }
    return kept | {"HOME": "/tmp", "PYTHONUSERBASE": site.getuserbase()}


@cache
def _trial(program: str) -> str:
    mounts = _mounts(Confinement(), HOME)
    start = [program, *_ISOLATION, *_BLANKS, *mounts, "--", sys.executable, "-c", ""]
    done = subprocess.run(start, stdin=subprocess.DEVNULL, capture_output=True, env=variables())
    said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    return (said or f"it exits with {done.returncode}") if done.returncode else ""


def obstacle() -> str:
    """Say why bots cannot be confined here, and what to do. Nothing if they can."""
    if sys.platform != "linux":
        return (
            "That needs Linux with bubblewrap installed, which may be in WSL or a virtual machine."
        )
    if not (program := shutil.which("bwrap")):
        return "Install the system's package bubblewrap, as by: sudo apt install bubblewrap"
    if said := _trial(program):
        return f"bubblewrap fails here ({said}). The system must allow it user namespaces."
    return ""
