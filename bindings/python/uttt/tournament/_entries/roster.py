"""The students and their bots as a spreadsheet, which the instructor may correct."""

from __future__ import annotations

import codecs
import csv
import io
import os
from dataclasses import replace
from pathlib import Path

from .._tables import as_csv, as_written
from .survey import Student, Survey, is_container

_HEADINGS = ["name", "id", "submission", "file", "why"]


def file_of(student: Student) -> str:
    """Name a student's bot within the submission, or give nothing if none was chosen."""
    inside = student.path.relative_to(student.submission)
    return "" if not student.source else inside.as_posix() if inside.name else student.path.name


def dumps(students: list[Student], path: Path) -> str:
    """Write the spreadsheet. Its paths start from its own folder, so the two may move together."""
    rows = []
    for student in students:
        submission = Path(os.path.abspath(student.submission))
        if submission.drive == path.absolute().drive:
            submission = Path(os.path.relpath(submission, path.parent))
        why = f"{student.why} {student.note}".rstrip()
        rows.append([student.name, student.id, submission.as_posix(), file_of(student), why])
    text = as_csv(_HEADINGS, rows)
    return text if text.isascii() else f"\ufeff{text}"  # by which Excel knows UTF-8


def _student(row: dict[str, str], path: Path, survey: Survey) -> Student:
    name, id, given, file, why = (as_written(row.get(key) or "") for key in _HEADINGS)
    if not name or not given:
        raise ValueError("a row needs a name and a submission")
    submission = Path(os.path.normpath(path.parent / given.replace("\\", "/")))
    survey.places.add(next(p for p in (submission, *submission.parents) if p.exists()).absolute())
    if not file:
        return Student(name, submission, submission, None, f"{path.name} names no file. {why}", id)
    if not is_container(survey.locate(submission)):
        submission = bot = submission.parent / file
    else:
        bot = submission / file.replace("\\", "/")
    return replace(survey.named(name, submission, bot, f"{path.name} names it."), id=id)


def load(path: Path, survey: Survey) -> list[Student]:
    """Read the spreadsheet, with commas, semicolons or tabs."""
    data = path.read_bytes()
    is_utf_16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if is_utf_16 else "utf-8-sig")
    except UnicodeError:
        raise ValueError(f"{path} is not UTF-8: save it again as CSV UTF-8") from None
    delimiter = max(",;\t", key=text.partition("\n")[0].count)
    rows = csv.DictReader(io.StringIO(text, newline=""), delimiter=delimiter)
    students: dict[str, Student] = {}
    try:
        rows.fieldnames = [heading.strip().lower() for heading in rows.fieldnames or ()]
        if not {"name", "submission", "file"}.issubset(rows.fieldnames):
            raise ValueError(
                "it needs the columns name, submission and file, as uttt entries writes"
            )
        for row in rows:
            if any(map(row.get, _HEADINGS)):
                student = _student(row, path, survey)
                if students.setdefault(student.name, student) is not student:
                    raise ValueError(f"{student.name} has a row already")
    except (ValueError, csv.Error) as error:
        raise ValueError(f"{path}:{max(rows.line_num, 1)}: {error}") from None
    survey.withheld.add(survey.locate(path))
    return list(students.values())
