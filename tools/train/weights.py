"""A network's file: whole numbers for C to include, under a comment on where they came from."""

from __future__ import annotations

import re
import shlex
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from native import ROOT
from numpy.typing import NDArray

Weights = NDArray[np.int16]


def origin(seed: int) -> str:
    """Describe this run. Ask at its start, since the checkout may move on."""
    describe = ["git", "describe", "--always", "--exclude=*", "--dirty= and changes to it"]
    commit = subprocess.check_output(describe, cwd=ROOT, text=True).strip()
    command = shlex.join(["./dev", "train", Path(sys.argv[0]).stem, *sys.argv[1:]])
    return f"Made by `{command}`, with the seed {seed}, at commit {commit}."


def read(path: Path) -> Weights:
    """Get all the numbers of a file, in memory that is aligned as the library's is."""
    text = re.sub(r"/\*.*?\*/", "", path.read_text("utf-8"))
    return joined([np.array(text.replace(",", " ").split(), np.int16)])


def joined(tables: Iterable[Weights]) -> Weights:
    """Put tables end to end, from the start of a cache line."""
    numbers = np.concatenate([table.ravel() for table in tables])
    room = np.empty(len(numbers) + 32, np.int16)
    aligned = room[-room.ctypes.data % 64 // 2 :][: len(numbers)]
    aligned[:] = numbers
    return aligned


def write(path: Path, tables: Iterable[Weights], comment: str) -> None:
    """Write a line for each row of some tables."""
    rows = (row for table in tables for row in table.reshape(-1, table.shape[-1]))
    lines = [f"/* {comment} */", *("".join(f"{number}," for number in row) for row in rows)]
    path.write_text("\n".join(lines) + "\n", "utf-8", newline="\n")
