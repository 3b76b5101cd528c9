"""Bots that are functions: sending one to another process, and knowing it again later."""

from __future__ import annotations

import hashlib
import inspect
import io
import linecache
import marshal
import pickle
import random
import site
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from .._engine import Engine

_HOME = (__package__ or "").partition(".")[0]


def _is_users(module: object) -> bool:
    """Ask whether a module is the user's own source, which a worker may not have."""
    path = getattr(module, "__file__", None) if type(module) is ModuleType else None
    installed = (sys.base_prefix + "/lib/", *site.getsitepackages(), site.getusersitepackages())
    return (
        isinstance(path, str)
        and path.endswith(".py")
        and not path.startswith(installed)
        and getattr(module, "__name__", "").partition(".")[0] != _HOME
    )


def _shared_generator(module: str, name: str) -> object:
    __import__(module)
    return getattr(sys.modules[module], name)


def _code_with_source(marshalled: bytes, lines: list[str]) -> CodeType:
    code: CodeType = marshal.loads(marshalled)
    linecache.cache[code.co_filename] = (0, None, lines, code.co_filename)
    return code


def _dump(function: object, by_value: list[ModuleType]) -> bytes:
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
            if value is vars(random)["_inst"]:
                return _shared_generator, ("random", "_inst")
            if value is getattr(sys.modules.get("numpy.random.mtrand"), "_rand", self):
                return _shared_generator, ("numpy.random.mtrand", "_rand")
            return super().reducer_override(value)

    with ExitStack() as stack:
        for module in by_value:
            if module.__name__ not in cloudpickle.list_registry_pickle_by_value():
                cloudpickle.register_pickle_by_value(module)
                stack.callback(cloudpickle.unregister_pickle_by_value, module)
        stream = io.BytesIO()
        Pickler(stream).dump(function)
        return stream.getvalue()


def freeze(function: Callable[..., object]) -> bytes:
    """Pickle a function with its globals and, if they allow it, the user's modules that it uses."""
    home = getattr(function, "__module__", None)
    modules = [
        module
        for name, module in list(sys.modules.items())
        if _is_users(module)
        and module.__name__ == name
        and (name == home or not module.__package__)
    ]
    with suppress(pickle.PicklingError, TypeError):
        return _dump(function, modules)
    try:
        return _dump(function, [])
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


def _global_names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _global_names(constant)


def _parts(value: object) -> list[object]:
    if isinstance(value, tuple):
        return list(value)
    if isinstance(value, CodeType):
        return [value.co_code, value.co_names, value.co_consts]
    if isinstance(value, Engine):
        return [repr(value)]
    if isinstance(value, partial):
        return [value.func, value.args, *sorted(value.keywords.items())]
    if isinstance(value, MethodType):
        return [value.__func__, value.__self__]
    if isinstance(value, FunctionType):
        used = [value.__globals__.get(name) for name in _global_names(value.__code__)]
        for cell in value.__closure__ or ():
            with suppress(ValueError):  # it is still empty
                used.append(cell.cell_contents)
        return [value.__code__, value.__defaults__, *(value.__kwdefaults__ or {}).items(), *used]
    if isinstance(value, type):
        return [member for member in vars(value).values() if inspect.isfunction(member)]
    return [type(value), *getattr(value, "__dict__", {}).items()] if callable(value) else []


def fingerprint(function: object) -> str:
    """Digest a function's code and constants. Its pickle would differ after each restart."""
    digest = hashlib.sha256()
    seen: dict[int, object] = {}
    waiting = [function]
    while waiting:
        value = waiting.pop()
        if isinstance(value, int | float | str | bytes):
            digest.update(ascii(value).encode())
        elif isinstance(value, tuple | CodeType):
            waiting += _parts(value)
        elif id(value) not in seen:
            seen[id(value)] = value
            waiting += _parts(value)
    return digest.hexdigest()
