"""Tables of bots as text, HTML and CSV. A last column has their paths, if any is a file."""

from __future__ import annotations

import csv
import unicodedata
from collections.abc import Sequence
from html import escape
from typing import TextIO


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


def write_csv(
    headings: list[str], rows: Sequence[Sequence[object]], paths: list[str], file: TextIO
) -> None:
    """Write a spreadsheet. An apostrophe goes before text that would be taken for a formula."""
    heading, *cells = _path_cells(paths)
    csv.writer(file).writerow([*headings, *map(str.lower, heading)])
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    for row, path in zip(rows, cells, strict=True):
        writer.writerow(map(_as_plain_text, [*row, *path]))
