"""Generate the man pages: pages.py SOURCE_FOLDER OUTPUT_FOLDER.

Section 3 comes from the comments in the public headers, with examples from docs/c-examples.md.
Sections 1 and 7 come from docs/.
"""

from __future__ import annotations

import os
import re
import shutil
import sys
import time
from collections.abc import Iterable
from pathlib import Path

import roff
from headers import FIRST_RELEASE, Entry, HeaderError, read_headers

# A page's name and section, its source in docs/, and what it is about. The page that make knows
# comes last, so that a failure leaves it unmade.
GUIDES = (
    ("uttt", 1, "command.md", "play, convert, solve and print Ultimate Tic-Tac-Toe"),
    ("uttt-rules", 7, "rules.md", "the rules of Ultimate Tic-Tac-Toe"),
    ("uttt-formats", 7, "formats.md", "the text formats of libuttt"),
    ("libuttt", 7, "library.md", "the Ultimate Tic-Tac-Toe library"),
)
SYNOPSES = {"uttt": "uttt COMMAND [OPTION...]\nuttt --version", "libuttt": "#include <uttt.h>"}
FIRST_CALLS = (
    *("uttt_game_new", "uttt_game_free", "uttt_game_play", "uttt_game_undo"),
    *("uttt_game_legal_moves", "uttt_game_turn", "uttt_game_result", "uttt_move_read"),
    *("uttt_game_explain", "uttt_draw_text", "uttt_game_save", "uttt_game_load"),
)
CODE_WIDTH = 72
LINKING = "Compile and link with `pkg-config --cflags --libs libuttt`."


def _page(name: str, section: int, about: str, body: list[str], see: set[str]) -> str:
    date = time.strftime("%Y-%m-%d", time.gmtime(int(os.getenv("SOURCE_DATE_EPOCH", time.time()))))
    others = sorted(see - {f"{name}({section})"}, key=lambda page: (page[-2], page))
    lines = [
        f'.TH {name.upper()} {section} {date} libuttt "libuttt manual"',
        ".nh",
        ".ad l",
        ".SH NAME",
        *roff.wrapped(rf"{name} \- {roff.inline(about)}"),
        *body,
        ".SH SEE ALSO",
        *roff.filled(", ".join(others)),
    ]
    return "\n".join(lines) + "\n"


def errors_of(entry: Entry, entries: dict[str, Entry]) -> list[tuple[str, str]]:
    """List a call's errors, with those that it takes from other calls."""
    inherited = [error for name in entry.errors_as for error in errors_of(entries[name], entries)]
    return inherited + entry.errors


def _errors_section(entry: Entry, entries: dict[str, Entry]) -> list[str]:
    errors = errors_of(entry, entries)
    if not errors and entry.returns:
        return roff.filled("This call has no error codes; the return value covers every case.")
    if not errors:
        return roff.filled("This call cannot fail.")
    return [line for name, why in errors for line in roff.definition(f"`{name}`", why)]


def _examples(source: Path, entries: dict[str, Entry]) -> dict[str, str]:
    """Give each section of the examples to the pages that its first paragraph names."""
    examples: dict[str, str] = {}
    markdown = (source / "docs/c-examples.md").read_text(encoding="utf-8")
    for section in re.split(r"^## .*\n\n", markdown, flags=re.M)[1:]:
        for name in re.findall(r"(\w+)\(3\)", section.partition("\n\n")[0]):
            if name not in entries:
                raise HeaderError(f"{name} has an example, but is not documented")
            examples[name] = examples.get(name, "") + section
    return examples


def _fitted(prototype: str) -> str:
    """Break a call's parameters into lines that fit a terminal of 80 columns."""
    head, _, parameters = " ".join(prototype.split()).partition("(")
    first, *rest = re.split(r"(?<=,) ", parameters)
    lines = [f"{head}({first}"]
    indent = min(len(head) + 1, CODE_WIDTH - max(map(len, rest), default=0))
    for parameter in rest:
        if len(f"{lines[-1]} {parameter}") <= CODE_WIDTH:
            lines[-1] += f" {parameter}"
        else:
            lines.append(" " * indent + parameter)
    return "\n".join(lines)


def _listed(calls: Iterable[Entry]) -> list[str]:
    return [line for call in calls for line in roff.definition(f"{call.name}()", call.summary)]


