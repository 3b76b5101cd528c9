"""The library's inner parts and this folder's C, compiled for the trainers to call."""

from __future__ import annotations

import ctypes
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]

_SOURCES = (
    "tools/train/*.c lib/rules/*.c lib/base/memory.c lib/base/budget.c lib/base/system.c "
    "lib/base/processor.c lib/base/posix.c lib/solver/[e-n]*.c lib/solver/search.c "
    "lib/solver/t*.c lib/solver/weights.c lib/engine/expand.c lib/engine/inputs.c "
    "lib/engine/net*.c lib/engine/proofs.c lib/engine/ring.c lib/engine/tree.c lib/engine/walk.c"
)


class Native:
    """A shared library. Its attributes are the values of C expressions, such as constants."""

    def __init__(self, headers: list[str], **expressions: str) -> None:
        lines = [f'#include "{header}"' for header in headers]
        lines += [f"const long long value_{name} = {text};" for name, text in expressions.items()]
        sources = [path for pattern in _SOURCES.split() for path in sorted(ROOT.glob(pattern))]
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
