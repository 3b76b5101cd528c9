"""Gather what people may type for a place, a move or a heading, from all the built-in languages."""

from __future__ import annotations

import re
import unicodedata

from catalogue import CatalogueError

Languages = dict[str, dict[str, str]]

PLACES = ("nw", "n", "ne", "w", "c", "e", "sw", "s", "se")
FOLDED = range(0xC0, 0x530)
"""The Latin, Greek and Cyrillic letters beyond ASCII."""


def fold_letter(letter: str) -> str:
    """Take away a letter's case and accents."""
    is_folded = letter.isascii() or ord(letter) in FOLDED
    return unicodedata.normalize("NFD", letter.lower())[0] if is_folded else letter


def _fold(text: str) -> str:
    letters = "".join(map(fold_letter, unicodedata.normalize("NFC", text)))
    return " ".join(letters.replace("-", " ").replace("\uff0c", ",").split())


def _listed(text: str, separator: str) -> list[str]:
    return [item for item in map(_fold, text.split(separator)) if item]


def place_names(languages: Languages) -> dict[str, int]:
    """Map each name to its place, by first byte and then longest first. None may mean two."""
    found: dict[str, int] = {}
    for code, texts in languages.items():
        for place, id in enumerate(PLACES):
            own = (texts.get(f"{kind}.{id}", "") for kind in ("board", "cell", "place", "typed"))
            for name in _listed(",".join(own), ","):
                if len(name) <= len("NW") and name.isascii():
                    raise CatalogueError(f"{code}: {name!r} could be taken for compass letters")
                if found.setdefault(name, place) != place:
                    other = PLACES[found[name]]
                    raise CatalogueError(f"{code}: {name!r} names {id}, but it already is {other}")
    return dict(sorted(found.items(), key=lambda item: (item[0].encode()[0], -len(item[0]))))


def move_phrases(languages: Languages) -> list[str]:
    """List the phrases that name a move, with the longest first."""
    phrases: list[str] = []
    for code, texts in languages.items():
        for phrase in _listed(texts.get("typed.move", ""), "|"):
            if sorted(re.findall(r"\{\w*\}?", phrase)) != ["{board}", "{cell}"]:
                raise CatalogueError(f"{code}: {phrase!r} needs one {{board}} and one {{cell}}")
            phrases.append(phrase)
    return sorted(dict.fromkeys(phrases), key=len, reverse=True)


def articles(languages: Languages) -> list[str]:
    """List the words that may stand before a move."""
    lists = (texts.get("typed.articles", "") for texts in languages.values())
    return list(dict.fromkeys(_listed(",".join(lists), ",")))


def heading_terms(languages: Languages) -> dict[str, str]:
    """Map the translated words that bear on a game to the English ones, with the longest first."""
    english = languages["en"]
    meanings = {id: english[id] for id in ("typed.rules", "typed.starts")}
    meanings |= {
        id: found[1] for id in english if (found := re.fullmatch(r"rules\.(.+)\.name", id))
    }
    terms = {
        term: meaning
        for code, texts in languages.items()
        if code != "en"
        for id, meaning in meanings.items()
        for term in _listed(texts.get(id, ""), ",")
    }
    return dict(sorted(terms.items(), key=lambda item: -len(item[0])))
