"""Show who is found among submissions, with which file and why."""

from __future__ import annotations

import argparse
from contextlib import closing
from pathlib import Path

from .._escape import escape_controls
from .._files import replace_file
from ._bots import add_entry


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the arguments."""
    parser.add_argument(
        "paths",
        nargs="+",
        type=Path,
        metavar="PATH",
        help="a folder or zip of submissions, a bot's file, or a CSV that this command wrote",
    )
    add_entry(parser)
    parser.add_argument(
        "-o",
        "--out",
        type=Path,
        metavar="OUT.csv",
        help="also write a spreadsheet, which you may correct and give to tournament or exam",
    )


def run(arguments: argparse.Namespace) -> int:
    """List the students. None of their code is run."""
    from ..tournament._admission import tell_what_is_left_out
    from ..tournament._entries import find, roster
    from ..tournament._saving import keep_copy
    from ..tournament._stage import Stage
    from ..tournament._tables import as_columns, count_of

    out = arguments.out
    if out and out.suffix.lower() != ".csv":
        raise ValueError(f"{out} must end in .csv")
    with closing(Stage()) as stage:
        field = find(arguments.paths, (), stage, out and out.absolute(), {}, arguments.entry)
    students = sorted(field.students.values(), key=lambda each: (not each.source, each.name))
    if out:
        content = roster.dumps(students, out).encode(errors="backslashreplace")
        if out.exists() and out.read_bytes() != content:
            keep_copy(out)
        replace_file(out, content)

    tell_what_is_left_out(field)
    rows = [[s.name, roster.file_of(s) or "-", f"{s.why} {s.note}"] for s in students]
    print(as_columns([["Student", "File", "Why"], *([*map(escape_controls, r)] for r in rows)]))
    without = len(field.unmarked) or "none"
    print(f"\n{count_of(len(students), 'student')}, and {without} without a bot.")
    return 0
