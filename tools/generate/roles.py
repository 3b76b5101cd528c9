"""Recognise from a signature how each parameter, result and member crosses to another language."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from declarations import Call, Library, Variable


class Role(Enum):
    """What a parameter, a result or a member is for."""

    NOTHING = auto()  # void
    NUMBER = auto()
    NUMBERS = auto()  # a pointer to numbers, or an array of them as a parameter
    ARRAY = auto()  # numbers that lie in a struct
    CHARACTERS = auto()  # a text that lies in a struct
    TEXT = auto()
    PATH = auto()
    BYTES = auto()
    HANDLE = auto()
    HANDLES = auto()  # a member that points to several
    STRUCT = auto()  # a const pointer to a struct that starts with its size
    VALUE = auto()  # a const pointer to a struct that does not
    PROGRESS = auto()
    DIAGNOSTIC = auto()
    TEXT_OUT = auto()
    MOVES_OUT = auto()
    HANDLE_OUT = auto()
    STRUCT_OUT = auto()
    VALUE_IN_OUT = auto()


OUTPUTS = {Role.TEXT_OUT, Role.MOVES_OUT, Role.HANDLE_OUT, Role.STRUCT_OUT, Role.VALUE_IN_OUT}

# These are known by their names as well as their types, here and in bindings/python/swig.
_CONVENTIONS = {
    ("char *buffer", "size_t size"): Role.TEXT_OUT,
    ("const char *text", "size_t length"): Role.BYTES,
    ("uttt_progress_fn progress", "void *context"): Role.PROGRESS,
    ("uttt_move moves[UTTT_SQUARES]",): Role.MOVES_OUT,
    ("const char *path",): Role.PATH,
}

Part = tuple[Role, Variable]


@dataclass(frozen=True)
class Signature:
    """A call in which everything has a role. Its output, if it has one, replaces its result."""

    call: Call
    result: Role
    parameters: list[Part]
    output: Part | None

    def has(self, role: Role) -> bool:
        """Tell whether a parameter has this role."""
        return any(own is role for own, _ in self.parameters)


def _common_role(library: Library, variable: Variable) -> Role | None:
    if variable.is_text:
        return Role.TEXT
    if variable.is_plain and library.is_number(variable.base):
        return Role.NUMBER
    if variable.base in library.handles and (variable.stars, variable.dimensions) == (1, 0):
        return Role.HANDLE
    return None


def _member_role(library: Library, member: Variable) -> Role | None:
    if member.base == "char" and (member.stars, member.dimensions) == (0, 1):
        return Role.CHARACTERS
    if library.is_number(member.base) and not member.stars and member.dimensions:
        return Role.ARRAY
    if library.is_number(member.base) and (member.stars, member.dimensions) == (1, 0):
        return Role.NUMBERS
    if member.base in library.handles and (member.stars, member.dimensions) == (2, 0):
        return Role.HANDLES
    return _common_role(library, member)


def members_of(library: Library, struct: str) -> list[Part]:
    """List the members that can cross. Any other, such as a callback, is for hand-written glue."""
    members = library.structs[struct][library.is_sized(struct) :]
    return [(role, member) for member in members if (role := _member_role(library, member))]


def _struct_role(library: Library, parameter: Variable) -> Role | None:
    if not library.is_sized(parameter.base):
        return Role.VALUE if parameter.is_const else Role.VALUE_IN_OUT
    if parameter.is_const:
        return Role.STRUCT
    if parameter.base == "uttt_diagnostic":
        return Role.DIAGNOSTIC
    needs_arrays = any(role is Role.NUMBERS for role, _ in members_of(library, parameter.base))
    return None if needs_arrays else Role.STRUCT_OUT


def _parameter_role(library: Library, parameter: Variable) -> Role | None:
    shape = parameter.stars, parameter.dimensions
    if library.is_number(parameter.base) and sum(shape) == 1 and "[]" not in parameter.text:
        return Role.NUMBERS
    if parameter.base in library.handles and shape == (2, 0) and not parameter.is_const:
        return Role.HANDLE_OUT
    # A name in the plural is an array of structs, whose length no signature tells.
    is_one = not parameter.name.endswith("s") or parameter.base.endswith("s")
    if parameter.base in library.structs and shape == (1, 0) and is_one:
        return _struct_role(library, parameter)
    return _common_role(library, parameter)


def _parameters(library: Library, rest: list[Variable]) -> list[Part] | None:
    parts = []
    while rest:
        texts = tuple(parameter.text for parameter in rest)
        convention = next((key for key in _CONVENTIONS if texts[: len(key)] == key), ())
        role = _CONVENTIONS.get(convention) or _parameter_role(library, rest[0])
        if not role:
            return None
        parts.append((role, rest[0]))
        rest = rest[len(convention) or 1 :]
    return parts


def _signature(library: Library, call: Call) -> Signature | None:
    is_void = call.result.base == "void" and call.result.is_plain
    result = Role.NOTHING if is_void else _common_role(library, call.result)
    parameters = _parameters(library, call.parameters)
    if result is None or parameters is None:
        return None
    outputs = [part for part in parameters if part[0] in OUTPUTS]
    if len(outputs) > 1 or (outputs and result is not Role.NUMBER):
        return None
    return Signature(call, result, parameters, outputs[0] if outputs else None)


def signatures(library: Library) -> list[Signature]:
    """List the calls that can be wrapped. The others are left to hand-written glue."""
    return [found for call in library.calls.values() if (found := _signature(library, call))]
