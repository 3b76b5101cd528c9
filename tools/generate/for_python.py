"""Write what the Python package takes from the headers: SWIG's directives, stubs and enums."""

from __future__ import annotations

import keyword
import re
from collections.abc import Iterator
from pathlib import Path

from declarations import Library, Variable, class_name, short_name
from enums import enums_of
from roles import Role, Signature, members_of, signatures

GLUE = Path(__file__).parents[2] / "bindings/python/swig"

_ENUM_BASES = {"Plane": "IntEnum", "Player": "_named.PlayerMethods", "Theme": "_named.Brief"}

_STUB_IMPORTS = """\
from collections.abc import Callable
from typing import Any, NewType, TypeAlias, TypedDict

from ._move import Move, MoveLike

Buffer: TypeAlias = Any  # before Python 3.12, NumPy's arrays do not declare the buffer protocol
"""


def _glue() -> dict[str, str]:
    """Find the hand-written functions, by the comments that give their Python signatures."""
    text = "".join(path.read_text(encoding="utf-8") for path in sorted(GLUE.glob("*.i")))
    found = re.findall(r"/\* def (\w+)(\(.*?) \*/", text, re.S)
    return {name: " ".join(signature.split()) for name, signature in found}


def _wrapped(library: Library) -> list[Signature]:
    """List the calls that glue does not replace. A capsule frees its own handle."""
    left_out = {*_glue(), *(f"{short_name(handle)}_free" for handle in library.handles)}
    return [found for found in signatures(library) if short_name(found.call.name) not in left_out]


def _kind(role: Role, member: Variable) -> str:
    if role not in (Role.NUMBER, Role.ARRAY):
        return role.name + "_TO_FILL" * (role is Role.NUMBERS and not member.is_const)
    if member.base in ("float", "double"):
        return "REAL"
    return "UNSIGNED" if re.match("uint|unsigned|size_t", member.base) else "SIGNED"


def _struct(library: Library, struct: str) -> Iterator[str]:
    yield f"%{{\nSWIGUNUSED static const struct member {struct}_members[] = {{"
    for role, member in members_of(library, struct):
        macro = "ARRAY_MEMBER" if role in (Role.ARRAY, Role.CHARACTERS) else "MEMBER"
        size = "0" if role in (Role.HANDLE, Role.HANDLES) else f"sizeof({member.base})"
        yield f"    {macro}({struct}, {member.name}, {_kind(role, member)}, {member.base}, {size}),"
    yield "    {0}\n};\n%}"
    if not library.is_sized(struct):
        yield f"%value({struct}, {short_name(struct)})"
    elif struct != "uttt_diagnostic":
        yield f"%sized({struct})"


def _call(signature: Signature) -> Iterator[str]:
    name, action = signature.call.name, "$action"
    yield f"%rename({short_name(name)}) {name};"
    for role, macro in (
        (Role.PROGRESS, "%without_gil"),
        (Role.TEXT_OUT, "%until_text_fits"),
        (Role.DIAGNOSTIC, "%diagnosed"),
    ):
        if signature.has(role):
            action = f"{macro}({action})"
    if action != "$action":
        yield f"%exception {name} {{ {action} }}"


def directives(library: Library) -> Iterator[str]:
    """Tell SWIG what to wrap and how, and have it read the headers."""
    wrapped = _wrapped(library)
    for handle in library.handles:
        yield f"%handle({handle})"
        if f"{handle}_free" in library.calls:
            yield f"%owned({handle})"
        if f"{handle}_copy" in library.calls:
            yield f"%copied_when_lent({handle})"
    for struct in library.structs:
        yield from _struct(library, struct)
    parts = [part for signature in wrapped for part in signature.parameters]
    yield from sorted({f"%numbers({part.base})" for role, part in parts if role is Role.NUMBERS})

    yield '%ignore "";'
    yield from (f"%rename({enum}) {enum};" for enum in library.enums)
    yield from (f"%rename({short_name(constant)}) {constant};" for constant in library.constants)
    for signature in wrapped:
        yield from _call(signature)
    yield from (f"%include <uttt/{header}>" for header in library.headers)
    yield '%rename("%s") "";'


