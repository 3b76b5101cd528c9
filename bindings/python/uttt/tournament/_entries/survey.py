"""Finding the bots in a folder or a zip."""

from __future__ import annotations

import os
import re
import sys
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from .._job import Kind
from .._stage import Stage
from .contents import is_litter, listed
from .sources import Source, is_library

_NOT_A_SUBMISSION = re.compile(r"(_.*|setup|conftest|test_.*|.*_test)\.py")
_MAIN_STEMS = ("run", "bot", "main")
_DOCUMENTS = (".md", ".pdf", ".docx", ".html")
_DEEPEST = 8  # folders and zips, one inside another


def running_script() -> str:
    """Get the real path of the program that runs the tournament."""
    return os.path.realpath(getattr(sys.modules.get("__main__"), "__file__", None) or "")


def is_zip(path: Path) -> bool:
    """Ask whether a path is that of a zip."""
    return path.suffix.lower() == ".zip" and path.is_file()


class Listing:
    """What is directly in a folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.paths = [
            path
            for path in sorted(folder.iterdir())
            if not path.name.startswith((".", "__")) and os.access(path, os.R_OK)
        ]
        self.sources = {path.name: Source(path) for path in self.paths if path.is_file()}

    @cached_property
    def importers(self) -> dict[str, list[Source]]:
        """The files that import each module, also by way of the folder's packages."""
        importers: dict[str, list[Source]] = {}
        sources = [source for source in self.sources.values() if source.is_python]
        while sources:
            source = sources.pop()
            for name in source.imports - {source.path.stem}:
                if name not in importers:
                    modules = (self.folder / name).rglob("*.py")
                    sources += (Source(path) for path in modules if path.is_file())
                importers.setdefault(name, []).append(source)
        return importers

    @cached_property
    def _run_by_scripts(self) -> set[str]:
        return {word for name, source in self.sources.items() for word in source.words - {name}}

    def is_helper(self, source: Source) -> bool:
        """Ask whether a script runs a file, or another imports it and not a library of its name."""
        if source.path.name in self._run_by_scripts:
            return True
        importers = self.importers.get(source.path.stem) if source.path.suffix == ".py" else None
        if importers and is_library(source.path.stem):
            return any(importer.uses(source) for importer in importers)
        return bool(importers)

    def bots(self) -> list[Source]:
        """List the bots. A broken one must show in the standings, so few files are ruled out."""
        script = running_script()

        def is_bot(source: Source) -> bool:
            if source.is_notebook or Kind.PYTHON in source.kinds:
                return bool(source.kinds)
            if not source.is_python:
                return bool(source.kinds) and not self.is_helper(source)
            return not (
                self.is_helper(source)
                or (source.has_only_classes and not source.kinds)
                or _NOT_A_SUBMISSION.fullmatch(source.path.name)
                or os.path.realpath(source.path) == script
            )

        return list(filter(is_bot, self.sources.values()))


@dataclass(frozen=True)
class Found:
    """A bot's file, its path as the user would write it, and the name that this suggests."""

    source: Source
    shown: Path
    name: str


