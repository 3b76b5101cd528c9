"""The files that a bot is given: all in its folder but the other bots."""

from __future__ import annotations

import os
import sys
import tempfile
from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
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
    if os.path.isdir(path) and not is_own_file(path.name):
        is_environment = any(os.path.exists(path / sign) for sign in ("pyvenv.cfg", "conda-meta"))
        return is_environment or (holds_results(path) and all(map(is_own_file, os.listdir(path))))
    return is_own_file(path.name) and holds_results(path.parent)


def leaves(link: Path, folder: Path, withheld: Collection[Path] = ()) -> bool:
    """Ask whether a link leads out of a folder, or to something there that is withheld."""
    target, home = Path(os.path.realpath(link)), folder.resolve()
    if not target.is_relative_to(home):
        return True
    inside = target.relative_to(home)
    return any(folder / part in withheld for part in (inside, *inside.parents[:-1]))


def running_script() -> Path:
    """Get the path of the program that runs the tournament."""
    return Path(os.path.abspath(getattr(sys.modules.get("__main__"), "__file__", None) or ""))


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
    notes: list[str]


def _walk(
    top: Path, withheld: Collection[Path], most: int, left_out: dict[str, list[str]]
) -> Iterator[tuple[str, Path]]:
    """List a folder from the top down, as far as a number of names. ``left_out`` is by reason."""
    is_shallow = _is_common_ground(top)
    waiting = deque([top])
    while waiting:
        folder = waiting.popleft()
        for path in sorted(folder.iterdir()):
            name = path.relative_to(top).as_posix()
            if path in withheld or (is_shallow and name.startswith(".")):
                continue
            if not os.access(path, os.R_OK):
                left_out["they cannot be read"].append(name)
            elif is_litter(path):
                continue
            elif path.is_symlink() and leaves(path, top, withheld):
                left_out["a link is followed only to the bot's own files"].append(name)
            elif most <= 0:
                left_out[f"the limit is {FILES_FOR_EACH_BOT:,} files for each bot"].append(name)
            elif path.is_dir() and is_shallow:
                left_out["in a home or temporary folder, a bot gets no other folders"].append(name)
            elif path.is_file() or not folder.resolve().is_relative_to(path.resolve()):
                most -= 1
                waiting += [path] * path.is_dir()
                yield name, path


def gather(folder: Path, bots: int, withheld: Collection[Path], store: Store) -> Gathered:
    """Read a folder for some bots. Each note follows the words "The bots in FOLDER do not get"."""
    left_out: dict[str, list[str]] = defaultdict(list)
    paths = dict(_walk(folder, withheld, bots * FILES_FOR_EACH_BOT, left_out))
    sizes = {name: path.stat().st_size for name, path in paths.items() if path.is_file()}
    room, files = bots * BYTES_FOR_EACH_BOT, {}
    for name, size in sorted(sizes.items(), key=lambda item: item[1]):
        if size > min(room, BYTES_FOR_EACH_BOT):
            reason = f"the size limit is {BYTES_FOR_EACH_BOT / MEBIBYTE:g} MiB for each bot"
            left_out[reason].insert(0, f"{name} ({size / MEBIBYTE:,.0f} MiB)")
        else:
            room -= size
            files[name] = store.add_path(paths[name])
    script = running_script()
    digests = {
        name: file.digest
        for name, file in sorted(files.items())
        if file.size and not name.endswith(_RESTLESS) and paths[name] != script
    }
    notes = [f"{listed(names)}: {reason}." for reason, names in left_out.items()]
    folders = (name for name, path in paths.items() if path.is_dir())
    return Gathered(contents_of(files, folders), digests, notes)
