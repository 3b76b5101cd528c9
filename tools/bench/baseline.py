"""Another build of the library, in a process of its own, for a benchmark to compare itself with."""

from __future__ import annotations

import importlib
import inspect
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")


class Baseline:
    """Calls functions of the benchmarks' modules where ``import uttt`` gives the other build."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin is not None
        assert process.stdout is not None
        self._requests, self._answers = process.stdin, process.stdout

    def call(self, function: Callable[..., T], *arguments: Any) -> T:
        """Call a module's function. Its arguments and its result must suit `pickle`."""
        module = Path(
            inspect.getfile(function)
        ).stem  # the main script's is not called __main__ there
        pickle.dump((module, function.__name__, arguments), self._requests)
        self._requests.flush()
        try:
            answer: T = pickle.load(self._answers)
        except EOFError:
            raise SystemExit("the baseline has stopped") from None
        return answer


@contextmanager
def installed_in(prefix: Path) -> Iterator[Baseline]:
    """Start the build that was configured with this ``--prefix``, for this version of Python."""
    python = f"python{sys.version_info.major}.{sys.version_info.minor}"
    packages = prefix / "lib" / python / "site-packages"
    if not (packages / "uttt" / "__init__.py").is_file():
        raise SystemExit(f"the baseline has no package uttt in {packages}")
    with subprocess.Popen(
        [sys.executable, "-B", __file__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": str(packages)},
    ) as process:
        yield Baseline(process)


def serve() -> None:
    """Answer calls until the input ends."""
    while True:
        try:
            module, name, arguments = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        function = getattr(importlib.import_module(module), name)
        pickle.dump(function(*arguments), sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    serve()