def _calls_on(type: Entry, entries: dict[str, Entry]) -> list[Entry]:
    """Find the calls that take or give a type, with those that are named after it first."""
    calls = [
        it for it in entries.values() if it.is_call and re.search(rf"\b{type.name}\b", it.code)
    ]
    return sorted(
        calls, key=lambda it: (not it.name.startswith(type.name), it.header != type.header)
    )


def entry_page(entry: Entry, entries: dict[str, Entry], example: str | None) -> str:
    """Make the page of a call or a type."""
    for name in entry.see + entry.errors_as:
        if "(" not in name and name not in entries:
            raise HeaderError(f"{entry.name} refers to {name}, which is not documented")

    code = _fitted(entry.code) if entry.is_call else entry.code
    body = [".SH SYNOPSIS", *roff.verbatim(f"#include <uttt.h>\n\n{code}")]
    body += [".PP", *roff.filled(LINKING)]
    body += [".SH DESCRIPTION", *roff.blocks(f"{entry.summary} {entry.description}")]
    if entry.is_call:
        body += [".SH RETURN VALUE", *roff.filled(entry.returns or "None.")]
        body += [".SH ERRORS", *_errors_section(entry, entries)]
    elif calls := _calls_on(entry, entries):
        body += [".SH CALLS", *_listed(calls)]
    if entry.since != FIRST_RELEASE:
        body += [".SH HISTORY", *roff.filled(f"`{entry.name}` was added in libuttt {entry.since}.")]
    if example:
        body += [".SH EXAMPLES", *roff.blocks(example)]

    types = [name for name in re.findall(r"\buttt_\w+", entry.code) if name in entries]
    see = {name if "(" in name else f"{name}(3)" for name in (*entry.see, *types, "libuttt(7)")}
    about = entry.summary[0].lower() + entry.summary[1:].removesuffix(".")
    return _page(entry.name, 3, about, body, see)


def topics_in(markdown: str, entries: dict[str, Entry]) -> dict[str, str]:
    """Get each header's topic from the table in docs/library.md, in its order."""
    topics = dict(re.findall(r"^\| `uttt/(\w+\.h)` \| ([^:.]+)", markdown, re.M))
    if missing := {entry.header for entry in entries.values()} - topics.keys():
        raise HeaderError(f"docs/library.md does not say what {missing.pop()} holds")
    return topics


def _library_appendix(source: Path, markdown: str, entries: dict[str, Entry]) -> list[str]:
    """List the calls under the topics of their headers."""
    example = (source / "examples/c/minimal.c").read_text(encoding="utf-8").strip()
    lines = [".SH EXAMPLES", *roff.verbatim(example), ".SH CALLS", ".SS What most programs need"]
    lines += _listed(entries[name] for name in FIRST_CALLS)
    for header, topic in topics_in(markdown, entries).items():
        lines.append(f".SS {topic}")
        lines += _listed(it for it in entries.values() if it.is_call and it.header == header)
    return lines


def generate(source: Path, output: Path) -> None:
    """Replace the pages in a folder."""
    entries = read_headers(source / "include/uttt")
    examples = _examples(source, entries)
    pages = {
        f"{name}.3": entry_page(entry, entries, examples.get(name))
        for name, entry in entries.items()
    }
    guides = {f"{name}({section})" for name, section, _, _ in GUIDES}
    for name, section, document, about in GUIDES:
        markdown = (source / "docs" / document).read_text(encoding="utf-8")
        body = roff.blocks(re.sub(r"\A# .*", "## Description", markdown))
        if name == "libuttt":
            body += _library_appendix(source, markdown, entries)
        if name in SYNOPSES:
            body = [".SH SYNOPSIS", *roff.verbatim(SYNOPSES[name]), *body]
        pages[f"{name}.{section}"] = _page(name, section, about, body, guides)

    shutil.rmtree(output, ignore_errors=True)
    output.mkdir(parents=True)
    for name, text in pages.items():
        (output / name).write_text(text, encoding="ascii")


if __name__ == "__main__":
    try:
        generate(Path(sys.argv[1]), Path(sys.argv[2]))
    except HeaderError as error:
        sys.exit(f"include/uttt: {error}")
