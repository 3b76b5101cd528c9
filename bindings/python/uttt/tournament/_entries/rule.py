"""The rule that says which file is a student's bot."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from .sources import Source, is_library

USUAL_NAMES = ("bot", "main", "run")


def bot_among(files: dict[str, Source], entry: str | None) -> tuple[list[str], str]:
    """Narrow one student's files down, by relative path, and say how. One alone is the bot."""

    def usual(names: list[str]) -> list[str]:
        return [name for name in names if files[name].path.stem.lower() in USUAL_NAMES]

    files = {name: file for name, file in files.items() if file.is_program or file.is_notebook}
    if named := [name for name in files if entry and f"/{name}".endswith(f"/{entry}")]:
        return named, f"Several files are called {entry}." if named[1:] else "--entry names it."
    if choosing := [name for name, file in files.items() if file.has_choose]:
        if len(choosing) == 1:
            return choosing, "It is the only file that has choose."
        if len(usual(choosing)) == 1:
            return usual(choosing), "Several files have choose, and it is called bot, main or run."
        return choosing, "Several files have choose, and not just one is called bot, main or run."
    executables = [name for name, file in files.items() if file.is_executable]
    programs = usual([name for name, file in files.items() if file.is_program])
    if len(executables) == 1:
        rivals = {files[name].path.name for name in programs} - files[executables[0]].uses
        if not rivals or usual(executables):
            return executables, "No file has choose, and it is the only executable."
        return executables + programs, "No file has choose, and the executable may not be the bot."
    if len(programs) == 1:
        return programs, "No file has choose, and it is the program called bot, main or run."
    return [], "No file has choose, and no one program stands out."


def used_by(sources: Iterable[Source], folder: Path) -> set[str]:
    """Name all in a folder that some files import or run. A library's name means the library."""
    used: set[str] = set()
    waiting = list(sources)
    while waiting:
        for name in waiting.pop().uses - used:
            path = folder / name[:200]  # as a script's word may be too long for a file
            if path.name == name != ".." and path.exists() and not is_library(path.stem):
                used.add(name)
                modules = path.rglob("*.py") if path.is_dir() else [path]
                waiting += (Source(module) for module in modules if module.is_file())
    return used


def students_among(files: list[Source], folder: Path) -> tuple[dict[Source, str], set[str]]:
    """Say which files of a flat folder are students and why, and name what those use."""
    found = {file: "It has choose." for file in files if file.has_choose}
    used = used_by(found, folder)
    others = [f for f in files if f.is_program and f not in found and f.path.name not in used]
    used |= used_by((file for file in others if file.reads_input), folder)
    why = "It is a program that no bot imports or runs."
    return found | {file: why for file in others if file.path.name not in used}, used