def _type(role: Role, variable: Variable) -> str:
    number = "float" if variable.base in ("float", "double") else "int"
    name = class_name(variable.base)
    return {
        Role.NOTHING: "None",
        Role.NUMBER: number,
        Role.NUMBERS: "Buffer",
        Role.ARRAY: f"list[{number}]",
        Role.CHARACTERS: "str",
        Role.TEXT: "str",
        Role.PATH: "bytes",
        Role.BYTES: "bytes",
        Role.HANDLE: f"{name}Handle",
        Role.HANDLES: f"tuple[{name}Handle, ...]",
        Role.STRUCT: name,
        Role.VALUE: f"{name}Value",
        Role.PROGRESS: "Callable[[float], object] | None",
        Role.TEXT_OUT: "str",
        Role.MOVES_OUT: "list[Move]",
        Role.HANDLE_OUT: f"{name}Handle",
        Role.STRUCT_OUT: name,
        Role.VALUE_IN_OUT: f"{name}Value",
    }[role]


def _parameter_stubs(signature: Signature) -> Iterator[str]:
    for role, parameter in signature.parameters:
        name = parameter.name + "_" * keyword.iskeyword(parameter.name)
        if role is Role.VALUE_IN_OUT:
            yield f"{name}: {_type(role, parameter)} | None"
        elif role is Role.NUMBER and parameter.base == "uttt_move":
            yield f"{name}: MoveLike"
        elif role is not Role.DIAGNOSTIC and (role, parameter) != signature.output:
            yield f"{name}: {_type(role, parameter)}"


def _result_stub(library: Library, signature: Signature) -> str:
    result, says = signature.call.result, signature.call.entry.returns
    if signature.output:
        return _type(*signature.output)
    if result.base == "uttt_move":
        return "Move"
    is_lent = result.is_const and f"{result.base}_copy" not in library.calls
    return _type(signature.result, result) + " | None" * (is_lent and "or NULL" in says)


def _struct_stubs(library: Library, struct: str) -> Iterator[str]:
    name, short = class_name(struct), short_name(struct)
    yield f'{name} = TypedDict("{name}", {{'
    for role, member in members_of(library, struct):
        yield f'    "{member.name}": {_type(role, member)}{" | None" * bool(member.stars)},'
    yield "}, total=False)"
    if not library.is_sized(struct):
        yield f'{name}Value = NewType("{name}Value", bytes)'
        yield f"def members_of_{short}(value: {name}Value, /) -> {name}: ..."


def stubs(library: Library) -> Iterator[str]:
    """Give the types of all that the extension holds."""
    yield _STUB_IMPORTS
    yield from (f"{short_name(constant)}: int" for constant in library.constants)
    yield from (f"class {class_name(handle)}Handle: ..." for handle in library.handles)
    for struct in library.structs:
        yield from _struct_stubs(library, struct)
    for signature in _wrapped(library):
        parameters = ", ".join(_parameter_stubs(signature))
        parameters += ", /" * bool(parameters)
        result = _result_stub(library, signature)
        yield f"def {short_name(signature.call.name)}({parameters}) -> {result}: ..."
    yield from (f"def {name}{signature}: ..." for name, signature in _glue().items())


def enums(library: Library) -> Iterator[str]:
    """Write each enum of choices as a class."""
    yield "from enum import IntEnum\n\nfrom . import _named\n"
    yield f"__all__ = {[enum.name for enum in enums_of(library)]}"
    for enum in enums_of(library):
        base = _ENUM_BASES.get(enum.name, "_named.Named")
        yield f'\n\nclass {enum.name}({base}):\n    """{enum.summary}"""\n'
        for number, (key, value) in enumerate(enum.members.items()):
            yield f"    {key} = {number if base == 'IntEnum' else repr(value)}"
