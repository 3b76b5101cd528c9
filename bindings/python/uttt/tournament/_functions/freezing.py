"""Sending a function to another process."""

from __future__ import annotations

import io
import linecache
import marshal
import os
import pickle
import site
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from functools import cache, lru_cache, partial
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from .._systems import system

_CACHED: Any = type(lru_cache(abs))  # which pickle sends only by name
_HOME = (__package__ or "").partition(".")[0]

_referred_to: dict[int, object] = {}


@cache
def _installed_in(folder: Path) -> set[str]:
    """Name what pip has put in a folder, by the records that it leaves there."""
    records = (path.read_text("utf-8", "replace") for path in folder.glob("*.dist-info/RECORD"))
    return {line.split(",")[0].split("/")[0] for text in records for line in text.splitlines()}


@cache
def _is_a_library(home: Path) -> bool:
    """Ask whether a top-level module or package was installed by pip, or has compiled parts."""
    compiled = (path for suffix in EXTENSION_SUFFIXES for path in home.rglob(f"*{suffix}"))
    return home.name in _installed_in(home.parent) or (home.is_dir() and any(compiled))


def is_users(module: object) -> bool:
    """Ask whether a module is the user's own source, which a worker may not have."""
    path = getattr(module, "__file__", None) if type(module) is ModuleType else None
    standard = os.path.join(sys.base_prefix, "Lib" if sys.platform == "win32" else "lib", "")
    installed = tuple(filter(None, (standard, *site.getsitepackages(), site.getusersitepackages())))
    if not isinstance(path, str) or not path.endswith(".py") or path.startswith(installed):
        return False
    top = getattr(module, "__name__", "").partition(".")[0]
    home = next(iter(getattr(sys.modules.get(top), "__path__", ())), path)
    return top != _HOME and not _is_a_library(Path(home))


def shared_generator_name(value: object) -> tuple[str, str] | None:
    """Recognise the generators behind `random` and `numpy.random`, which each game seeds."""
    for module, name in ("random", "_inst"), ("numpy.random.mtrand", "_rand"):
        if value is not None and value is getattr(sys.modules.get(module), name, None):
            return module, name
    return None


def _shared_generator(module: str, name: str) -> object:
    __import__(module)
    return getattr(sys.modules[module], name)


def _is_sent_whole(function: object, by_value: Sequence[ModuleType]) -> bool:
    return function.__module__ in ("__main__", *(module.__name__ for module in by_value))


def _cached(function: Callable[..., object], parameters: dict[str, Any]) -> object:
    return lru_cache(**parameters)(function)


def _code_with_source(marshalled: bytes, lines: list[str]) -> CodeType:
    code: CodeType = marshal.loads(marshalled)
    linecache.cache[code.co_filename] = (0, None, lines, code.co_filename)
    return code


def dump(function: object, by_value: Sequence[ModuleType] = ()) -> bytes:
    """Pickle something with the globals that it uses, and with the code of some modules."""
    try:
        import cloudpickle  # type: ignore[import-untyped]
    except ImportError:
        raise ImportError("a bot that is a function needs: pip install cloudpickle") from None

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, value: object) -> Any:
            if isinstance(value, CodeType):  # so that tracebacks can quote a notebook's cells
                lines = linecache.getlines(value.co_filename)
                return _code_with_source, (marshal.dumps(value), lines)
            # After "from random import choice", a copy would repeat itself in every game.
            if name := shared_generator_name(value):
                return _shared_generator, name
            if isinstance(value, _CACHED) and _is_sent_whole(value, by_value):
                return _cached, (value.__wrapped__, value.cache_parameters())
            return super().reducer_override(value)

    with ExitStack() as stack:
        for module in by_value:
            if module.__name__ not in cloudpickle.list_registry_pickle_by_value():
                cloudpickle.register_pickle_by_value(module)
                stack.callback(cloudpickle.unregister_pickle_by_value, module)
        stream = io.BytesIO()
        Pickler(stream).dump(function)
        return stream.getvalue()


class _Reference:
    """Unpickles, in this process alone, as the very function that it was made from."""

    def __init__(self, function: Callable[..., object]) -> None:
        self._key = id(function)
        _referred_to[self._key] = function

    def __reduce__(self) -> tuple[Callable[[int], object], tuple[int]]:
        return _look_up, (self._key,)


def _look_up(key: int) -> object:
    return _referred_to[key]


def freeze(function: Callable[..., object]) -> bytes:
    """Pickle a function with its globals and, if they allow it, the user's modules that it uses."""
    if not system().HAS_PROCESSES and not find_spec("cloudpickle"):  # as in a browser
        return pickle.dumps(_Reference(function))
    home = getattr(function, "__module__", None)
    modules = [
        module
        for name, module in list(sys.modules.items())
        if is_users(module) and module.__name__ == name and (name == home or not module.__package__)
    ]
    with suppress(pickle.PicklingError, TypeError):
        return dump(function, modules)
    try:
        return dump(function)
    except (pickle.PicklingError, TypeError) as error:
        raise ValueError(
            f"{name_of(function)} uses something that cannot be sent to another process ({error}); "
            "make that inside the function, or put the bot in a file"
        ) from None


def name_of(function: object) -> str:
    """Name a function, a partial one or a callable object."""
    if isinstance(function, partial):
        return name_of(function.func)
    return str(getattr(function, "__name__", type(function).__name__)).strip("<>")
