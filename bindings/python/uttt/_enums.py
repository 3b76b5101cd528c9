"""The library's enums. Each member is also a plain string, so ``game.turn == "X"`` works."""

from __future__ import annotations

from functools import cache
from typing import TypeVar

from ._declared_enums import *  # noqa: F403
from ._declared_enums import Player
from ._named import Named as Named

E = TypeVar("E", bound=Named)

_members = cache(tuple)
_numbers: dict[tuple[type[Named], str], int] = {}


def members(enum: type[E]) -> tuple[E, ...]:
    """Get an enum's members, to be indexed by a number from C."""
    return _members(enum)


def number(enum: type[Named], name: str) -> int:
    """Get the number that C has for a member or its name, or raise with the choices."""
    try:
        return _numbers[enum, name]
    except (KeyError, TypeError):
        pass
    found = _numbers[enum, enum(name)] = members(enum).index(enum(name))
    return found


# In C, 0 is nobody.
PLAYERS = (None, Player.X, Player.O)


def player_number(player: str) -> int:
    """Get the number that C has for a player."""
    return number(Player, player) + 1
