"""Compile the catalogue to C: words.py PO_FOLDER INCLUDE_FOLDER.

This writes words/messages.h and words/texts.inc in a folder that must be on the include path.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from catalogue import CatalogueError, read_english, read_translation

NOTICE = "/* Generated from lib/words/po by tools/generate/words.py. */"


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


def _texts(languages: dict[str, dict[str, str]]) -> Iterator[str]:
    yield from _table("message_ids", {id: id for id in languages["en"]})
    for number, texts in enumerate(languages.values()):
        yield from _table(f"texts_{number}", texts)
    yield "static const uttt_language built_in_languages[] = {"
    yield from (f"    {{{_literal(code)}, texts_{n}}}," for n, code in enumerate(languages))
    yield "};"


def generate(folder: Path, output: Path) -> None:
    """Write the ids as an enum, and the texts of each language as a table, with English first."""
    english = read_english(folder)
    languages = {"en": english}
    for path in sorted(folder.glob("*.po")):
        languages[path.stem] = read_translation(path, english)

    (output / "words").mkdir(parents=True, exist_ok=True)
    for name, lines in (("texts.inc", _texts(languages)), ("messages.h", _header(english))):
        (output / "words" / name).write_text("\n".join([NOTICE, *lines, ""]), encoding="ascii")


if __name__ == "__main__":
    try:
        generate(Path(sys.argv[1]), Path(sys.argv[2]))
    except CatalogueError as error:
        sys.exit(str(error))
