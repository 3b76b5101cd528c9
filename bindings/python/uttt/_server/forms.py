"""What a page sends, of which nothing is trusted."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import Any

import uttt

from .limits import LONGEST_NAME, LONGEST_TEXT

MINUTES = (0, 3, 5, 10, 15)


class Form:
    """Gives each field as what it should be, or raises `ValueError` in words for the user."""

    def __init__(self, fields: Mapping[str, Any], language: uttt.Language) -> None:
        self._fields, self._language = fields, language

    def _bad(self) -> ValueError:
        return ValueError(self._language.say("command.serve.bad-request"))

    def text(self, key: str, longest: int = LONGEST_TEXT) -> str:
        """Get a text. One that is not there is empty."""
        text = self._fields.get(key, "")
        if not isinstance(text, str) or re.search("[\0\ud800-\udfff]", text):
            raise self._bad()
        if len(text) > longest:
            raise ValueError(self._language.say("command.serve.too-long", count=longest))
        return text

    def name(self, key: str = "name") -> str:
        """Get one line that is not empty."""
        if not (name := " ".join(self.text(key, LONGEST_NAME).split())):
            raise ValueError(self._language.say("command.serve.needs-name"))
        return uttt.escape_controls(name)

    def choice(self, key: str, choices: Iterable[str]) -> str:
        """Get one of some texts."""
        if self.text(key) not in choices:
            raise self._bad()
        return self.text(key)

    def number(self, key: str, least: int, most: int) -> int:
        """Get a whole number."""
        text = self.text(key)
        if not re.fullmatch("[0-9]{1,9}", text) or not least <= int(text) <= most:
            raise self._bad()
        return int(text)

    def flag(self, key: str) -> bool:
        """Get a tick."""
        return self.text(key) == "1"

    def minutes(self) -> int:
        """Get each player's time, or 0 for no clock."""
        return int(self.choice("minutes", map(str, MINUTES)))
