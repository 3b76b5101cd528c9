"""Writing a file so that a good one is never cut short."""

from __future__ import annotations

import os

from . import _uttt


def replace_file(path: str | os.PathLike[str], content: bytes) -> None:
    """Replace a file whole or not at all. A link is followed, and the permissions are kept."""
    try:
        _uttt.file_replace(os.fsencode(path), content)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
