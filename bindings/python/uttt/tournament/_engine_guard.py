"""Catching a Python bot that calls the library's engine, solver or coach.

This deters, and secures nothing. The file stands alone, because a copy of it serves as
sitecustomize.py in any Python that a bot starts.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType
from typing import NoReturn

VERDICT_VARIABLE = "UTTT_NO_ENGINE"
"""Names the file in which to write what was called. The referee looks there after each move."""

# By a word of a call's name in the extension.
_PARTS = {
    "engine": "engine",
    "book": "engine",
    "solve": "solver",
    "coach": "coach",
    "review": "coach",
    "puzzle": "coach",
}


class _AfterImport:
    """An import hook that acts on a module, without importing it for every bot."""

    def __init__(self, name: str, action: Callable[[ModuleType], object]) -> None:
        self._name = name
        self._action = action
        self._is_looking = False

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name != self._name or self._is_looking:
            return None
        self._is_looking = True
        try:
            spec = find_spec(name)
        finally:
            self._is_looking = False
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_and_act(module: ModuleType) -> None:
                execute(module)
                self._action(module)

            spec.loader.exec_module = execute_and_act  # type: ignore[method-assign]
        return spec


def after_import(name: str, action: Callable[[ModuleType], object]) -> None:
    """Act on a module now if it has been imported, or else when it is."""
    if name in sys.modules:
        action(sys.modules[name])
    else:
        sys.meta_path.insert(0, _AfterImport(name, action))


def traps(extension: ModuleType) -> dict[str, Callable[..., NoReturn]]:
    """Make a stand-in for each call of the extension that is ruled out."""
    verdict = os.environ[VERDICT_VARIABLE]

    def trap(part: str) -> Callable[..., NoReturn]:
        def spring(*arguments: object, **options: object) -> NoReturn:
            with open(verdict, "w") as file:  # so that catching the exception does not help
                file.write(part)
            raise SystemExit(f"This bot may not call libuttt's {part}.")

        return spring

    return {
        name: trap(_PARTS[word])
        for name, value in vars(extension).items()
        for word in _PARTS.keys() & name.split("_")
        if callable(value)
    }


def install() -> None:
    """Set the traps, for the rest of this process's life."""
    after_import("uttt", lambda package: vars(package._uttt).update(traps(package._uttt)))


if __name__ == "sitecustomize":
    install()
