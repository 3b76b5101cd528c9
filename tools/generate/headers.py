"""Read the public names of a header, each with the comment above it."""

from __future__ import annotations

import re
import textwrap
from dataclasses import dataclass, field
from pathlib import Path

FIRST_RELEASE = "1.0"

_DOCUMENTED = re.compile(
    r"^/\*\*\n(?P<comment>.*?)^ \*/\n(?P<code>(?:typedef|enum) [^;{]*\{.*?\} ?\w*;|.*?;)",
    re.S | re.M,
)


class HeaderError(Exception):
    """A header's comments cannot be made into pages."""


@dataclass
class Entry:
    """A public call or type."""

    name: str
    is_call: bool
    code: str
    summary: str
    description: str
    returns: str = ""
    errors: list[tuple[str, str]] = field(default_factory=list)
    errors_as: list[str] = field(default_factory=list)
    see: list[str] = field(default_factory=list)
    since: str = FIRST_RELEASE
    header: str = ""


def _name_in(code: str) -> str:
    if code.startswith("typedef"):
        found = re.match(r"typedef [^{]*?\(\*(\w+)\)", code) or re.search(r"(\w+);\Z", code)
    else:
        found = re.match(r"enum (\w+)", code) or re.search(r"(\w+)\(", code)
    if not found:
        raise HeaderError(f"cannot find the name in: {code}")
    return found[1]


def _entry(comment: str, code: str) -> Entry:
    text = textwrap.dedent(re.sub(r"^ \*", "", comment, flags=re.M))
    prose, *tags = re.split(r"^@", text, flags=re.M)
    summary, _, description = prose.strip().partition("\n\n")
    declaration = code.removeprefix("UTTT_API").lstrip()
    entry = Entry(_name_in(code), code.startswith("UTTT_API"), declaration, summary, description)
    for tag in tags:
        match tag.split():
            case ["return", *words]:
                entry.returns = " ".join(words)
            case ["error", name, *words]:
                entry.errors.append((name, " ".join(words)))
            case ["errors", *names]:
                entry.errors_as += names
            case ["see", *names]:
                entry.see += names
            case ["since", release] if re.fullmatch(r"\d+\.\d+", release):
                entry.since = release
            case _:
                raise HeaderError(f"{entry.name}: unknown tag @{tag.strip()}")

    needs_return = entry.is_call and not re.match(r"void \w", entry.code)
    if not entry.description or not entry.see or (needs_return and not entry.returns):
        raise HeaderError(f"{entry.name}: its comment needs a paragraph, @see and any @return")
    return entry


def read_headers(folder: Path) -> dict[str, Entry]:
    """Read every header in a folder. A call without a comment is an error."""
    entries = {}
    for header in sorted(folder.glob("*.h")):
        text = header.read_text(encoding="utf-8")
        for found in _DOCUMENTED.finditer(text):
            entry = _entry(found["comment"], found["code"])
            entry.header = header.name
            entries[entry.name] = entry
        for name in re.findall(r"^UTTT_API[^(]*?(\w+)\(", text, re.M):
            if name not in entries:
                raise HeaderError(f"{header.name}: {name} has no comment")
    return entries
