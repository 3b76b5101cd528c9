"""Tables of bots as text, HTML and CSV. A last column has their paths, if any is a file."""

from __future__ import annotations

import csv
import io
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from html import escape

from ._folder import Entrant, Unmarked


def count_of(count: int, noun: str) -> str:
    """Write "1 game" or "8,700 games"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return len(text) + wide - sum(bool(unicodedata.combining(letter)) for letter in text)


def _path_cells(paths: list[str]) -> list[list[str]]:
    return [[path] if any(paths) else [] for path in ("Path", *paths)]


def as_text(rows: list[list[str]], paths: list[str]) -> str:
    """Lay out rows that have a name and figures, of which the first holds the headings."""
    name_width, *widths = (max(map(_width, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join(
            [name + " " * (name_width - _width(name)), *map(str.rjust, figures, widths), *path]
        ).rstrip()
        for (name, *figures), path in zip(rows, _path_cells(paths), strict=True)
    )


def as_columns(rows: list[list[str]]) -> str:
    """Lay out rows of text."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    padded = (zip(row, widths, strict=True) for row in rows)
    lines = (
        "  ".join(cell + " " * (width - _width(cell)) for cell, width in row) for row in padded
    )
    return "\n".join(map(str.rstrip, lines))


def as_html(rows: list[list[str]], paths: list[str]) -> str:
    """Do the same as a plain HTML table."""
    headings, *others = (row + path for row, path in zip(rows, _path_cells(paths), strict=True))
    head = "".join(f"<th>{heading}</th>" for heading in headings)
    lines = ("".join(f"<td>{escape(cell)}</td>" for cell in row) for row in others)
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def _as_plain_text(cell: object) -> object:
    text = unicodedata.normalize("NFKC", cell) if isinstance(cell, str) else ""
    return f"'{cell}" if text.lstrip().startswith(("=", "+", "-", "@")) else cell


def as_written(cell: str) -> str:
    """Read a cell of `as_csv`, which a spreadsheet may have saved again."""
    return (cell[1:] if cell == _as_plain_text(cell[1:]) else cell).strip()


def as_csv(headings: list[str], rows: Iterable[Sequence[object]]) -> str:
    """Write a spreadsheet. An apostrophe goes before text that would be taken for a formula."""
    file = io.StringIO()
    csv.writer(file).writerow(headings)
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(
        map(_as_plain_text, row) for row in rows
    )
    return file.getvalue()


def marks_as_csv(
    headings: list[str],
    marks: Mapping[str, Sequence[object]],
    entrants: Mapping[str, Entrant],
    unmarked: Mapping[str, Unmarked],
) -> str:
    """Write a row for each name, with blank figures if it is unmarked."""
    rows = {**marks, **dict.fromkeys(unmarked, ("",) * len(headings))}
    people: dict[str, Entrant | Unmarked] = {**entrants, **unmarked}
    details = ["path", "note"] * any(each.path for each in people.values())
    details += ["id"] * any(each.id for each in people.values())
    return as_csv(
        ["name", *headings, *details],
        (
            [name, *row, *(getattr(people[name], key) for key in details)]
            for name, row in rows.items()
        ),
    )


def unmarked_lines(unmarked: Mapping[str, str]) -> list[str]:
    """Write the end of a summary: who could not be marked, and why."""
    return [f"{name} is not marked. {note}" for name, note in unmarked.items()]
