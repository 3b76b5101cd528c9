"""Turn the headers' comments into the site's C reference, in Sphinx's Markdown."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from headers import FIRST_RELEASE, Entry
from pages import errors_of, topics_in

_MACRO = re.compile(r"^(?:/\* (.*) \*/\n(?:#if.*\n)?)?#define (UTTT_\w+(?:\(\w+\))?) +(.*)", re.M)


def _directive(name: str, argument: str, *blocks: str) -> str:
    return "\n\n".join([f":::{{{name}}} {argument}", *filter(None, blocks), ":::"])


def _fields(entry: Entry, entries: dict[str, Entry]) -> Iterator[str]:
    if entry.returns:
        yield f":Returns: {entry.returns}"
    if errors := errors_of(entry, entries):
        yield ":Errors:"
        yield from (f"  - `{name}`: {why}" for name, why in errors)
    if entry.since != FIRST_RELEASE:
        yield f":Since: {entry.since}"
    yield ":See also: " + ", ".join(name if "(" in name else f"`{name}`" for name in entry.see)


def _entry(entry: Entry, entries: dict[str, Entry]) -> str:
    text = entry.summary, entry.description
    fields = "\n".join(_fields(entry, entries))
    if entry.is_call:
        return _directive("c:function", " ".join(entry.code[:-1].split()), *text, fields)
    return _directive("c:type", entry.name, *text, f"```c\n{entry.code}\n```", fields)


def _macros(header: str) -> Iterator[str]:
    """Describe each macro once, though it may be defined for several compilers."""
    seen = {"UTTT_API"}
    for comment, name, value in _MACRO.findall(header):
        if name not in seen:
            seen.add(name)
            yield _directive("c:macro", name, f"It is {value}. " * value.isdigit() + comment)


def c_reference(source: Path, entries: dict[str, Entry]) -> dict[str, str]:
    """Make a page for each header and one that lists them, by the names of their files."""
    headers = topics_in((source / "docs/library.md").read_text("utf-8"), entries)
    pages, rows = {}, []
    for header in headers:
        code = (source / "include/uttt" / header).read_text("utf-8")
        about = code.partition("*/")[0].removeprefix("/*").strip()
        own = [entry for entry in entries.values() if entry.header == header]
        sections = {
            "Macros": [*_macros(code)],
            "Types": [_entry(entry, entries) for entry in own if not entry.is_call],
            "Calls": [_entry(entry, entries) for entry in own if entry.is_call],
        }
        blocks = [f"# uttt/{header}", about]
        for title, parts in sections.items():
            blocks += [f"## {title}", *parts] if parts else []
        pages[f"{header}.md"] = "\n\n".join(blocks)
        rows.append(f"| [uttt/{header}]({header}.md) | {about} |")

    table = "\n".join(["| header | holds |", "|---|---|", *rows])
    guide = (
        "`<uttt.h>` includes every header. [The C library](/docs/library.md) is the guide to them."
    )
    contents = _directive("toctree", "\n:hidden:", "\n".join(pages))
    return pages | {"index.md": "\n\n".join(["# C reference", guide, table, contents])}
