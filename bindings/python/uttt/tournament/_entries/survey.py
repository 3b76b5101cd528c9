"""Finding the students in a folder or a zip. Paths are as the user would write them."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from .._stage import Stage
from .contents import is_litter, leaves, listed, running_script
from .downloads import Upload, split, unpack
from .rule import USUAL_NAMES, bot_among, students_among
from .sources import Source

_DOCUMENTS = (".md", ".pdf", ".docx", ".html", ".txt")
_DEEPEST_ZIP = 3


def is_container(path: Path) -> bool:
    """Ask whether a path is that of a folder or a zip."""
    return path.is_dir() or (path.suffix.lower() == ".zip" and path.is_file())


@dataclass(frozen=True)
class Student:
    """A submission, which is a file, a folder or a zip, and its bot if one was chosen.

    ``path`` leads to the bot, or else to the submission. ``why`` says why the bot was chosen or
    none was, and ``note`` what else could make the mark other than the instructor expects.
    """

    name: str
    submission: Path
    path: Path
    source: Source | None
    why: str
    id: str = ""
    note: str = ""
    has_a_bot: bool = True  # also if none was chosen, but a file may be one


def _is_a_file(student: Student) -> bool:
    return student.source is not None and student.path == student.submission


class Survey:
    """Opens zips and downloads, each once, and keeps what the user should be told."""

    def __init__(self, stage: Stage, out: Path | None, entry: str | None) -> None:
        self._stage = stage
        self._entry = entry and PurePosixPath(entry.replace("\\", "/")).as_posix()
        self._copies: dict[Path, Path] = {}
        self._uploads: dict[Path, dict[str, Upload]] = {}
        self._out = out
        self.withheld = {stage.folder, *filter(None, [out])}  # from every bot's folder
        self.places: set[Path] = set()  # where submissions are, outside the stage
        self.passed_over: list[Path] = []
        self.notes: list[str] = []

    def locate(self, path: Path) -> Path:
        """Find the place of a path, which may lead through zips and downloads."""
        if path.parent == path or os.path.lexists(path):
            return Path(os.path.abspath(path))
        if path not in self._copies:
            upload = self._uploads_in(path.parent).get(path.name)
            if upload is None:
                return self._open(path.parent) / path.name
            self._copies[path] = self._stage.new_folder()
            upload.copy_to(self._copies[path])
        return self._copies[path]

    def _open(self, path: Path) -> Path:
        place = self.locate(path)
        if place.is_dir() or not is_container(place):
            return place
        if place not in self._copies:
            try:
                outside = unpack(place, folder := self._stage.new_folder())
            except ValueError as error:
                raise ValueError(f"{path} cannot be unpacked: {error}") from None
            self.notes += (f"Left out of {path}: {name} would be outside it." for name in outside)
            self._copies[place] = folder
        return self._copies[place]

    def _list(self, path: Path) -> list[Path]:
        folder = self._open(path)
        return [
            place
            for place in (sorted(folder.iterdir()) if folder.is_dir() else ())
            if not place.name.startswith((".", "__", "node_modules"))
            if place.is_dir() or os.access(place, os.R_OK)
            if place != self._out and not is_litter(place)
        ]

    def _uploads_in(self, path: Path) -> dict[str, Upload]:
        if path not in self._uploads:
            self._uploads[path], theirs = split(self._list(path))
            self.withheld.update(theirs)
        return self._uploads[path]

    def _files(self, path: Path, zips: int, problems: list[str]) -> Iterator[tuple[Path, Source]]:
        try:
            places = self._list(path)
        except (ValueError, PermissionError) as error:
            places = []
            problems.append(f"{error}.")
        for place in places:
            if place.is_symlink() and (place.is_dir() or leaves(place, place.parent)):
                problems.append(f"The link {path / place.name} is not followed.")
            elif is_container(place) and zips + place.is_file() <= _DEEPEST_ZIP:
                yield from self._files(path / place.name, zips + place.is_file(), problems)
            elif place.is_file():
                yield path / place.name, Source(place)

    def _student(self, path: Path, upload: Upload | None = None) -> Student:
        """Apply the rule to one student's folder or zip."""
        notes: list[str] = []
        files = {p.relative_to(path).as_posix(): file for p, file in self._files(path, 0, notes)}
        place = self.locate(path)
        name = upload.name if upload else place.name if place.is_dir() else place.stem
        if upload and upload.attempts > 1:
            notes.append(f"This is the last of {upload.attempts} attempts.")
        found, why = bot_among(files, self._entry)
        student = Student(name, path, path, None, why, upload.id if upload else "")
        if len(found) != 1:
            code = [name for name, file in files.items() if file.is_program or file.is_notebook]
            causes = [why, f"Candidates: {listed(found or code or files)}."] if files else []
            why = " ".join(notes + causes) or "It holds no file."
            return replace(
                student, why=why, has_a_bot=any(file.may_play for file in files.values())
            )
        bot = files.pop(found[0])
        if self._entry and not f"/{found[0]}".endswith(f"/{self._entry}"):
            notes.append(f"No program is called {self._entry}, so {found[0]} plays.")
        elif "bot.py" in files and "bot.py" not in bot.uses and not self._entry:
            notes.append(f"{found[0]} plays, as bot.py has no choose.")
        beyond = (name for name, file in files.items() if bot.path.parent not in file.path.parents)
        if lost := [name for name in beyond if "/" in found[0] and not name.endswith(_DOCUMENTS)]:
            notes.append(f"{found[0]} gets only its own folder, and so not {listed(lost)}.")
        return replace(student, path=path / found[0], source=bot, note=" ".join(notes))

    def _class(self, path: Path) -> tuple[list[Student], list[Path]]:
        """Find a class's students, and what else its folder holds."""
        uploads = self._uploads_in(path)
        students = [self._student(path / key, upload) for key, upload in uploads.items()]
        places = [place for place in self._list(path) if not (uploads and place in self.withheld)]
        script = running_script()
        files = [Source(place) for place in places if place.is_file() and place != script]
        bots, used = students_among(files, self._open(path))
        for file in files:
            shown = path / file.path.name
            if file in bots:
                students.append(Student(shown.stem, shown, shown, file, bots[file]))
            elif file.is_notebook:
                why = "The notebook has no choose."
                students.append(Student(shown.stem, shown, shown, None, why, has_a_bot=False))
        containers = [path / p.name for p in places if is_container(p) and p.name not in used]
        if len(containers) == 1 and not students and (wrapped := self._wrapped(containers[0])):
            return wrapped
        may_be_data = any(bot.may_play for bot in bots)
        found = map(self._student, containers)
        students += (student for student in found if student.has_a_bot or not may_be_data)
        taken = used | {student.submission.name for student in students}
        return students, [path / place.name for place in places if place.name not in taken]

    def _wrapped(self, path: Path) -> tuple[list[Student], list[Path]] | None:
        """Take a lone folder for the class if it is in a zip, or has several students' own."""
        with suppress(ValueError):
            students, others = self._class(path)
            is_class = not any(map(_is_a_file, students)) and sum(s.has_a_bot for s in students) > 1
            if is_class or self._uploads_in(path) or (len(students) > 1 and not path.exists()):
                return students, others
        return None

    def students(self, path: Path) -> list[Student]:
        """Find the students in a file, a folder or a zip that the user has named."""
        self.places.add(self.locate(path))
        if not is_container(path):
            return [self.named(path.stem, path, path, "It was named.")]
        students, others = self._class(path)
        if not any(student.has_a_bot or student.id for student in students):
            causes = "".join(f". {each.name}: {each.why.rstrip('.')}" for each in students[:3])
            raise ValueError(f"{path} holds no Python file or executable that is a bot{causes}")
        # It is one student's if it has the file of --entry, or is a zip of one bot.
        bots = [s.path for s in students if s.source and s.source.has_choose]
        is_flat = all(_is_a_file(student) for student in students if student.has_a_bot)
        is_usual = len(bots) == 1 and bots[0].stem in USUAL_NAMES and is_flat
        has_entry = is_flat and any(s.submission == path / (self._entry or "") for s in students)
        if has_entry or (is_usual and path.is_file()):
            return [self._student(path)]
        self.passed_over += others
        if path.is_file() and len(students) == 1 and not students[0].id:
            return [replace(students[0], name=path.stem)]
        return students

    def named(self, name: str, submission: Path, path: Path, why: str) -> Student:
        """Take a file that the user has chosen."""
        place = self.locate(path)
        if not place.exists():
            raise ValueError(f"there is no {path}")
        source = Source(place) if place.is_file() else None
        if source is None or not (source.is_program or source.is_notebook):
            raise ValueError(
                f"{path} is neither a Python file nor an executable: "
                "compile it, or give it a #! line"
            )
        return Student(name, submission, path, source, why)
