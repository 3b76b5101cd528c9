"""Text in any script, for a terminal or a page. C says which way it runs and where it breaks."""

from __future__ import annotations

from itertools import pairwise
from typing import Literal
from unicodedata import combining, east_asian_width

from . import _uttt


def direction_of(text: str) -> Literal["ltr", "rtl"]:
    """Go by most of the letters, as the pictures do: the first is often that of a move."""
    return "rtl" if _uttt.is_right_to_left(text) else "ltr"


def isolated(text: str) -> str:
    """Keep right-to-left words in their order, and apart from the plain text around them."""
    if not any(map(_uttt.is_right_to_left, text)):
        return text
    start = "\u2067" if direction_of(text) == "rtl" else "\u2066"
    return "\n".join(f"{start}{line}\u2069" for line in text.split("\n"))


def _columns(text: str) -> int:
    return sum(1 + (east_asian_width(each) in "WF") for each in text if not combining(each))


def wrapped(text: str, columns: int, indent: str = "") -> str:
    """Break a paragraph for a terminal. Chinese has no spaces, and is two columns wide."""
    pairs = enumerate(pairwise(map(ord, text)), 1)
    breaks = [at for at, pair in pairs if _uttt.may_break_between(*pair)]
    lines = [indent]
    for piece in (text[start:end] for start, end in pairwise([0, *breaks, len(text)])):
        if lines[-1] != indent and _columns(lines[-1] + piece) > columns:
            lines.append(indent + piece.lstrip(" "))
        else:
            lines[-1] += piece
    return "\n".join(lines)
