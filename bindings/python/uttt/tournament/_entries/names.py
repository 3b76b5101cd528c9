"""Giving each bot a name of its own, and the one that it had if it has played before."""

from __future__ import annotations

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from itertools import chain, takewhile
from pathlib import Path

from ..._escape import escape_controls
from .._folder import Entrant
from .._job import Kind
from .entry import Entry


def _shared(paths: list[tuple[str, ...]]) -> int:
    """Count the parts with which some paths all start."""
    return len(list(takewhile(lambda parts: len(set(parts)) == 1, zip(*paths, strict=False))))


def _differences(paths: list[Path], stem: str) -> list[str]:
    """Name some files of one stem by the part of their paths that differs."""
    folders = [path.parent.parts for path in paths]
    if len({path.parent.name for path in paths}) == len(set(folders)):
        return [f"{path.parent.name}/{stem}" for path in paths]
    start = _shared(folders)
    end = _shared([parts[start:][::-1] for parts in folders])
    return [
        "/".join(parts[start:-end] if end else (*parts[start:], stem)) or stem for parts in folders
    ]


def _propose(entries: list[Entry]) -> None:
    """Put first the name that no other bot wants. A Python bot has the first claim to its stem."""
    namesakes: dict[str, list[tuple[Entry, Path]]] = defaultdict(list)
    for entry in entries:
        if entry.student and not entry.is_named:
            entry.names += [f"{entry.names[0]} ({entry.id})"] * bool(entry.id)
            namesakes[entry.names[0]].append((entry, Path(os.path.abspath(entry.student.path))))
    for stem, group in namesakes.items():
        differences = _differences([path for _, path in group], stem)
        for (entry, path), difference in zip(group, differences, strict=True):
            entry.names += [difference, path.name, f"{difference}{path.suffix}"]
    for entry in entries:
        entry.names = [escape_controls(name) for name in entry.names]
    claims = Counter(name for entry in entries for name in set(entry.names))
    python_claims = Counter(entry.names[0] for entry in entries if entry.is_python)
    for entry in entries:
        usual = entry.names[0]
        if not entry.is_python or python_claims[usual] > 1 or entry.id:
            entry.names.insert(0, next((name for name in entry.names if claims[name] == 1), usual))


def _recognise(
    entries: list[Entry],
    known: Mapping[str, Entrant],
    is_same: Callable[[Entry, Entrant], bool],
    is_everyone: bool,
) -> None:
    """Give back the names that a folder knows, which a late entry may have made ambiguous."""
    free = dict(sorted(known.items(), key=lambda item: (len(item[0]), item[0])))
    by_sign = defaultdict(list)
    for name, entrant in free.items():
        for sign in entrant.path, *entrant.files.values():
            by_sign[sign].append(name)

    def at_its_path(entry: Entry) -> Iterable[str]:
        return by_sign[entry.path] if entry.path and not entry.is_named else ()

    def of_its_name(entry: Entry) -> Iterable[str]:
        kinds = Kind.BUILT_IN.value, Kind.FUNCTION.value
        own = entry.bot.kind.value if entry.bot and not entry.student else None
        copies = (f"{entry.names[0]} ({copy})" for copy in range(2, len(known) + 1))
        for name in chain(entry.names, () if entry.student else copies):
            if name in free and (free[name].kind == own if own else free[name].kind not in kinds):
                yield name

    def unchanged(entry: Entry) -> Iterable[str]:
        if entry.student and entry.bot and entry.bot.file and not entry.is_named:
            # An absent student's bot may be a copy of a late one's, as when both are the handout.
            names = [*of_its_name(entry), *by_sign[entry.bot.file.digest] * is_everyone]
            yield from (name for name in names if name in free and is_same(entry, free[name]))

    for candidates in at_its_path, unchanged, of_its_name:
        for entry in entries:
            if free and not entry.name:
                names = (name for name in candidates(entry) if name in free)
                entry.name = next(
                    (name for name in names if not entry.id or free[name].id in ("", entry.id)), ""
                )
                free.pop(entry.name, None)


def give_names(
    entries: list[Entry],
    known: Mapping[str, Entrant],
    is_same: Callable[[Entry, Entrant], bool],
    is_everyone: bool,
) -> None:
    """Set each entry's name. ``is_same`` tells whether one has the files that an entrant had."""
    _propose(entries)
    entries = sorted(entries, key=lambda entry: not entry.is_python)
    _recognise(entries, known, is_same, is_everyone)
    taken = {entry.name for entry in entries}.union(() if is_everyone else known)
    copies: Counter[str] = Counter()
    for entry in entries:
        if not entry.name:
            base = entry.names[0]
            if known and base in taken:  # by a bot that had it before there was a clash
                base = next((name for name in entry.names if name not in taken), base)
            entry.name = base
            while entry.name in taken:
                copies[base] += 1
                entry.name = f"{base} ({copies[base] + 1})"
            taken.add(entry.name)
