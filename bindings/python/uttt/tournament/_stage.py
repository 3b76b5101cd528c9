"""The bots' files while a tournament runs.

Each is read once, into a store. Games are played in copies, which are mended and used again, so
that a bot's writes reach neither its author's files, nor its opponent, nor its next game.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import stat
import tempfile
import weakref
from collections import defaultdict
from collections.abc import Hashable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import IO

from .._checks import MEBIBYTE
from ._job import Bot, Contents, File, Job

# Every file is dated so, and a write shows however coarse the file system's clock is.
LONG_AGO = 10**9
_WORKING_FOLDER = "bot"


class Store:
    """Files, by the digest of their bytes."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._read: dict[Path, File] = {}

    def path(self, file: File) -> Path:
        """Get the place of a file's bytes."""
        return self.folder / file.digest

    def add(self, source: IO[bytes], is_executable: bool = False) -> File:
        """Keep the rest of a stream."""
        digest = hashlib.sha256()
        descriptor, draft = tempfile.mkstemp(dir=self.folder)
        with open(descriptor, "wb") as copy:
            while chunk := source.read(MEBIBYTE):
                digest.update(chunk)
                copy.write(chunk)
            file = File(digest.hexdigest(), copy.tell(), is_executable)
        os.replace(draft, self.path(file))
        return file

    def add_path(self, path: Path) -> File:
        """Keep a file, which is read only once however many bots it belongs to."""
        if path not in self._read:
            with path.open("rb") as source:
                self._read[path] = self.add(source, os.access(path, os.X_OK))
        return self._read[path]


def _stamp(path: str) -> tuple[int, ...]:
    """Get what changes when a file is written or replaced, or a folder's permissions are."""
    status = os.lstat(path)
    if stat.S_ISDIR(status.st_mode):
        return (status.st_mode,)
    return status.st_mode, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


class _Copy:
    """A working folder, inside one more that catches what a bot writes to its parent."""

    def __init__(self, parent: Path) -> None:
        self._root = tempfile.mkdtemp(dir=parent)
        self.folder = os.path.join(self._root, _WORKING_FOLDER)
        self._placed: dict[str, tuple[File | None, tuple[int, ...]]] = {}

    def mend(self, bot: Bot, store: Store) -> None:
        """Make it hold just a bot's files, copying only those that are missing or changed."""
        names: dict[str, File | None] = {**dict.fromkeys(bot.contents.folders), **bot.files()}
        missing: dict[str, File | None] = {self.folder: None}
        for name, file in names.items():
            missing[os.path.join(self.folder, *name.split("/"))] = file
        self._sweep(self._root, missing)
        for path, file in missing.items():
            if file is None:
                os.mkdir(path)
            else:
                shutil.copyfile(store.path(file), path)
                os.utime(path, (LONG_AGO, LONG_AGO))
                if file.is_executable:
                    os.chmod(path, 0o700)
            self._placed[path] = file, _stamp(path)

    def _sweep(self, folder: str, missing: dict[str, File | None]) -> None:
        """Strike what is intact off the list, and remove all else."""
        for name in os.listdir(folder):
            path = os.path.join(folder, name)
            stamp = _stamp(path)
            if path in missing and self._placed.get(path) == (missing[path], stamp):
                if missing.pop(path) is None:
                    self._sweep(path, missing)
            elif stat.S_ISDIR(stamp[0]):
                shutil.rmtree(path)
            else:
                os.unlink(path)


class Stage:
    """A temporary folder with a store, and as many copies of a folder as are in use at once."""

    def __init__(self, parent: Path | None = None) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="uttt-", dir=parent)).resolve()
        self.close = weakref.finalize(self, shutil.rmtree, self.folder, ignore_errors=True)
        self.store = Store(self.new_folder())
        self._idle: dict[Hashable, list[_Copy]] = defaultdict(list)

    def new_folder(self) -> Path:
        """Make a folder that lasts as long as the stage."""
        return Path(tempfile.mkdtemp(dir=self.folder))

    @contextmanager
    def lending(self, job: Job) -> Iterator[Job]:
        """Give each of a job's bots a working folder that no other has meanwhile."""
        with ExitStack() as stack:
            yield replace(job, bots=tuple(self._lend(bot, stack) for bot in job.bots))

    def _lend(self, bot: Bot, stack: ExitStack) -> Bot:
        if bot.file is None:
            return bot
        # The bots of a folder take turns in its copies, unless their own files are costly to swap.
        idle = self._idle[bot.contents.key, bot.file.size > MEBIBYTE and bot.file]
        copy = None
        with suppress(IndexError, OSError):  # none is idle, or its last bot left it past mending
            used = idle.pop()
            used.mend(bot, self.store)
            copy = used
        if copy is None:
            copy = _Copy(self.folder)
            copy.mend(bot, self.store)
        stack.callback(idle.append, copy)
        return replace(bot, contents=Contents(), folder=copy.folder)
