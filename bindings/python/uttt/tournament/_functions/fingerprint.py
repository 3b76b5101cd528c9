"""Knowing a function again in a later run. Its pickle would differ after each restart."""

from __future__ import annotations

import copyreg
import dis
import hashlib
import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from types import CodeType, FunctionType, MethodType, ModuleType

from ..._engine import Engine
from .freezing import is_users, shared_generator_name

_PLAIN = (int, float, complex, str, bool, type(None))


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes(constant)


def _function_parts(function: FunctionType, names: Callable[[CodeType], list[str]]) -> list[object]:
    used = [function.__globals__.get(name) for c in _codes(function.__code__) for name in names(c)]
    for cell in function.__closure__ or ():
        with suppress(ValueError):  # it is still empty
            used.append(cell.cell_contents)
    keywords = (function.__kwdefaults__ or {}).items()
    return [function.__code__, function.__defaults__, *keywords, *used]


def _global_names(code: CodeType) -> list[str]:
    loads = ("LOAD_GLOBAL", "LOAD_NAME")
    return [step.argval for step in dis.get_instructions(code) if step.opname in loads]


def _is_from_a_library(value: type | FunctionType) -> bool:
    module = sys.modules.get(value.__module__)
    is_own = module is None or module.__name__ == "__main__" or is_users(module)
    named: object = module
    for name in value.__qualname__.split("."):
        named = getattr(named, name, None)
    return not is_own and named is value


def _members(owner: object) -> list[object]:
    return [
        (name, value)
        for name, value in vars(owner).items()
        if inspect.isfunction(value) or not (name.startswith("__") or name == "_abc_impl")
    ]


def _state(value: object) -> list[object]:
    """Take an object apart as pickle would. Of one that cannot travel, there is only its type."""
    try:
        reducer = copyreg.dispatch_table.get(type(value))
        reduced = reducer(value) if reducer else value.__reduce_ex__(4)
    except Exception:
        return [type(value)]
    if isinstance(reduced, str):
        return [reduced, getattr(value, "__wrapped__", None)]
    return [list(part) if isinstance(part, Iterator) else part for part in reduced]


def _parts(value: object) -> list[object]:
    if type(value) in (tuple, list):
        return list(value)  # type: ignore[call-overload, no-any-return]
    if type(value) is dict:
        return [*value, *value.values()]
    if isinstance(value, CodeType):
        return [value.co_code, value.co_names, value.co_consts]
    if isinstance(value, ModuleType):
        return _members(value) if is_users(value) else [value.__name__]
    if isinstance(value, type | FunctionType) and _is_from_a_library(value):
        return [value.__module__, value.__qualname__]
    if isinstance(value, FunctionType):
        return [*_function_parts(value, _global_names), vars(value)]
    if isinstance(value, type):
        return [*value.__bases__, *_members(value)]
    if isinstance(value, MethodType):
        return [value.__func__, value.__self__]
    if isinstance(value, staticmethod | classmethod):
        return [value.__func__]
    if isinstance(value, property):
        return [value.fget]
    if isinstance(value, cached_property):
        return [value.func]
    return [*(shared_generator_name(value) or _state(value))]


def fingerprint(function: object, inside: frozenset[int] = frozenset()) -> str:
    """Digest a function's code, and all the data that it can reach. ``inside`` has sets' ids."""
    digest = hashlib.sha256()
    seen: dict[int, tuple[int, object]] = {}  # the object is kept so that its id stays taken
    waiting = [function]
    while waiting:
        value = waiting.pop()
        if type(value) in _PLAIN:
            text = hex(value) if type(value) is int else ascii(value)
        elif isinstance(value, bytes | bytearray):
            text = hashlib.sha256(value).hexdigest()
        elif isinstance(value, set | frozenset):  # whose order differs from run to run
            members = () if id(value) in inside else value
            text = str(sorted(fingerprint(member, inside | {id(value)}) for member in members))
        elif id(value) in seen:
            text = f"again {seen[id(value)][0]}"
        else:
            if type(value) not in (tuple, CodeType):  # equal ones may or may not be one object
                seen[id(value)] = len(seen), value
            parts = _parts(value)
            waiting += parts
            text = f"{type(value).__name__} of {len(parts)}"
        digest.update(text.encode() + b"\0")
    return digest.hexdigest()


def _code_parts(value: object) -> list[object]:
    if isinstance(value, tuple):
        return list(value)
    if isinstance(value, CodeType | MethodType):
        return _parts(value)
    if isinstance(value, Engine):
        return [repr(value)]
    if isinstance(value, partial):
        return [value.func, value.args, *sorted(value.keywords.items())]
    if isinstance(value, FunctionType):
        return _function_parts(value, lambda code: list(code.co_names))
    if isinstance(value, type):
        return [member for member in vars(value).values() if inspect.isfunction(member)]
    return [type(value), *getattr(value, "__dict__", {}).items()] if callable(value) else []


def code_fingerprint(function: object) -> str | None:
    """Digest only its code and constants, which is all that a folder of format 1 knows.

    None if they include this library's own code, which is no longer what it was then.
    """
    digest = hashlib.sha256()
    seen: dict[int, object] = {}
    waiting = [function]
    while waiting:
        value = waiting.pop()
        if isinstance(value, FunctionType) and str(value.__module__).partition(".")[0] == "uttt":
            return None
        if isinstance(value, int | float | str | bytes):
            digest.update(ascii(value).encode())
        elif isinstance(value, tuple | CodeType):
            waiting += _code_parts(value)
        elif id(value) not in seen:
            seen[id(value)] = value
            waiting += _code_parts(value)
    return digest.hexdigest()
