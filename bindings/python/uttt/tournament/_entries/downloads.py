"""Unpacking zips, and splitting a learning platform's download among its students."""

from __future__ import annotations

import os
import re
import shutil
import zipfile
import zlib
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from ..._checks import MEBIBYTE
from .sources import EXECUTABLE_STARTS, Source

_MOST_BYTES = 4096 * MEBIBYTE
_MOST_FILES = 100_000

_MOODLE = re.compile(r"(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_[a-z]+(_(?P<file>.*))?")
_BLACKBOARD = re.compile(
    r"(?P<name>.+?_.+?)_[^_]+_(?P<attempt>\d{4}(-\d\d){5})(\.txt|_(?P<file>.+))"
)
_CANVAS = re.compile(
    r"((?P<name>[^ .]*?)_)??((LATE|late)_)?(?P<id>(?<=_)\d+|anon_[^\W_]+)_"
    r"(\d+_(?P<file>.+)|text\.html|link\.html)"
)
_UPLOADED_AGAIN = re.compile(r"-\d+(?=(\.\w+)?$)")  # Canvas makes a second bot.py bot-1.py


def _place(source: zipfile.ZipFile, member: zipfile.ZipInfo, path: Path) -> None:
    if member.filename.endswith(("/", "\\")):
        path.mkdir(parents=True, exist_ok=True)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    with source.open(member) as packed, path.open("w+b") as file:
        shutil.copyfileobj(packed, file)
        file.seek(0)
        if file.read(4).startswith(EXECUTABLE_STARTS):  # few zips keep permissions
            path.chmod(0o700)


def unpack(path: Path, folder: Path) -> list[str]:
    """Unpack a zip, and name what would be outside it. Raises `ValueError` if it cannot be."""
    outside = []
    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
            if len(members) > _MOST_FILES or sum(m.file_size for m in members) > _MOST_BYTES:
                raise ValueError(f"it holds more than 4 GiB or {_MOST_FILES:,} files")
            for member in members:
                parts = PureWindowsPath(member.filename).parts  # which takes either slash
                if any(part == ".." or PureWindowsPath(part).anchor for part in parts):
                    outside.append(member.filename)
                elif parts:
                    _place(archive, member, folder.joinpath(*parts))
    # A RuntimeError is for a password, or an unknown compression.
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError) as error:
        raise ValueError(getattr(error, "strerror", None) or str(error)) from None
    return outside


@dataclass
class Upload:
    """One student's part of a download. ``files`` are by the names that the student gave them."""

    name: str
    id: str
    files: dict[str, Path] = field(default_factory=dict)
    attempts: int = 1

    def copy_to(self, folder: Path) -> None:
        """Make the folder that the student had."""
        for name, path in self.files.items():
            if path.is_dir():
                shutil.copytree(
                    path, folder, symlinks=True, copy_function=shutil.copy, dirs_exist_ok=True
                )
            else:
                shutil.copyfile(path, folder / name)
                if Source(path).is_executable:
                    (folder / name).chmod(0o700)


def _upload(name: str, id: str, matches: dict[Path, re.Match[str]]) -> Upload:
    attempts = {path: match.groupdict().get("attempt", "") for path, match in matches.items()}
    upload = Upload(name or id, id, attempts=len(set(attempts.values())))
    for path, match in matches.items():
        if attempts[path] == max(attempts.values()):
            upload.files[match["file"] or path.name] = path
    if any(match.re is _CANVAS for match in matches.values()):
        originals = {file: _UPLOADED_AGAIN.sub("", file) or file for file in upload.files}
        for file, original in originals.items():
            if file != original and list(originals.values()).count(original) == 1:
                upload.files[original] = upload.files[file]
                # The number may be part of the name of data.
                if (
                    file.endswith((".py", ".ipynb", ".zip"))
                    or Source(upload.files[file]).is_program
                ):
                    del upload.files[file]
    return upload


def split(paths: list[Path]) -> tuple[dict[str, Upload], list[Path]]:
    """Find the students among a folder's paths, each under a key, and the paths that are theirs."""
    for naming in _MOODLE, _BLACKBOARD, _CANVAS:
        named = {path: match for path in paths if (match := naming.fullmatch(path.name))}
        if naming is _CANVAS:  # whose pattern also fits data, such as net_9_81_final.pt
            named = {path: match for path, match in named.items() if path.is_file()}
            handed_in = (".ipynb", ".zip", ".html")
            if not any(path.suffix in handed_in or Source(path).is_program for path in named):
                return {}, []
        if named:
            break
    students: dict[tuple[str, str], dict[Path, re.Match[str]]] = defaultdict(dict)
    for path, match in named.items():
        students[match["name"] or "", match.groupdict().get("id") or ""][path] = match
    # Blackboard joins the assignment's title to the username, and either may have an underscore.
    title = os.path.commonprefix([name for name, _ in students]).rfind("_") + 1  # noqa: RUF071
    uploads = {}
    for (name, id), matches in students.items():
        name, id = (name[title:], name[title:]) if naming is _BLACKBOARD else (name, id)
        key = "_".join(filter(None, dict.fromkeys([name, id])))
        uploads[key] = _upload(name, id, matches)
    return uploads, list(named)
