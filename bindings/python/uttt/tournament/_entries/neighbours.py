"""Giving each bot its folder: as it is now, or as it was when the bot first played."""

from __future__ import annotations

import os
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from .._folder import Entrant
from .._job import Contents
from .._stage import Store
from .contents import Gathered, contents_of, gather
from .sources import Source, is_library
from .survey import Student, Survey


@dataclass
class Recalled:
    """The files that a bot had, and how its folder differs from them now."""

    contents: Contents
    changed: list[str]
    added: list[str]


class Neighbours:
    """Reads each folder that has a bot in it, once."""

    def __init__(self, students: list[Student], survey: Survey, store: Store) -> None:
        self._store = store
        self._withheld = survey.withheld | {survey.locate(each.submission) for each in students}
        self._recalled: dict[tuple[Path, int], Recalled] = {}
        self._notes = survey.notes
        folders: dict[Path, dict[Source, Path]] = defaultdict(dict)
        for student in students:
            if student.source:
                folders[student.source.path.parent][student.source] = student.path
                self._withheld.add(student.source.path)
        self.now = {folder: self._gather(folder, bots) for folder, bots in folders.items()}

    def _gather(self, folder: Path, bots: dict[Source, Path]) -> Gathered:
        names, first = {bot.path.name for bot in bots}, next(iter(bots.values()))
        for bot, shown in bots.items():
            for name in sorted(bot.uses & names):
                if not is_library(Path(name).stem):
                    self._notes.append(f"{shown} uses {name}, but does not get another bot.")
        # A classmate's numpy.py must not take NumPy's place, also if it is not entered.
        modules = set(folder.glob("*.py")) - self._withheld if len(bots) > 1 else set()
        hiding = sorted(path for path in modules if is_library(path.stem))
        self._withheld.update(hiding)
        gathered = gather(folder, len(bots), self._withheld, self._store)
        gathered.notes += (f"{path.name}: it would hide the library." for path in hiding)
        who = f"The bots in {first.parent} do" if len(bots) > 1 else f"{first} does"
        self._notes += (f"{who} not get {note}" for note in gathered.notes)
        return gathered

    def then(self, source: Source, entrant: Entrant) -> Recalled:
        """Get what a bot that has played is given, so that all its games are one bot's."""
        folder = source.path.parent
        if entrant.neighbours is None:
            digests = {n: digest for n, digest in entrant.files.items() if n != source.path.name}
            return self._recall(folder, digests, may_lose_bots=False)
        key = folder, id(entrant.neighbours)
        if key not in self._recalled:
            self._recalled[key] = self._recall(folder, entrant.neighbours, may_lose_bots=True)
        return self._recalled[key]

    def _recall(self, folder: Path, digests: dict[str, str], may_lose_bots: bool) -> Recalled:
        now = self.now[folder]
        files = {name: file for name, file in now.contents.files.items() if name not in now.digests}
        changed = []
        for name, digest in digests.items():
            path = Path(os.path.normpath(folder / name))
            is_there = path.is_relative_to(folder) and path.is_file()
            if is_there and (file := self._store.add_path(path)).digest == digest:
                files[name] = file
            elif not (may_lose_bots and path in self._withheld):  # a late entry, since mended
                changed.append(name)
        added = [name for name in now.digests if name not in digests]
        return Recalled(contents_of(files, now.contents.folders), changed, added)
