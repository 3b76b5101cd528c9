"""The files that a bot is given: all in its folder but the other bots."""

from __future__ import annotations

import os
import tempfile
from collections import deque
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from ..._checks import MEBIBYTE
from .._folder import holds_results, is_own_file
from .._job import Contents, File
from .._stage import Store

BYTES_FOR_EACH_BOT = 256 * MEBIBYTE
FILES_FOR_EACH_BOT = 10_000

_LITTER = {
    *(".git", ".hg", ".svn", ".idea", ".vscode", ".ipynb_checkpoints"),
    *("__pycache__", ".mypy_cache", ".pytest_cache", ".ruff_cache"),
    *("__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"),
}
# These change by themselves while an instructor works, so they are no part of a bot's identity.
_RESTLESS = (".ipynb", ".log", ".swp", "nohup.out")
_MOST_LISTED = 8


def listed(names: Iterable[object]) -> str:
    """Write a list of files that may be long."""
    words = list(map(str, names))
    rest = len(words) - _MOST_LISTED
    return ", ".join(words[:_MOST_LISTED]) + (f" and {rest:,} more" if rest > 0 else "")


def is_litter(path: Path) -> bool:
    """Ask whether a tool left this: a cache, a virtual environment, or a tournament's results."""
    if path.name in _LITTER or path.name.startswith("._"):
        return True
    if os.path.isdir(path):
        is_environment = any(os.path.exists(path / sign) for sign in ("pyvenv.cfg", "conda-meta"))
        return is_environment or (holds_results(path) and all(map(is_own_file, os.listdir(path))))
    return is_own_file(path.name) and holds_results(path.parent)


def _is_common_ground(folder: Path) -> bool:
    """Ask whether a folder is the home or the temporary one, or holds one of those."""
    places = Path(os.path.expanduser("~")), Path(tempfile.gettempdir())
    return any(place.resolve().is_relative_to(folder.resolve()) for place in places)


def contents_of(files: dict[str, File], folders: Iterable[str] = ()) -> Contents:
    """Add the folders that some files are in, with each after the one that holds it."""
    parents = {str(parent) for name in files for parent in PurePosixPath(name).parents[:-1]}
    return Contents(files, tuple(sorted(parents.union(folders))))


@dataclass
class Gathered:
    """A folder as its bots get it. ``digests`` has the files by which a change is noticed."""

    contents: Contents
    digests: dict[str, str]
    notes: list[str] = field(default_factory=list)


class _Walk:
    """Lists a folder from the top down, as far as a number of names."""

    def __init__(self, top: Path, withheld: Collection[Path], most: int) -> None:
        self.sizes: dict[str, int] = {}
        self.folders: list[str] = []
        self.unreadable: list[str] = []
        self.unvisited: list[str] = []
        self.too_many: list[str] = []
        is_shallow = _is_common_ground(top)
        waiting = deque([top])
        while waiting:
            folder = waiting.popleft()
            for path in sorted(folder.iterdir()):
                name = path.relative_to(top).as_posix()
                if path in withheld or (is_shallow and name.startswith(".")):
                    continue
                if not os.access(path, os.R_OK):
                    self.unreadable.append(name)
                elif is_litter(path):
                    continue
                elif len(self.sizes) + len(self.folders) >= most:
                    self.too_many.append(name)
                elif path.is_file():
                    self.sizes[name] = path.stat().st_size
                elif path.is_dir() and is_shallow:
                    self.unvisited.append(name)
                elif path.is_dir() and not folder.resolve().is_relative_to(path.resolve()):
                    self.folders.append(name)
                    waiting.append(path)


def gather(
    folder: Path, bots: int, withheld: Collection[Path], script: str, store: Store
) -> Gathered:
    """Read a folder for some bots. Each note follows the words "The bots in FOLDER do not get"."""
    walk = _Walk(folder, withheld, bots * FILES_FOR_EACH_BOT)
    room = bots * BYTES_FOR_EACH_BOT
    files = {}
    too_large: list[str] = []
    for name, size in sorted(walk.sizes.items(), key=lambda item: item[1]):
        if size > min(room, BYTES_FOR_EACH_BOT):
            too_large.insert(0, f"{name} ({size / MEBIBYTE:,.0f} MiB)")
        else:
            room -= size
            files[name] = store.add_path(folder / name)
    digests = {
        name: file.digest
        for name, file in sorted(files.items())
        if file.size
        and not name.endswith(_RESTLESS)
        and not (name.endswith(".py") and os.path.realpath(folder / name) == script)
    }
    reasons = {
        f"the size limit is {BYTES_FOR_EACH_BOT / MEBIBYTE:g} MiB for each bot": too_large,
        f"the limit is {FILES_FOR_EACH_BOT:,} files for each bot": walk.too_many,
        "they cannot be read": walk.unreadable,
        "in a home or temporary folder, a bot gets no other folders": walk.unvisited,
    }
    notes = [f"{listed(names)}: {reason}." for reason, names in reasons.items() if names]
    return Gathered(contents_of(files, walk.folders), digests, notes)
