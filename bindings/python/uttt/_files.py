"""Writing a file so that a good one is never cut short."""

from __future__ import annotations

import os
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory


def replace_file(path: str | os.PathLike[str], content: bytes) -> None:
    """Replace a file whole or not at all. A link is followed, and the permissions are kept."""
    try:
        if Path(path).exists() and not Path(path).is_file():
            Path(path).write_bytes(content)  # a pipe or a device, which must stay what it is
        else:
            _replace(Path(os.path.realpath(path)), content)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def _replace(target: Path, content: bytes) -> None:
    with suppress(FileNotFoundError):
        os.close(os.open(target, os.O_WRONLY))  # renaming alone would ignore a read-only file
    with TemporaryDirectory(dir=target.parent, prefix=".uttt-") as folder:
        draft = Path(folder, "draft")
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(target, draft)
        draft.replace(target)
