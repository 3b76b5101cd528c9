"""Giving each bot its folder: as it is now, or as it was when the bot first played."""

from __future__ import annotations

import os
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from .._folder import Entrant
from .._job import Contents, Kind
from .._stage import Stage
from .contents import Gathered, contents_of, gather, listed
from .entry import Entry
from .sources import Source, is_library
from .survey import Survey, running_script


@dataclass
class Recalled:
    """The files that a bot had, and how its folder differs from them now."""

    contents: Contents
    changed: list[str]
    added: list[str]


class Neighbours:
    """Reads each folder that has a bot in it, once."""

    def __init__(
        self, entries: list[Entry], survey: Survey, stage: Stage, out: Path | None
    ) -> None:
        self._survey = survey
        self._store = stage.store
        self._bots: dict[Path, list[Source]] = defaultdict(list)
        for entry in entries:
            if entry.source:
                self._bots[entry.source.path.parent].append(entry.source)
        self._entered = {source.path for sources in self._bots.values() for source in sources}
        self._withheld = self._entered | survey.archives | {stage.folder, *filter(None, [out])}
        self._recalled: dict[tuple[Path, int], Recalled] = {}
        self._said: set[str] = set()
        self.notes: list[str] = []
        self._gathered = {folder: self._gather(folder) for folder in self._bots}

    def _say(self, folder: Path, words: str) -> None:
        sources, shown = self._bots[folder], self._survey.shown
        who = f"{shown(sources[0].path)} does" if len(sources) == 1 else None
        note = f"{who or f'The bots in {shown(folder)} do'} not get {words}"
        if note not in self._said:
            self._said.add(note)
            self.notes.append(note)

    def _gather(self, folder: Path) -> Gathered:
        self._withhold_false_libraries(folder)
        for source in self._bots[folder]:
            for name in sorted(source.imports - {source.path.stem}):
                if folder / f"{name}.py" in self._entered and not is_library(name):
                    shown = self._survey.shown(source.path)
                    self.notes.append(f"{shown} imports {name}.py, but does not get another bot.")
        count = len(self._bots[folder])
        gathered = gather(folder, count, self._withheld, running_script(), self._store)
        for note in gathered.notes:
            self._say(folder, note)
        return gathered

    def _withhold_false_libraries(self, folder: Path) -> None:
        """Keep a classmate's numpy.py from taking NumPy's place, also if it is not entered."""
        listing, is_shared = self._survey.listing(folder), len(self._bots[folder]) > 1
        for source in listing.sources.values():
            path = source.path
            if path.suffix != ".py" or path in self._entered or not is_library(path.stem):
                continue
            if not listing.is_helper(source):
                if is_shared or Kind.PYTHON in source.kinds:
                    self._withheld.add(path)
                    self._say(folder, f"{path.name}: it would hide the library of that name.")
            elif is_shared:
                self.notes.append(
                    f"{self._survey.shown(path)} hides the library of that name from every bot "
                    "in its folder."
                )

    def now(self, source: Source) -> Gathered:
        """Get what a new bot is given."""
        return self._gathered[source.path.parent]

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
        now = self._gathered[folder]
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

    def note_additions(self, added: dict[Path, set[str]]) -> None:
        """Say which files have come to each folder since its bots began to play."""
        for folder, names in added.items():
            self.notes.append(
                f"The bots in {self._survey.shown(folder)} that have played go on with the files "
                f"that they had, without {listed(sorted(names))}. A new folder for the results "
                "would give them those."
            )
