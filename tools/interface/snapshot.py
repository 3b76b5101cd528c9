"""Compare the installed copy's public names with the snapshots: snapshot.py [--record].

Each line of a snapshot is one promise, so an addition only adds lines. --record writes those, and
refuses a change that would break a program.
"""

from __future__ import annotations

import argparse
import dataclasses
import enum
import importlib
import inspect
import json
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from types import MethodDescriptorType
from typing import Any

from uttt import Language
from uttt._commands import build_parser

FOLDER = Path(__file__).parent
ROOT = FOLDER.parents[1]
HEADERS = ROOT / "include/uttt"
MODULES = ("uttt", "uttt.coach", "uttt.printables", "uttt.rl", "uttt.tournament", "uttt.widget")

# What a class may promise besides its plain names.
SPECIAL = re.compile(r"__(copy|eq|getitem|init|iter|len|new|setitem|str)__|_repr_\w+_")
NOT_FOR_USERS = {
    "uttt.coach.Report.__init__",
    "uttt.tournament.Results.__init__",
    "uttt.ParseWarning.__init__",
    "uttt.TreeNode.__init__",
}
REQUIRED = " (required)"


def constants() -> Iterator[str]:
    """List the numbers that C programs compile in, most of which abidiff cannot see."""
    for header in sorted(HEADERS.glob("*.h")):
        text = header.read_text(encoding="utf-8")
        for name, value in re.findall(r"\b(UTTT_\w+)(?: =)? (-?\d\w*)\b(?=,|\n| +/\*)", text):
            if not name.startswith("UTTT_VERSION"):
                yield f"{name} = {value}"


def _plain(value: object) -> object:
    """Write a value alike in every version of Python."""
    if isinstance(value, enum.Enum):
        return value.value
    return tuple(map(_plain, value)) if isinstance(value, tuple) else value


def _function(name: str, function: Callable[..., Any], is_method: bool = False) -> Iterator[str]:
    yield f"{name}()"
    parameters = list(inspect.signature(function).parameters.values())[is_method:]
    for place, parameter in enumerate(parameters, 1):
        label = {
            parameter.POSITIONAL_ONLY: f"#{place}",
            parameter.POSITIONAL_OR_KEYWORD: f"#{place} {parameter.name}",
            parameter.VAR_POSITIONAL: "*...",
            parameter.KEYWORD_ONLY: parameter.name,
            parameter.VAR_KEYWORD: "**...",
        }[parameter.kind]
        if parameter.default is not parameter.empty:
            yield f"{name}() {label} = {_plain(parameter.default)!r}"
        else:
            yield f"{name}() {label}{'' if label.endswith('...') else REQUIRED}"


def _is_ours(cls: type) -> bool:
    return cls.__module__.partition(".")[0] == "uttt"


def _members(cls: type) -> dict[str, object]:
    """Get what the package itself puts in a class, wherever among its bases."""
    ours = [base for base in reversed(cls.__mro__) if _is_ours(base)]
    return {
        name: member
        for base in ours
        for name, member in vars(base).items()
        if not name.startswith("_") or (SPECIAL.fullmatch(name) and _is_written(member))
    }


def _is_written(member: object) -> bool:
    """Tell a method in the source from one that a decorator or a metaclass has made."""
    code = getattr(getattr(member, "__func__", member), "__code__", None)
    return code is not None and "uttt" in Path(code.co_filename).parts[-3:-1]


def _class(name: str, cls: type) -> Iterator[str]:
    yield f"{name} class"
    for base in (str, int, tuple, ValueError, UserWarning):
        if issubclass(cls, base):
            yield f"{name} extends {base.__name__}"
    if dataclasses.is_dataclass(cls):
        fields = [field.name for field in dataclasses.fields(cls)]
        yield from (f"{name}.{field}" for field in fields if not field.startswith("_"))
    members = _members(cls)
    if issubclass(cls, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in cls)
        members = {key: member for key, member in members.items() if key not in cls.__members__}
    for key, member in members.items():
        function = getattr(member, "__func__", member)
        if not (inspect.isfunction(function) or isinstance(function, MethodDescriptorType)):
            yield f"{name}.{key}"
        elif f"{name}.{key}" not in NOT_FOR_USERS:
            yield from _function(f"{name}.{key}", function, is_method=True)


def python() -> Iterator[str]:
    """List the package's names, members, parameters and defaults."""
    for module in map(importlib.import_module, MODULES):
        for key in module.__all__:
            name, value = f"{module.__name__}.{key}", getattr(module, key)
            if inspect.isclass(value) and _is_ours(value):
                yield from _class(name, value)
            elif inspect.isfunction(value):
                yield from _function(name, value)
            else:
                yield name


def _command(name: str, parser: argparse.ArgumentParser) -> Iterator[str]:
    yield f"{name}:"
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for word, subparser in action.choices.items():
                yield from _command(f"{name} {word}", subparser)
            continue
        for flag in action.option_strings or [str(action.metavar)]:
            takes = {0: "", None: " VALUE", "+": " VALUE..."}.get(action.nargs, "")
            yield f"{name}: {flag}{takes * bool(action.option_strings)}{REQUIRED * action.required}"
            if action.default not in (None, False, [], argparse.SUPPRESS):
                yield f"{name}: {flag} defaults to {action.default}"
            yield from (f"{name}: {flag} {choice}" for choice in action.choices or ())


def command() -> Iterator[str]:
    """List the subcommands, with their flags, choices and defaults."""
    return _command("uttt", build_parser())


def messages() -> Iterator[str]:
    """List the ids and the arguments that an app's own language may name."""
    script = [sys.executable, "-B", "tools/generate/own_words.py", "examples/classroom/po"]
    of_app = json.loads(subprocess.check_output(script, cwd=ROOT))["en"]
    for id, text in (Language("en").texts | of_app).items():
        yield id
        yield from (f"{id} {argument}" for argument in re.findall(r"{[a-z_]+}", text))


def breaks(promised: set[str], found: set[str]) -> list[str]:
    """List what has gone, and what an existing call or command newly demands."""
    demands = [line for line in found - promised if line.endswith(REQUIRED)]
    return sorted(
        [f"lost: {line}" for line in promised - found]
        + [f"demanded: {line}" for line in demands if _owner(line) in promised]
    )


def _owner(line: str) -> str:
    return re.split(r"(?<=[:)]) ", line)[0]


def main() -> int:
    """Report on each snapshot, and return the exit status."""
    must_record = sys.argv[1:] == ["--record"]
    complaints = []
    for surface in (constants, python, command, messages):
        path = FOLDER / f"{surface.__name__}.txt"
        promised, found = set(path.read_text("utf-8").splitlines()), set(surface())
        broken = breaks(promised, found)
        complaints += broken
        if not must_record:
            complaints += [f"new, for ./dev lock: {line}" for line in sorted(found - promised)]
        elif not broken:
            path.write_text("".join(f"{line}\n" for line in sorted(found)), "utf-8")
    print(*complaints, sep="\n", end="\n" * bool(complaints))
    return bool(complaints)


if __name__ == "__main__":
    sys.exit(main())
