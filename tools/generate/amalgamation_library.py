"""The library's files, what each of them can see, and new names for what would clash."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path

from amalgamation_parser import Item, Kind, Name, parse

Renaming = dict[Name, tuple[str, Kind]]

_GUARDED = re.compile(r"(.*?)^#ifndef (\w+_H)\n#define \2\n(.*)^#endif[^\n]*\s*", re.S | re.M)
_FOR_CPP = re.compile(r"^#ifdef __cplusplus\n.*\n#endif\n", re.M)


def included(item: Item) -> str | None:
    """Name the file of ours that an item includes, as it is written there."""
    found = re.match(r'#\s*include\s*(?:"(.+?)"|<(uttt[/.].*?)>)', item.directive)
    return (found[1] or found[2]) if found else None


class Source:
    """One file, without its include guard."""

    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.is_public = path.startswith("uttt")
        guarded = _GUARDED.fullmatch(text) if path.endswith(".h") else None
        self.guard = guarded[2] if guarded else ""
        text = guarded[1] + guarded[3] if guarded else text
        try:
            self.items = parse(_FOR_CPP.sub("", text) if self.is_public else text)
        except ValueError as error:
            raise ValueError(f"{path}: {error}") from None

    @cached_property
    def private(self) -> dict[Name, Kind]:
        """What it defines without the library's prefix."""
        return {
            name: kind
            for item in self.items
            for name, kind in item.defines.items()
            if not name.text.lower().startswith(("uttt_", "_"))
        }

    @cached_property
    def mentioned(self) -> set[Name]:
        """The identifiers in it, apart from where a macro is defined or tested for."""
        return {
            name
            for item in self.items
            if not re.match(r"#\s*(ifn?def|define\s+\w+\s*\w*$)", item.directive)
            for _, name, _ in item.mentions()
        } | {
            Name(item.words[-1])
            for item in self.items
            if re.fullmatch(r"#\s*define\s+\w+\s+\w+", item.directive)
        }


class Library:
    """All of the sources. Each is read when it is first asked for."""

    def __init__(self, root: Path, generated: Path) -> None:
        self._folders = [root / "include", root / "lib", generated]
        self._sources: dict[str, Source] = {}
        self._taken: set[str] = set()
        paths = (path.relative_to(root / "lib").as_posix() for path in root.glob("lib/**/*.c"))
        self.units = [self.source(path) for path in sorted(paths)]

    def _text(self, path: str) -> str:
        for folder in self._folders:
            if (folder / path).is_file():
                text = (folder / path).read_text(encoding="utf-8")
                return re.sub(r'#include "(.+\.inc)"', lambda inc: self._text(inc[1]), text)
        raise ValueError(f"cannot find {path}")

    def source(self, path: str) -> Source:
        """Get a file by the name that would include it."""
        if path not in self._sources:
            self._sources[path] = source = Source(path, self._text(path))
            self._taken.update(word for item in source.items for word in item.words)
        return self._sources[path]

    def seen_by(self, source: Source) -> list[Source]:
        """List a file and all that it includes, directly or not."""
        seen = [source]
        for file in seen:
            paths = filter(None, map(included, file.items))
            seen.extend(header for header in map(self.source, paths) if header not in seen)
        return seen

    def templates(self, unit: Source) -> list[Source]:
        """List the headers that a unit shapes with its macros, and so needs its own copy of."""
        macros = {name for name, kind in unit.private.items() if kind == "macro"}
        return [
            header
            for header in self.seen_by(unit)[1:]
            if any(macros & file.mentioned for file in self.seen_by(header))
        ]

    def clashes(self, sources: Iterable[Source]) -> set[Name]:
        """Find the names that two of these files define, and macros that a stranger mentions."""
        sources = list(sources)
        counts = Counter(name for source in sources for name in source.private)
        clashing = {name for name, count in counts.items() if count > 1}
        macros = {n for source in sources for n, kind in source.private.items() if kind == "macro"}
        for source in [*sources, *self.units]:
            known = {name for file in self.seen_by(source) for name in file.private}
            clashing |= (macros & source.mentioned) - known
        return clashing

    def rename(
        self, names: dict[Name, Kind], prefix: str, wanted: Callable[[Name], bool] = bool
    ) -> Renaming:
        """Put a prefix before the wanted names, and make sure that the results are new."""
        renaming: Renaming = {}
        for name, kind in names.items():
            if wanted(name):
                text = (prefix.upper() if name.text.isupper() else prefix) + name.text
                while text in self._taken:
                    text += "_"
                self._taken.add(text)
                renaming[name] = (text, kind)
        return renaming
