"""Make uttt_mini.h: the calls on positions and moves, and only what they reach of the library.

A bot is pasted into a box of limited size. So the interface comes first, as it is written, and the
code after it has short names and no spare space.
"""

from __future__ import annotations

import re
import string
import textwrap
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, product

from amalgamation_library import Library, Renaming
from amalgamation_parser import Item, Name, is_code, parse, words_of

CALLS = re.compile(r"uttt_position_\w+|uttt_move_(board|cell|row|column|from_\w+)")
PRIVATE = "uttt__"
BUILT_IN_TYPE = re.compile(r"bool|char|int|unsigned|\w+_t")

TEMPLATE = """\
/*
 * uttt_mini.h, made from libuttt {version} (MIT licence): Ultimate Tic-Tac-Toe in C99 or C++11.
 * A move is 9 * row + column. CodinGame's rules are UTTT_RULES_MOST_BOARDS. A negative result is an
 * error. The calls are libuttt's own: see its man pages, from uttt_position(3).
 */
#ifndef UTTT_MINI_H
#define UTTT_MINI_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

{interface}

/* The rest is libuttt's lib/rules, made small. Its own names start with u3_. */
{code}
#endif
"""


def _definitions(library: Library) -> dict[Name, Item]:
    """Find each name's item, once the private names are out of the way of a user's own."""
    homes = [
        unit
        for unit in library.units
        if unit.path.startswith("rules/")
        or any(CALLS.fullmatch(name.text) for item in unit.items for name in item.defines)
    ]
    sources = dict.fromkeys(file for unit in homes for file in library.seen_by(unit))
    renamings = {source: library.rename(source.private, PRIVATE) for source in sources}
    definitions = {}
    for source in sources:
        names: Renaming = {}
        for file in library.seen_by(source):
            names |= renamings[file]
        for item in parse("".join(item.renamed(names) for item in source.items)):
            definitions.update(dict.fromkeys(item.defines, item))
    return definitions


def _reached(definitions: dict[Name, Item]) -> list[Item]:
    """List what the calls need, each after what it needs itself."""
    started: set[int] = set()
    ordered: list[Item] = []

    def add(item: Item) -> None:
        if id(item) not in started:
            started.add(id(item))
            for _, name, place in item.mentions():
                if place != "member" and name in definitions:
                    add(definitions[name])
            ordered.append(item)

    for name, item in definitions.items():
        if CALLS.fullmatch(name.text):
            add(item)
    return ordered


def _is_private(name: Name) -> bool:
    return name.text.lower().startswith(PRIVATE)


def _readable(item: Item) -> str:
    """Write a public definition, or a call's prototype. Only the struct keeps its comments."""
    if item.code[:2] == ["typedef", "struct"]:
        return "".join(item.tokens[item.tokens.index("typedef") :])
    text = " ".join("".join(w if is_code(w) else " " for w in item.words).split())
    if item.is_function:
        return f"static inline {text.partition(' {')[0]};"
    return textwrap.fill(text.replace(" = ", "="), 100, subsequent_indent="    ")


def _variables(function: Item) -> Iterator[str]:
    """List the names that follow a type in a function."""
    code = ["", *(word for word in function.code if word != "*"), ""]
    for before, kind, name, after in zip(code, code[1:], code[2:], code[3:], strict=False):
        is_type = before == "struct" or BUILT_IN_TYPE.fullmatch(kind) or kind.startswith("uttt_")
        is_ours = name.lower().startswith("uttt_")
        if is_type and name.isidentifier() and not is_ours and after in ("=", ",", ";", ")", "["):
            yield name


def _small(item: Item) -> str:
    names: Renaming = {}
    if item.is_function:
        letters = (letter for letter in string.ascii_letters if letter not in item.words)
        for variable, letter in zip(dict.fromkeys(_variables(item)), letters, strict=False):
            names[Name(variable)] = (letter, "object")
    (item,) = parse(item.renamed(names))
    if item.directive:
        head, body = re.split(
            r"(?<=\w) |(?<=\)) ", item.directive.removeprefix("#define "), maxsplit=1
        )
        words = [word for word in words_of(body) if is_code(word) and word != "\\"]
        return f"#define {head.replace(' ', '')} {_joined(words)}"
    tokens = [token for token in item.tokens if is_code(token)]
    if "object" in item.defines.values():
        storage = "static inline" if item.is_function else "static"
        tokens = [storage, *(token for token in tokens if token not in ("static", "inline"))]
    return _joined(tokens)


def _joined(tokens: list[str]) -> str:
    """Put a space only where two tokens would run into one, and a directive on its own line."""
    text = tokens[0]
    for before, token in pairwise(tokens):
        if any(len(each) > 2 and each.startswith("#") for each in (before, token)):
            text += "\n"
        elif re.fullmatch(r"\w\w|\+\+|--|&&|/\*", before[-1] + token[0]):
            text += " "
        text += token
    return text


def _abbreviated(code: str) -> str:
    """Shorten each private name, and give a macro to each other word that pays for one."""
    word = re.compile(r"(?<![#\w])(?:static inline|[A-Za-z]\w{4,})\b")
    short_names = (
        "u3_" + "".join(letters)
        for length in (1, 2)
        for letters in product(string.digits + string.ascii_letters, repeat=length)
    )
    short = next(short_names)
    changes, macros = {}, []
    for text, count in Counter(word.findall(code)).most_common():
        macro = "" if _is_private(Name(text)) else f"#define {short} {text}\n"
        if count * (len(text) - len(short)) > len(macro):
            macros.append(macro)
            changes[text], short = short, next(short_names)
    return "".join(macros) + word.sub(lambda found: changes.get(found[0], found[0]), code)


def mini_header(library: Library, version: str) -> str:
    """Give the text of the header."""
    items = _reached(_definitions(library))
    public = [item for item in items if not any(map(_is_private, item.defines))]
    public.sort(key=lambda item: (item.is_function, not item.directive))
    hidden = [item for item in items if item.is_function or item not in public]
    return TEMPLATE.format(
        version=version,
        interface="\n".join(map(_readable, public)),
        code=_abbreviated("\n".join(map(_small, hidden))),
    )