class Survey:
    """Looks into folders and zips, each once, and keeps what the user should be told."""

    def __init__(self, stage: Stage, out: Path | None) -> None:
        self._stage = stage
        self._out = out
        self._listings: dict[Path, Listing] = {}
        self._unpacked: dict[Path, Path] = {}
        self._shown: dict[Path, Path] = {}
        self.archives: set[Path] = set()  # those that turned out to hold bots
        self.passed_over: list[Path] = []
        self.not_entered: list[Found] = []  # also the files that bots import
        self.notes: list[str] = []

    def listing(self, folder: Path) -> Listing:
        """List a folder, given by its absolute path."""
        if folder not in self._listings:
            self._listings[folder] = Listing(folder)
        return self._listings[folder]

    def shown(self, path: Path) -> Path:
        """Write a path as the user did. One in a zip starts with the zip's."""
        for start in (path, *path.parents):
            if start in self._shown:
                return self._shown[start] / path.relative_to(start)
        return path

    def file(self, given: Path) -> Found:
        """Take a file that the user has named."""
        path = Path(os.path.abspath(given))
        self._shown.setdefault(path.parent, given.parent)
        source = Source(path)
        if not path.is_file() or not (source.is_python or source.kinds):
            raise ValueError(
                f"{given} is neither a Python file nor an executable: compile it, "
                "or give it a #! line and run chmod +x on it"
            )
        return Found(source, given, path.stem)

    def collection(self, given: Path) -> list[Found]:
        """Find the bots in a folder or a zip that the user has named."""
        path = Path(os.path.abspath(given))
        self._shown.setdefault(path, given)
        folder = self._open(path)
        if is_zip(path) and self._is_one_students(self.listing(folder)):
            found = self._submission(path)
        else:
            found = self._collect(folder, is_zip(path))
        if not found:
            raise ValueError(f"{given} holds no Python file or executable that could be a bot")
        if is_zip(path):
            self.archives.add(path)
            if len(found) == 1 and found[0].name == found[0].source.path.stem:
                return [replace(found[0], name=path.stem)]
        return found

    def _open(self, path: Path) -> Path:
        if not is_zip(path):
            return path
        if path not in self._unpacked:
            from .archives import unpack

            folder, shown = self._stage.new_folder(), self.shown(path)
            try:
                problems = unpack(path, folder)
            except ValueError as error:
                raise ValueError(f"{shown} cannot be unpacked: {error}") from None
            self.notes += (f"Left out of {shown}: {problem}." for problem in problems)
            self._unpacked[path], self._shown[folder] = folder, shown
        return self._unpacked[path]

    def _containers(self, listing: Listing) -> list[Path]:
        """List the folders and zips that could be submissions, as a package could not."""
        return [
            path
            for path in listing.paths
            if (path.is_dir() or is_zip(path))
            and not (is_litter(path) or path == self._out or path.name == "node_modules")
            and path.name not in listing.importers
        ]

    def _found(self, source: Source) -> Found:
        return Found(source, self.shown(source.path), source.path.stem)

    def _is_one_students(self, listing: Listing) -> bool:
        bots = [source for source in listing.bots() if source.kinds]
        stems = [source.path.stem for source in bots if not listing.is_helper(source)]
        return len(stems) == 1 and stems[0] in _MAIN_STEMS

    def _unwrapped(self, listing: Listing) -> Listing:
        """Go down through any folders that only wrap a class's."""
        inner = listing
        wrappers: list[list[Path]] = []  # what else each holds
        while not inner.bots() and len(wrappers) < _DEEPEST:
            containers = self._containers(inner)
            if len(containers) != 1:
                break
            wrappers.append([path for path in inner.paths if path != containers[0]])
            inner = self.listing(self._open(containers[0]))
        if self._is_one_students(inner) or len(inner.bots()) + len(self._containers(inner)) < 2:
            return listing
        self.passed_over += (path for others in wrappers for path in others)
        return inner

    def _collect(self, folder: Path, is_unpacked: bool) -> list[Found]:
        """Take each bot in a folder, and one for each student who has a folder or a zip there."""
        listing = self._unwrapped(self.listing(folder))
        bots, containers = listing.bots(), self._containers(listing)
        if any(source.kinds for source in bots) and not is_unpacked:
            containers = list(filter(is_zip, containers))
        found = list(map(self._found, bots))
        taken = {source.path for source in bots}
        for container in containers:
            if submitted := self._submission(container):
                found += submitted
                taken.add(container)
        self.archives.update(filter(is_zip, taken))
        for path in listing.paths:
            source = listing.sources.get(path.name)
            is_used = listing.is_helper(source) if source else path.name in listing.importers
            if not (path in taken or is_used or path == self._out):
                self.passed_over.append(path)
            if source and path not in taken:
                self.not_entered.append(self._found(source))
        return found

    def _submission(self, container: Path, depth: int = 0) -> list[Found]:
        """Find one student's bot: the highest up, or failing that what may have been meant."""
        try:
            listing = self.listing(self._open(container))
        except ValueError as error:
            self.notes.append(f"{error}.")
            return []
        files = [self._found(bot) for bot in listing.bots() if not listing.is_helper(bot)]
        candidates = list(filter(_is_meant, files))
        if chosen := _main_ones(candidates):
            self.passed_over += (found.source.path for found in candidates if found not in chosen)
        else:
            containers = self._containers(listing) if depth < _DEEPEST else []
            below = {path: self._submission(path, depth + 1) for path in containers}
            deeper = [found for submitted in below.values() for found in submitted]
            chosen = list(filter(_is_meant, deeper)) or _main_ones(files)[:1] or deeper
            self.passed_over += (found.source.path for found in deeper if found not in chosen)
            if len(chosen) == 1 and chosen[0] in deeper:
                self._note_what_is_above(chosen[0], [p for p in listing.paths if not below.get(p)])
        name = container.stem if is_zip(container) else container.name
        if len(chosen) == 1:
            return [replace(chosen[0], name=name)]
        return [replace(found, name=f"{name}/{found.name}") for found in chosen]

    def _note_what_is_above(self, found: Found, paths: list[Path]) -> None:
        others = [path for path in paths if not (is_litter(path) or path.suffix in _DOCUMENTS)]
        if others:
            names = listed(map(self.shown, others))
            self.notes.append(f"{found.shown} gets only its own folder, and so not {names}.")


def _is_meant(found: Found) -> bool:
    """Ask whether a file can play, or is a bot.py, which is what was meant even if it cannot."""
    return bool(found.source.kinds) or found.source.path.name == "bot.py"


def _main_ones(bots: list[Found]) -> list[Found]:
    """Choose among a student's bots by their names, and a file before a notebook."""
    for stem in _MAIN_STEMS:
        if named := [found for found in bots if found.source.path.stem.lower() == stem]:
            bots = named
            break
    return [found for found in bots if not found.source.is_notebook] or bots
