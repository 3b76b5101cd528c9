"""Showing how far a long call has got."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

Progress: TypeAlias = bool | Callable[[float], object] | None


@contextmanager
def follower(progress: Progress, label: str) -> Iterator[Callable[[float], object] | None]:
    """Turn the ``progress`` argument into a function, which for True moves a bar."""
    if callable(progress):
        yield progress
    elif progress and (tqdm := _tqdm_if_watched()):
        layout = "{desc} {percentage:3.0f}%|{bar}| {elapsed}"
        with tqdm(desc=label, total=100, leave=False, bar_format=layout) as bar:
            yield lambda done: bar.update(int(100 * done) - bar.n)
    else:
        yield None


def _tqdm_if_watched() -> Callable[..., Any] | None:
    if "ipykernel" not in sys.modules and not (sys.stderr and sys.stderr.isatty()):
        return None
    try:
        from tqdm.auto import tqdm
    except ImportError:  # `make install` brings no Python packages with it
        return None
    return tqdm
