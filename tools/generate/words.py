"""Compile the library's catalogue to C: words.py PO_FOLDER INCLUDE_FOLDER [AREA...].

This writes messages.h and the .inc files of INCLUDE_FOLDER/words. An area is a template. If any are
named, the messages of the others keep only their ids and arguments, after the character LEFT_OUT.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from catalogue import ARGUMENT, CatalogueError, Languages, read_entries, read_languages
from spellings import FOLDED, fold_letter, move_phrases, terms, translated_phrases

NOTICE = "/* Generated from lib/words/po by tools/generate/words.py. */"
LEFT_OUT = "\x1a"
REFUSALS = ("errors", "reading")
"""The areas that are numbered first, and whose translations go with the languages."""


def _constant(id: str) -> str:
    return "MESSAGE_" + re.sub("[.-]", "_", id).upper()


def _literal(text: str) -> str:
    """Write UTF-8 as ASCII that no compiler can take for another encoding, or for a trigraph."""
    plain = re.sub(rb'[^ -~]|["\\]|\?(?=\?)', lambda byte: b"\\%03o" % byte[0][0], text.encode())
    return f'"{plain.decode()}"'


def _header(areas: dict[str, list[str]], refusals: list[str]) -> Iterator[str]:
    yield "#ifndef UTTT_WORDS_MESSAGES_H\n#define UTTT_WORDS_MESSAGES_H"
    yield '#include "words/message.h"'
    yield f"enum {{ MESSAGE_COUNT = {sum(map(len, areas.values()))} }};"
    yield f"enum {{ REFUSAL_COUNT = {len(refusals)} }};"
    for area, ids in areas.items():
        yield f"extern const struct message uttt__{area}_messages[{len(ids)}];"
        for index, id in enumerate(ids):
            yield f"#define {_constant(id)} (&uttt__{area}_messages[{index}])"
    yield "#endif"


def _table(declaration: str, first: int, rows: Iterable[list[str]]) -> Iterator[str]:
    """Write an array of messages, each from its strings."""
    yield f"{declaration}[] = {{"
    for number, strings in enumerate(rows, first):
        yield f"    {{{number}, " + ' "\\0"\n     '.join(map(_literal, strings)) + "},"
    yield "};"


def _area(area: str, first: int, ids: list[str], languages: Languages) -> Iterator[str]:
    yield '#include "words/messages.h"'
    rows = ([id, *(texts.get(id, "") for texts in languages.values())] for id in ids)
    yield from _table(f"const struct message uttt__{area}_messages", first, rows)


def _catalogue(english: dict[str, str]) -> Iterator[str]:
    yield "static const message_ref messages_by_id[MESSAGE_COUNT] = {"
    yield from (f"    {_constant(id)}," for id in english)
    yield "};"


def _languages(languages: Languages, refusals: list[str]) -> Iterator[str]:
    _, *codes = languages
    rows = (["", "", *(languages[code].get(id, "") for code in codes)] for id in refusals)
    yield from _table("static const struct message translated_refusals", 0, rows)
    yield "static const uttt_language translations[] = {"
    for number, code in enumerate(codes, 1):
        yield f"    {{{_literal(code)}, {number}, translated_refusals, NULL}},"
    yield "};\nstatic const uttt_language *const built_in_languages[] = {\n    &uttt__english,"
    yield from (f"    &translations[{index}]," for index in range(len(codes)))
    yield "};"


def _outline(text: str) -> str:
    return LEFT_OUT + "".join(found[0] for found in ARGUMENT.finditer(text))


def _spellings(languages: Languages) -> Iterator[str]:
    yield f"enum {{ FIRST_FOLDED = {FOLDED.start} }};"
    yield "static const uint16_t folded_letters[] = {"
    for row in range(FOLDED.start, FOLDED.stop, 16):
        yield "   " + "".join(f" {ord(fold_letter(chr(row + n)))}," for n in range(16))
    known, start = terms(languages), 0
    yield "};\nstatic const char term_texts[] ="  # a pointer to each would take far more room
    yield from (f"    {_literal(text)}" for text, _, _ in known)
    yield ";\nstatic const struct term terms[] = {"
    for text, kind, value in known:
        yield f"    {{{start}, TERM_{kind}, {len(text.encode())}, {value}}},"
        start += len(text.encode())
    yield "};\nstatic const uint16_t terms_before_byte[] = {"
    yield from (f"    {sum(term[0].encode()[0] < byte for term in known)}," for byte in range(257))
    yield "};"
    phrases = {
        "move": move_phrases(languages),
        "legend": translated_phrases(languages, "legend.to-move", "legend.next"),
        "states": translated_phrases(languages, "legend.states"),
    }
    for name, texts in phrases.items():
        yield f"const char *const uttt__{name}_phrases[] = {{"
        yield from (f"    {_literal(text)}," for text in texts)
        yield "    NULL};"


def generate(folder: Path, output: Path, only: Sequence[str] = ()) -> None:
    """Write a name for each message, a table for each area, and what people may type."""
    languages = read_languages(folder)
    english = languages["en"]
    templates = sorted(folder.glob("*.pot"), key=lambda path: (path.stem not in REFUSALS, path))
    areas = {path.stem: [entry.id for entry in read_entries(path)] for path in templates}
    refusals = [id for area, ids in areas.items() if area in REFUSALS for id in ids]
    outlines: Languages = {code: {} for code in languages}
    outlines["en"] = {id: _outline(text) for id, text in english.items()}

    files, first = {}, 0
    for area, ids in areas.items():
        texts = outlines if only and area not in only else languages
        if area in REFUSALS:
            texts = {"en": english}
        files[f"{area}.inc"] = _area(area, first, ids, texts)
        first += len(ids)
    files["catalogue.inc"] = _catalogue(english)
    files["languages.inc"] = _languages(languages, refusals)
    files["spellings.inc"] = _spellings(languages)
    files["messages.h"] = _header(areas, refusals)

    (output / "words").mkdir(parents=True, exist_ok=True)
    for name, lines in files.items():
        (output / "words" / name).write_text("\n".join([NOTICE, *lines, ""]), encoding="ascii")


if __name__ == "__main__":
    try:
        generate(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
    except CatalogueError as error:
        sys.exit(str(error))
