"""Text in any script: which way it runs, and where its lines may end."""

from __future__ import annotations

import re
from typing import Literal
from unicodedata import bidirectional, combining, east_asian_width

_CLOSING = re.escape("，。、；：？！）》〉」』】”’…—·,.;:?!)]}%")  # noqa: RUF001
_OPENING = re.escape("（《〈「『【“‘([{")  # noqa: RUF001
_WIDE = "\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\U00020000-\U0003ffff"
_BREAK = re.compile(rf"(?= )|(?:(?<=[{_WIDE}])|(?=[{_WIDE}]))(?<![ {_OPENING}])(?![{_CLOSING}])")


def _runs_leftward(character: str) -> bool:
    return bidirectional(character) in ("R", "AL")


def direction_of(text: str) -> Literal["ltr", "rtl"]:
    """Go by most of the letters, as the pictures do: the first is often that of a move."""
    leftward = sum(map(_runs_leftward, text))
    rightward = sum(bidirectional(character) == "L" and character > "Z" for character in text)
    return "rtl" if leftward and leftward >= rightward else "ltr"


def isolated(text: str) -> str:
    """Keep right-to-left words in their order, and apart from the plain text around them."""
    if not any(map(_runs_leftward, text)):
        return text
    start = "\u2067" if direction_of(text) == "rtl" else "\u2066"
    return "\n".join(f"{start}{line}\u2069" for line in text.split("\n"))


def _columns(text: str) -> int:
    return sum(1 + (east_asian_width(each) in "WF") for each in text if not combining(each))


def wrapped(text: str, columns: int, indent: str = "") -> str:
    """Break a paragraph for a terminal. Chinese has no spaces, and is two columns wide."""
    lines = [indent]
    for piece in _BREAK.split(text):
        if lines[-1] != indent and _columns(lines[-1] + piece) > columns:
            lines.append(indent + piece.lstrip(" "))
        else:
            lines[-1] += piece
    return "\n".join(lines)
