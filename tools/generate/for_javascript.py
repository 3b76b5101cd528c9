"""Write what the JavaScript package takes from the headers: types, wrappers, layouts and enums."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from declarations import Call, Library, Variable, class_name, short_name
from enums import enums_of
from roles import Role, Signature, members_of, signatures

_RESERVED = {"catch", "class", "delete", "frame", "function", "in", "new", "out", "this", "with"}
_ARRAYS = {
    "float": "Float32Array",
    "double": "Float64Array",
    "int8_t": "Int8Array",
    "int16_t": "Int16Array",
    "int64_t": "BigInt64Array",
    "char": "Uint8Array",
    "uint8_t": "Uint8Array",
    "uint16_t": "Uint16Array",
    "uint32_t": "Uint32Array",
    "unsigned": "Uint32Array",
    "size_t": "Uint32Array",
    "uint64_t": "BigUint64Array",
}


def _camel(name: str) -> str:
    return re.sub("_(.)", lambda found: found[1].upper(), name)


def _name(parameter: Variable) -> str:
    return _camel(parameter.name) + "_" * (parameter.name in _RESERVED)


def _array(variable: Variable) -> str:
    return _ARRAYS.get(variable.base, "Int32Array")


def _number(variable: Variable) -> str:
    return "bigint" if variable.base.endswith("64_t") else "number"


def _type(role: Role, variable: Variable) -> str:
    struct = f'Structs["{class_name(variable.base)}"]'
    return {
        Role.NOTHING: "void",
        Role.NUMBER: _number(variable),
        Role.NUMBERS: _array(variable),
        Role.ARRAY: f"{_number(variable)}[]",
        Role.CHARACTERS: "string",
        Role.TEXT: "string",
        Role.BYTES: "string | Uint8Array",
        Role.HANDLE: "Pointer",
        Role.HANDLES: "Pointer[]",
        Role.STRUCT: f"Partial<{struct}>",
        Role.VALUE: "readonly number[]",
        Role.TEXT_OUT: "string",
        Role.MOVES_OUT: "number[]",
        Role.HANDLE_OUT: "Pointer",
        Role.STRUCT_OUT: struct,
        Role.VALUE_IN_OUT: "readonly number[]",
    }[role]


def _raw_type(variable: Variable) -> str:
    if not variable.is_plain or variable.base.endswith("_fn"):
        return "Pointer"
    return "void" if variable.base == "void" else _number(variable)


def _is_offered(library: Library, call: Call) -> bool:
    """WebAssembly has no files, and passes no struct by value."""
    return all(
        part.base and part.name != "path" and not (part.is_plain and part.base in library.structs)
        for part in (call.result, *call.parameters)
    )


def _structs(library: Library) -> Iterator[str]:
    yield "export interface Structs {"
    for struct in library.structs:
        yield f"  {class_name(struct)}: {{"
        for role, member in members_of(library, struct):
            or_null = " | null" if member.stars else ""
            yield f"    {_camel(member.name)}: {_type(role, member)}{or_null};"
        yield "  };"
    yield "}\n\nexport const SHAPES: Record<keyof Structs, Shape> = {"
    for number, struct in enumerate(library.structs):
        is_sized = json.dumps(library.is_sized(struct))
        yield f"  {class_name(struct)}: {{ number: {number}, isSized: {is_sized}, members: ["
        for role, member in members_of(library, struct):
            kind = role.name.lower() + "ToFill" * (role is Role.NUMBERS and not member.is_const)
            yield f'    ["{_camel(member.name)}", "{kind}", {_array(member)}],'
        yield "  ] },"
    yield "};"


def exports(library: Library) -> Iterator[str]:
    """Give the constants, the structs, and the calls as WebAssembly has them."""
    yield 'import type { Pointer, Shape } from "../memory.js";\n'
    for name, value in library.constants.items():
        if value is not None:
            yield f"export const {short_name(name)} = {value};"
    yield from _structs(library)
    yield "\nexport interface Exports {"
    for call in library.calls.values():
        if _is_offered(library, call):
            parameters = ", ".join(f"{_name(part)}: {_raw_type(part)}" for part in call.parameters)
            yield f"  {call.name}({parameters}): {_raw_type(call.result)};"
    yield "}"


def layouts(library: Library) -> Iterator[str]:
    """Have the compiler give each struct's size, and each member's offset and size."""
    yield "#include <uttt.h>\n\nconst size_t *glue_layout(int number)\n{"
    for number, struct in enumerate(library.structs):
        yield f"    static const size_t layout_{number}[] = {{\n        sizeof({struct}),"
        for _, member in members_of(library, struct):
            yield f"        offsetof({struct}, {member.name}),"
            yield f"        sizeof(({struct} *)0)->{member.name},"
        yield "    };"
    names = ", ".join(f"layout_{number}" for number in range(len(library.structs)))
    yield f"\n    return (const size_t *const[]){{{names}}}[number];\n}}"


def _parameter(signature: Signature, role: Role, parameter: Variable) -> str | None:
    name, output = _name(parameter), signature.output
    if role is Role.PROGRESS:
        so_far = _type(*output) if output and output[0] is Role.STRUCT_OUT else None
        return f"{name}: Follower<{so_far or 'void'}> | undefined"
    if role in (Role.TEXT, Role.VALUE_IN_OUT):
        return f"{name}: {_type(role, parameter)} | null"
    if role is Role.DIAGNOSTIC or (role, parameter) == output:
        return None
    return f"{name}: {_type(role, parameter)}"


def _output(role: Role, parameter: Variable) -> tuple[str, str]:
    """Give the code that makes room for an output, and the code that then reads it."""
    struct = f'"{class_name(parameter.base)}"'
    if role is Role.STRUCT_OUT:
        return f"frame.struct({struct})", f"frame.read({struct}, out)"
    if role is Role.VALUE_IN_OUT:
        return f"frame.value({struct}, {_name(parameter)})", f"frame.readValue({struct}, out)"
    return "frame.numbers(new Uint32Array(1))", "frame.pointerAt(out)"


def _argument(role: Role, parameter: Variable, so_far: str) -> str:
    name, struct = _name(parameter), f'"{class_name(parameter.base)}"'
    return {
        Role.NUMBER: name,
        Role.HANDLE: name,
        Role.NUMBERS: f"frame.{'numbers' if parameter.is_const else 'numbersToFill'}({name})",
        Role.TEXT: f"frame.text({name})",
        Role.BYTES: f"...frame.bytes({name})",
        Role.STRUCT: f"frame.struct({struct}, {name})",
        Role.VALUE: f"frame.value({struct}, {name})",
        Role.PROGRESS: f"...frame.progress({name}, () => {so_far})",
        Role.DIAGNOSTIC: "frame.diagnostic()",
        Role.TEXT_OUT: "...out",
    }.get(role, "out")


def _result(signature: Signature, call: str) -> tuple[str, str]:
    """Give the type of a call's own result, and the code that checks and converts it."""
    result, type = signature.call.result, _type(signature.result, signature.call.result)
    if signature.result is Role.TEXT and "or NULL" in signature.call.entry.returns:
        return "string | null", f"this.machine.stringOrNull({call})"
    if signature.result is Role.TEXT:
        return type, f"this.machine.string({call})"
    if signature.result is Role.HANDLE:
        return type, call if result.is_const else f"frame.made({call})"
    if result.base == "uint64_t":
        return type, f"BigInt.asUintN(64, {call})"
    if type == "number" and _array(result) == "Int32Array":
        return type, f"frame.check({call})"
    return type, f"{call} >>> 0" if _array(result) == "Uint32Array" else call


