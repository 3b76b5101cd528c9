"""Compile the catalogue to C: words.py PO_FOLDER INCLUDE_FOLDER.

This writes messages.h, texts.inc and spellings.inc in INCLUDE_FOLDER/words.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from catalogue import CatalogueError, read_english, read_translation
from spellings import FOLDED, Languages, fold_letter, move_phrases, terms

NOTICE = "/* Generated from lib/words/po by tools/generate/words.py. */"
RELEASED = ("es", "fr", "de", "zh")
"""These keep their places in the list of languages, and any other follows them."""


def _constant(id: str) -> str:
    return "MESSAGE_" + re.sub("[.-]", "_", id).upper()


def _literal(text: str) -> str:
    """Write UTF-8 as ASCII that no compiler can take for another encoding, or for a trigraph."""
    plain = re.sub(rb'[^ -~]|["\\]|\?(?=\?)', lambda byte: b"\\%03o" % byte[0][0], text.encode())
    return f'"{plain.decode()}"'


def _table(name: str, texts: dict[str, str]) -> Iterator[str]:
    yield f"static const char *const {name}[MESSAGE_COUNT] = {{"
    yield from (f"    [{_constant(id)}] = {_literal(text)}," for id, text in texts.items())
    yield "};" if texts else "    NULL};"


def _header(english: dict[str, str]) -> Iterator[str]:
    yield "#ifndef UTTT_WORDS_MESSAGES_H\n#define UTTT_WORDS_MESSAGES_H\nenum message {"
    yield from (f"    {_constant(id)}," for id in english)
    yield "    MESSAGE_COUNT\n};\n#endif"


def _texts(languages: Languages) -> Iterator[str]:
    yield from _table("message_ids", {id: id for id in languages["en"]})
    for number, texts in enumerate(languages.values()):
        yield from _table(f"texts_{number}", texts)
    yield "static const uttt_language built_in_languages[] = {"
    yield from (f"    {{{_literal(code)}, texts_{n}}}," for n, code in enumerate(languages))
    yield "};"


def _spellings(languages: Languages) -> Iterator[str]:
    yield f"enum {{ FIRST_FOLDED = {FOLDED.start} }};"
    yield "static const uint16_t folded_letters[] = {"
    for row in range(FOLDED.start, FOLDED.stop, 16):
        yield "   " + "".join(f" {ord(fold_letter(chr(row + n)))}," for n in range(16))
    yield "};\nstatic const struct term terms[] = {"
    known = terms(languages)
    for text, kind, value in known:
        yield f"    {{{_literal(text)}, TERM_{kind}, {len(text.encode())}, {value}}},"
    yield "};\nstatic const uint16_t terms_before_byte[] = {"
    yield from (f"    {sum(term[0].encode()[0] < byte for term in known)}," for byte in range(257))
    yield "};\nconst char *const uttt__move_phrases[] = {"
    yield from (f"    {_literal(text)}," for text in move_phrases(languages))
    yield "    NULL};"


def generate(folder: Path, output: Path) -> None:
    """Write the ids as an enum, and the texts of each language as a table, with English first."""
    english = read_english(folder)
    languages = {"en": english}
    released = [folder / f"{code}.po" for code in RELEASED]
    for path in released + sorted(set(folder.glob("*.po")) - set(released)):
        languages[path.stem.replace("_", "-")] = read_translation(path, english)

    (output / "words").mkdir(parents=True, exist_ok=True)
    files = {
        "texts.inc": _texts(languages),
        "spellings.inc": _spellings(languages),
        "messages.h": _header(english),
    }
    for name, lines in files.items():
        (output / "words" / name).write_text("\n".join([NOTICE, *lines, ""]), encoding="ascii")


if __name__ == "__main__":
    try:
        generate(Path(sys.argv[1]), Path(sys.argv[2]))
    except CatalogueError as error:
        sys.exit(str(error))
