"""Read a folder of gettext files, and check each translation against the English.

As a script, catalogue.py CODE.po lists what that translation lacks, and fails unless it is nothing.
"""

from __future__ import annotations

import ast
import re
import sys
from dataclasses import dataclass
from pathlib import Path

_ID = re.compile(r"[a-z0-9]+([.-][a-z0-9]+)*")
ARGUMENT = re.compile(r"\{([a-z_]+)\}")
_FIELD = re.compile(r'^(msgctxt|msgid|msgstr) +((?:".*"[ \t]*\n?)+)', re.M)

RELEASED = ("es", "fr", "de", "zh")
"""These keep their places in the list of languages, and any other follows them."""

Languages = dict[str, dict[str, str]]
"""The texts of each language, by its code and then by id."""


class CatalogueError(Exception):
    """A template or a translation cannot be compiled in."""


@dataclass
class Entry:
    """One message: its id is gettext's context."""

    id: str
    english: str
    translation: str


def read_entries(path: Path) -> list[Entry]:
    """Read a PO file or a template. A translation that is marked as fuzzy counts as missing."""
    entries = []
    for block in re.split(r"\n\s*\n", path.read_text(encoding="utf-8-sig")):
        found = _FIELD.findall(block)
        fields = {key: ast.literal_eval(f"({strings})") for key, strings in found}
        if not fields.get("msgid"):
            continue
        if len(found) != 3 or not _ID.fullmatch(fields.get("msgctxt", "")):
            raise CatalogueError(f"{path}: expected an id, a msgid and a msgstr in:\n{block}")
        is_fuzzy = re.search(r"^#,.*\bfuzzy\b", block, re.M)
        translation = "" if is_fuzzy else fields["msgstr"]
        entries.append(Entry(fields["msgctxt"], fields["msgid"], translation))
    return entries


def read_english(folder: Path) -> dict[str, str]:
    """Get the English of every message in the templates, in the order of the ids."""
    english = {}
    for path in sorted(folder.glob("*.pot")):
        for entry in read_entries(path):
            if entry.id in english:
                raise CatalogueError(f"{path}: {entry.id} is defined twice")
            english[entry.id] = entry.english
    return dict(sorted(english.items()))


def read_translation(path: Path, english: dict[str, str]) -> dict[str, str]:
    """Get the messages that a PO file translates."""
    texts = {}
    for entry in read_entries(path):
        if entry.english != english.get(entry.id):
            raise CatalogueError(f"{path}: {entry.id} is out of date; run ./dev language")
        if extra := set(ARGUMENT.findall(entry.translation)) - set(ARGUMENT.findall(entry.english)):
            raise CatalogueError(f"{path}: {entry.id} has no argument {{{min(extra)}}}")
        if entry.translation:
            texts[entry.id] = entry.translation
    return texts


def read_languages(folder: Path) -> Languages:
    """Get all that a folder holds, with English first."""
    english = read_english(folder)
    languages = {"en": english}
    released = [folder / f"{code}.po" for code in RELEASED]
    for path in released + sorted(set(folder.glob("*.po")) - set(released)):
        languages[path.stem.replace("_", "-")] = read_translation(path, english)
    return languages


def shortcomings(path: Path, english: dict[str, str]) -> list[str]:
    """List what keeps a translation that compiles from being complete."""
    texts = read_translation(path, english)
    found = [f"{id} is missing or fuzzy" for id in english if id not in texts]
    for id, text in texts.items():
        lacking = set(ARGUMENT.findall(english[id])) - set(ARGUMENT.findall(text))
        found += [f"{id} lacks {{{name}}}" for name in sorted(lacking)]
    return found


if __name__ == "__main__":
    try:
        po = Path(sys.argv[1])
        sys.exit("\n".join(f"{po}: {it}" for it in shortcomings(po, read_english(po.parent))) or 0)
    except CatalogueError as error:
        sys.exit(str(error))