def _wrapper(signature: Signature) -> Iterator[str]:
    name, output = signature.call.name, signature.output
    room, reading = _output(*output) if output else ("", "")
    so_far = reading if signature.has(Role.STRUCT_OUT) else "undefined"
    arguments = ", ".join(_argument(*part, so_far) for part in signature.parameters)
    type, code = _result(signature, f"this.machine.c.{name}({arguments})")
    if signature.has(Role.TEXT_OUT):
        code = f"this.machine.text((...out) => {code})"
    elif signature.has(Role.MOVES_OUT):
        code = f"this.machine.moves((out) => {code})"
    elif output:
        code = f"{{ const out = {room}; {code}; return {reading}; }}"
    if re.search(r"frame\.(?!check\b)", code):
        code = f"during(this.machine, (frame) => {code})"
    else:
        code = code.replace("frame.check", "this.machine.check")
    parameters = ", ".join(filter(None, (_parameter(signature, *p) for p in signature.parameters)))
    yield f"\n  {name}({parameters}): {_type(*output) if output else type} {{"
    yield f"    return {code};\n  }}"


def wrappers(library: Library) -> Iterator[str]:
    """Wrap each call so that it takes and gives JavaScript's values, and throws its errors."""
    yield 'import { during, type Follower } from "../frame.js";'
    yield 'import type { Instance } from "../instance.js";'
    yield 'import type { Pointer } from "../memory.js";'
    yield 'import type { Structs } from "./exports.js";\n'
    yield "export class Wrappers {\n  constructor(private readonly machine: Instance) {}"
    for signature in signatures(library):
        if _is_offered(library, signature.call):
            yield from _wrapper(signature)
    yield "}"


def enums(library: Library) -> Iterator[str]:
    """Write each enum of choices as a type of strings, and a list of them."""
    for enum in enums_of(library):
        summary = enum.summary
        for key, value in enum.members.items():
            summary = summary.replace(f"``{key}``", f'"{value}"')
        values = json.dumps([*enum.members.values()])
        yield f"\n/** {summary} */\nexport const {enum.name} = Object.freeze({values} as const);"
        yield f"export type {enum.name} = (typeof {enum.name})[number];"
