"""Writing files so that nothing is lost: whole, together, and not over somebody's edits."""

from __future__ import annotations

import hashlib
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import TextIO

from .._escape import escape_controls

DIGEST_FILE = ".csv-digest"


def keep_copy(path: Path) -> None:
    """Copy a file to NAME.1.bak, or to the next number that is free, and say so."""
    copies = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
    copy = shutil.copyfile(path, next(copy for copy in copies if not copy.exists()))
    print(
        escape_controls(f"{path.name} may have been edited, and is kept as {copy}"), file=sys.stderr
    )


def _swap_in(drafts: dict[Path, Path]) -> None:
    with ExitStack() as clearing, ExitStack() as undoing:
        for number, (path, draft) in enumerate(drafts.items(), 1):
            old = path.with_name(f".{path.name}.old")
            clearing.callback(old.unlink, missing_ok=True)
            is_new = not path.exists()
            if not is_new and number < len(drafts):
                shutil.copyfile(path, old)
            draft.replace(path)
            if is_new:
                undoing.callback(path.unlink)
            elif old.exists():
                undoing.callback(old.replace, path)
        undoing.pop_all()


@contextmanager
def replacing(*paths: Path) -> Iterator[list[TextIO]]:
    """Write some text files, all of them whole or none at all. The largest should come last."""
    drafts = {path: path.with_name(f".{path.name}.draft") for path in paths}
    try:
        with ExitStack() as stack:
            files: list[TextIO] = [
                stack.enter_context(draft.open("w", encoding="utf-8", newline=""))
                for draft in drafts.values()
            ]
            yield files
            for file in files:
                file.flush()
                os.fsync(file.fileno())
        _swap_in(drafts)
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def save_marks(sheet: Path, text: str, writers: dict[str, Callable[[TextIO], None]]) -> None:
    """Replace a spreadsheet together with the files beside it. If it was edited, keep a copy."""
    record = sheet.with_name(DIGEST_FILE)
    ours = _digest(text.encode()), record.read_text(errors="replace") if record.exists() else ""
    with replacing(sheet, record, *map(sheet.with_name, writers)) as files:
        files[0].write(text)
        files[1].write(ours[0])
        for write, file in zip(writers.values(), files[2:], strict=True):
            write(file)
        if sheet.exists() and _digest(sheet.read_bytes()) not in ours:
            keep_copy(sheet)
