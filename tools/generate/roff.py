"""Turn the little Markdown that the headers and the docs use into man(7)."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator

_WIDTH = 76
_INLINE = re.compile(
    r"`(?P<code>[^`]+)`|\*\*(?P<bold>[^*]+)\*\*|\*(?P<italic>\w[^*]*)\*"
    r"|\[(?P<link>[^\]]+)\]\([^)]+\)|(?P<page>[\w-]+)\((?P<section>[1-7]?)\)"
)


def _escape(text: str, *, is_code: bool = False) -> str:
    text = text.replace("\\", r"\e")
    if is_code:
        for plain, escaped in (("-", r"\-"), ("'", r"\(aq"), ("`", r"\(ga"), ("~", r"\(ti")):
            text = text.replace(plain, escaped)
    return re.sub(r"[^\0-\x7f]", lambda found: rf"\[u{ord(found[0]):04X}]", text)


def _markup(found: re.Match[str]) -> str:
    if found["page"]:
        return rf"\fB{_escape(found['page'], is_code=True)}\fR({found['section'] or 3})"
    if found["link"]:
        return inline(found["link"])
    if found["italic"]:
        return rf"\fI{_escape(found['italic'])}\fR"
    return rf"\fB{_escape(found['code'] or found['bold'], is_code=True)}\fR"


def inline(text: str) -> str:
    """Convert the markup within a paragraph, onto one line."""
    text, parts, at = " ".join(text.split()), [], 0
    for found in _INLINE.finditer(text):
        parts += [_escape(text[at : found.start()]), _markup(found)]
        at = found.end()
    return "".join([*parts, _escape(text[at:])])


def _guard(line: str) -> str:
    """Keep a line of text from being taken as a request."""
    return rf"\&{line}" if line.startswith((".", "'")) else line


def wrapped(roff: str) -> list[str]:
    """Break converted text into lines."""
    lines = textwrap.wrap(roff, _WIDTH, break_long_words=False, break_on_hyphens=False)
    return [_guard(line) for line in lines]


def filled(text: str) -> list[str]:
    """Convert a paragraph."""
    return wrapped(inline(text))


def verbatim(text: str) -> list[str]:
    """Set lines as they are."""
    return [".nf", *(_guard(_escape(line, is_code=True)) for line in text.split("\n")), ".fi"]


def definition(term: str, meaning: str) -> list[str]:
    """Set a term with its meaning indented below it."""
    return [".TP", r"\&" + inline(term), *filled(meaning)]


def _table(block: str) -> Iterator[str]:
    """Make a list of definitions, which unlike a table fits any terminal."""
    rows = [re.split(r"(?<!\\)\|", line)[1:-1] for line in block.split("\n")]
    # One column needs no heading, but several would run together.
    labels = [f"{head.strip().capitalize()}: " if len(rows[0]) > 2 else "" for head in rows[0][1:]]
    for term, *cells in rows[2:]:
        meaning = " ".join(
            f"{label}{cell.strip().removesuffix('.')}."
            for label, cell in zip(labels, cells, strict=True)
            if cell.strip()
        )
        yield from definition(term.replace(r"\|", "|"), meaning.replace(r"\|", "|"))


def blocks(markdown: str) -> list[str]:
    """Convert headings, paragraphs, lists, tables and code."""
    lines: list[str] = []
    for block in re.findall(r"^```.*?^```|(?:^[^\n]+\n?)+", markdown.strip(), re.S | re.M):
        block = block.strip("\n")
        gap = [".PP"] if lines and not lines[-1].startswith((".SH", ".SS")) else []
        if block.startswith("```"):
            code = block.partition("\n")[2].rpartition("\n")[0]
            lines += [*gap, ".RS 4", *verbatim(code), ".RE"]
        elif block.startswith("### "):
            lines.append(f".SS {inline(block[4:])}")
        elif block.startswith("## "):
            lines.append(f".SH {inline(block[3:].replace('`', '').upper())}")
        elif block.startswith("|"):
            lines += _table(block)
        elif block.startswith("- "):
            for item in re.split(r"^- ", block, flags=re.M)[1:]:
                lines += [r".IP \(bu 2", *filled(item)]
        else:
            lines += gap + filled(block)
    return lines
