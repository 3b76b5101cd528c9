"""The comments that are meant for people."""

from __future__ import annotations

import re

from ._game import Game

_COMMANDS = re.compile(r"(\[%[^]]*\] *)+")


def remarks(game: Game, ply: int | None = None) -> list[str]:
    """List a move's comments, but for those that are only commands, as a match's times are."""
    return [text for text in game.comments(ply) if not _COMMANDS.fullmatch(text)]
