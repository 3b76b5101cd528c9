"""Take the headers' declarations apart: calls, structs, handles, enums and constants."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from graphlib import TopologicalSorter
from pathlib import Path

from headers import Entry, read_headers

_VARIABLE = re.compile(r"(const )?(\w+(?: \w+)*?) ?(\**) ?\b(\w+)((?:\[[^]]*\])*)")
_PLAIN_NUMBER = re.compile(r"u?int(8|16|32|64)_t|int|unsigned|long|size_t|float|double|uttt_move")


@dataclass(frozen=True)
class Variable:
    """A parameter, a member or a result. One that is too intricate to read has no `base`."""

    text: str
    name: str = ""
    base: str = ""
    is_const: bool = False
    stars: int = 0
    dimensions: int = 0

    @property
    def is_plain(self) -> bool:
        """Whether it is neither a pointer nor an array."""
        return not self.stars and not self.dimensions

    @property
    def is_text(self) -> bool:
        """Whether it is a ``const char *``."""
        return (self.is_const, self.base, self.stars, self.dimensions) == (True, "char", 1, 0)


@dataclass(frozen=True)
class Call:
    """A public function."""

    entry: Entry
    result: Variable
    parameters: list[Variable]

    @property
    def name(self) -> str:
        """Its name in C."""
        return self.entry.name


@dataclass
class Library:
    """All that the headers declare, by name."""

    headers: list[str]  # each after those that it includes
    entries: dict[str, Entry]
    constants: dict[str, int | None]
    calls: dict[str, Call] = field(default_factory=dict)
    structs: dict[str, list[Variable]] = field(default_factory=dict)
    enums: dict[str, dict[str, int | None]] = field(default_factory=dict)
    handles: list[str] = field(default_factory=list)

    def is_number(self, type: str) -> bool:
        """Tell whether a type is an integer, an enum or a real number."""
        return type in self.enums or bool(_PLAIN_NUMBER.fullmatch(type))

    def is_sized(self, struct: str) -> bool:
        """Tell a struct that starts with its size, and can grow, from a value of a fixed size."""
        return self.structs[struct][0].text == "size_t size"


def short_name(name: str) -> str:
    """Drop the library's prefix."""
    return re.sub("^(uttt|UTTT)_", "", name)


def class_name(name: str) -> str:
    """Name a C type as the bindings do: uttt_board_state is BoardState."""
    return short_name(name).title().replace("_", "")


def _variable(text: str) -> Variable:
    text = text.strip()
    found = _VARIABLE.fullmatch(text.replace("*const ", "*").replace("struct ", ""))
    if not found:
        return Variable(text)
    const, base, stars, name, lengths = found.groups()
    return Variable(text, name, base, bool(const), len(stars), lengths.count("["))


def _members(body: str) -> list[Variable]:
    members = []
    for declaration in body.split(";")[:-1]:
        first, *others = [declaration] if "(" in declaration else declaration.split(",")
        members.append(leader := _variable(first))
        type = "const " * leader.is_const + leader.base
        members += [_variable(f"{type} {other.strip()}") for other in others]
    return members


def _enumerators(body: str) -> dict[str, int | None]:
    """Give each member its number, or None if that is not written as a literal."""
    found = re.findall(r"(UTTT_\w+)(?: = (-?\d\w*) ?(?=,|$))?[^,]*", body)
    return {name: int(number, 0) if number else None for name, number in found}


def _add(library: Library, entry: Entry) -> None:
    code = " ".join(re.sub(r"/\*.*?\*/", "", entry.code, flags=re.S).split())
    body = code.partition("{")[2].rpartition("}")[0]
    if entry.is_call:
        head, _, rest = code.removesuffix(");").partition("(")
        parameters = [_variable(text) for text in rest.split(",") if text != "void"]
        library.calls[entry.name] = Call(entry, _variable(head), parameters)
    elif re.match(r"(typedef )?enum\b", code):
        library.enums[entry.name] = _enumerators(body)
        library.constants |= library.enums[entry.name]
    elif code.startswith("typedef struct") and body:
        library.structs[entry.name] = _members(body)
    elif code.startswith("typedef struct"):
        library.handles.append(entry.name)


def read_library(folder: Path) -> Library:
    """Read every header in a folder."""
    texts = {path.name: path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.h"))}
    includes = {name: re.findall(r"#include <uttt/(.*)>", text) for name, text in texts.items()}
    defined = re.findall(r"^#define (UTTT_\w+) (\d+)\b(?!\.)", "".join(texts.values()), re.M)
    constants: dict[str, int | None] = {name: int(number) for name, number in defined}
    library = Library(
        [*TopologicalSorter(includes).static_order()], read_headers(folder), constants
    )
    for entry in library.entries.values():
        _add(library, entry)
    return library
