"""Unpacking the zips that learning platforms and students make."""

from __future__ import annotations

import re
import shutil
import zipfile
import zlib
from collections import Counter
from pathlib import Path, PureWindowsPath
from typing import TypeAlias

from ..._checks import MEBIBYTE
from .sources import EXECUTABLE_STARTS

_MOST_BYTES = 4096 * MEBIBYTE
_MOST_FILES = 100_000
_UTF_8_NAMES = 0x800

# Canvas puts all in one folder, as STUDENT_[LATE_]USER_FILE_NAME; a second upload gets "-1".
_CANVAS_NAME = re.compile(
    r"(?P<student>[^_/]+)_(?:LATE_|late_)?\d+_\d+_(?P<stem>[^/]+?)(-\d+)?(?P<suffix>\.\w+)?"
)

_Places: TypeAlias = list[tuple[zipfile.ZipInfo, tuple[str, ...]]]


def _parts(member: zipfile.ZipInfo) -> tuple[str, ...]:
    name = member.filename
    if not member.flag_bits & _UTF_8_NAMES:  # macOS and Linux write UTF-8 without saying so
        as_utf_8 = name.encode("cp437", "replace").decode(errors="replace")
        name = name if "\ufffd" in as_utf_8 else as_utf_8
    path = PureWindowsPath(name)  # which takes either slash
    if path.anchor or ".." in path.parts or any(PureWindowsPath(p).drive for p in path.parts):
        raise ValueError(f"{name} would be outside it")
    return path.parts


def _by_student(places: _Places) -> _Places:
    """Give each student of a Canvas download a folder, and each file its own name back."""
    matches = [_CANVAS_NAME.fullmatch("/".join(parts)) for _, parts in places]
    if not all(matches):
        return places
    renamed: _Places = []
    names = Counter(match.group("student", "stem", "suffix") for match in matches if match)
    for (member, _), match in zip(places, filter(None, matches), strict=True):
        student, stem, upload, suffix = match.groups("")
        is_clear = names[match.group("student", "stem", "suffix")] == 1
        if is_clear:
            renamed.append((member, (student, stem + suffix)))
        # The number may be part of the name of data, but not of a module's.
        if not is_clear or (upload and suffix not in (".py", ".ipynb", ".zip")):
            renamed.append((member, (student, stem + upload + suffix)))
    return renamed


def _extract(archive: zipfile.ZipFile, member: zipfile.ZipInfo, path: Path) -> None:
    if member.filename.endswith(("/", "\\")):
        path.mkdir(parents=True, exist_ok=True)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    with archive.open(member) as source, path.open("w+b") as file:
        shutil.copyfileobj(source, file)
        file.seek(0)
        is_program = file.read(4).startswith(EXECUTABLE_STARTS)
    if is_program and path.suffix != ".py":  # few zips keep permissions
        path.chmod(0o700)


def unpack(path: Path, folder: Path) -> list[str]:
    """Unpack a zip, and say what was left out. Raises `ValueError` if it cannot be opened."""
    problems = []
    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
            if len(members) > _MOST_FILES or sum(m.file_size for m in members) > _MOST_BYTES:
                raise ValueError(f"it holds more than 4 GiB or {_MOST_FILES:,} files")
            places: _Places = []
            for member in members:
                try:
                    parts = _parts(member)
                except ValueError as error:
                    problems.append(str(error))
                else:
                    if parts and {"__MACOSX", ".DS_Store"}.isdisjoint(parts):
                        places.append((member, parts))
            for member, parts in _by_student(places):
                _extract(archive, member, folder.joinpath(*parts))
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        RuntimeError,  # a password, or an unknown compression
        FileExistsError,
        NotADirectoryError,
        IsADirectoryError,
    ) as error:
        raise ValueError(str(error)) from None
    return problems
