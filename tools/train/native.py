"""The library's inner parts and this folder's C, compiled for the trainers to call."""

from __future__ import annotations

import ctypes
import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]

# The library refuses weights of another layout, which is just when it needs a trainer. The search
# still wants the solver's, but wrong ones only slow it.
_ESTIMATOR = """\
#include "solver/estimator.h"
_Alignas(64) const int16_t uttt__estimator_weights[ESTIMATOR_ROWS * ESTIMATOR_WIDTH] = {
#include "solver/weights.inc"
};"""


def _sources() -> Iterator[Path]:
    """List the trainers' files, and those of both searches that know nothing of games."""
    for folder in HERE, *(ROOT / "lib" / name for name in ("base", "rules", "solver", "engine")):
        for path in sorted(folder.glob("*.c")):
            if path.name != "weights.c" and not re.search(
                "game/|batch[/.]", path.read_text("utf-8")
            ):
                yield path


class Native:
    """A shared library. Its attributes are the values of C expressions, such as constants."""

    def __init__(self, headers: list[str], **expressions: str) -> None:
        lines = [_ESTIMATOR, *(f'#include "{header}"' for header in headers)]
        lines += [f"const long long value_{name} = {text};" for name, text in expressions.items()]
        sources = list(_sources())
        options = ["-std=c11", "-O3", "-march=native", "-shared", "-fPIC", "-Wl,-Bsymbolic"]
        options += [f"-I{folder}" for folder in (ROOT / "include", ROOT / "lib", HERE)]
        with tempfile.TemporaryDirectory() as folder:
            values, library = Path(folder, "values.c"), Path(folder, "train.so")
            values.write_text("\n".join(lines), "ascii")
            compiler = os.environ.get("CC", "cc")
            subprocess.run([compiler, *options, *sources, values, "-lm", "-o", library], check=True)
            self._library = ctypes.CDLL(str(library))

    def __getattr__(self, name: str) -> int:
        return ctypes.c_longlong.in_dll(self._library, f"value_{name}").value

    def call(self, name: str, *arguments: int | NDArray[Any]) -> bool:
        """Call a function, without the GIL. An array passes as its address."""
        function = getattr(self._library, name)
        function.restype = ctypes.c_bool
        words = (each if isinstance(each, int) else each.ctypes.data for each in arguments)
        return bool(function(*map(ctypes.c_uint64, words)))


def constants(names: str) -> dict[str, str]:
    """Ask for constants under their own names."""
    return {name: name for name in names.split()}
