"""Gather the words that the reader knows, from all the built-in languages."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

from catalogue import CatalogueError, Languages

Term = tuple[str, str, object]
"""Its text, its kind in lib/words/terms.h, and its value in C."""

PLACES = ("nw", "n", "ne", "w", "c", "e", "sw", "s", "se")
FOLDED = range(0xC0, 0x530)
"""The Latin, Greek and Cyrillic letters beyond ASCII."""

MEANINGS: dict[str, tuple[str, object]] = {
    "typed.rules": ("LABEL", "SUBJECT_RULES"),
    "typed.first": ("LABEL", "SUBJECT_FIRST"),
    "typed.result": ("LABEL", "SUBJECT_RESULT"),
    "typed.starts": ("VERB", "SUBJECT_FIRST"),
    "typed.to-move": ("VERB", "SUBJECT_TURN"),
    "typed.articles": ("ARTICLE", 0),
    "typed.moves": ("MOVES", 0),
    "typed.game": ("GAME", 0),
    "typed.comments": ("COMMENTS", 0),
    "legend.any": ("ANY_BOARD", "UTTT_ANY_BOARD"),
    "grade.best": ("GRADE", 0),
    "grade.good": ("GRADE", 0),
    "grade.mistake": ("GRADE", 2),
    "grade.blunder": ("GRADE", 4),
    "grade.inaccuracy": ("GRADE", 6),
    "grade.forced": ("GRADE", 7),
}
NOTATION: list[Term] = [
    ("x", "PLAYER", "SIDE_X"),
    ("o", "PLAYER", "SIDE_O"),
    ("1 0", "RESULT", "UTTT_RESULT_X_WINS"),
    ("0 1", "RESULT", "UTTT_RESULT_O_WINS"),
    ("1/2 1/2", "RESULT", "UTTT_RESULT_DRAW"),
    ("½ ½", "RESULT", "UTTT_RESULT_DRAW"),
]


def fold_letter(letter: str) -> str:
    """Take away a letter's case and accents."""
    is_folded = letter.isascii() or ord(letter) in FOLDED
    return unicodedata.normalize("NFD", letter.lower())[0] if is_folded else letter


def _fold(text: str) -> str:
    letters = "".join(map(fold_letter, unicodedata.normalize("NFC", text)))
    return " ".join(letters.translate(str.maketrans("-\uff0c\uff1a", " ,:")).split())


def _listed(text: str, separator: str) -> list[str]:
    return [item for item in map(_fold, text.split(separator)) if item]


def _place_names(languages: Languages) -> dict[str, int]:
    """Map each name to its place. None may mean two."""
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
    return found


def move_phrases(languages: Languages) -> list[str]:
    """List the phrases that name a move, with the longest first."""
    phrases: list[str] = []
    for code, texts in languages.items():
        for phrase in _listed(texts.get("typed.move", ""), "|"):
            if sorted(re.findall(r"\{\w*\}?", phrase)) != ["{board}", "{cell}"]:
                raise CatalogueError(f"{code}: {phrase!r} needs one {{board}} and one {{cell}}")
            phrases.append(phrase)
    return sorted(dict.fromkeys(phrases), key=len, reverse=True)


def translated_phrases(languages: Languages, *ids: str) -> list[str]:
    """List the translations of messages that the reader takes back whole."""
    translations = (texts for code, texts in languages.items() if code != "en")
    return [_fold(texts[id]) for texts in translations for id in ids if id in texts]


def _rule_sets(languages: Languages) -> Iterator[Term]:
    for id in languages["en"]:
        if found := re.fullmatch(r"rules\.(.+)\.name", id):
            names = [found[1].replace("-", joint) for joint in (" ", "", "_")]
            names += [name.removesuffix("s") for name in names]
            names += [_fold(texts[id]) for texts in languages.values() if id in texts]
            value = "UTTT_RULES_" + found[1].upper().replace("-", "_")
            yield from ((name, "RULE_SET", value) for name in names)


def terms(languages: Languages) -> list[Term]:
    """List every term, by its first byte and then with the longest first."""
    found = [*NOTATION, *_rule_sets(languages)]
    found += [(name, "PLACE", place) for name, place in _place_names(languages).items()]
    found += [
        (text, *meaning)
        for texts in languages.values()
        for id, meaning in MEANINGS.items()
        for text in _listed(texts.get(id, ""), ",")
    ]
    return sorted(dict.fromkeys(found), key=lambda term: (term[0].encode()[0], -len(term[0])))
