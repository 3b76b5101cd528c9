"""The library's enums. Each member is also a plain string, so ``game.turn == "X"`` works."""

from __future__ import annotations

from enum import Enum
from functools import cache
from typing import TypeVar

E = TypeVar("E", bound="Named")


class Named(str, Enum):
    """A string enum whose members are listed in the order of their numbers in C."""

    __str__ = str.__str__
    __format__ = str.__format__  # type: ignore[assignment]
    __hash__ = str.__hash__

    @classmethod
    def _missing_(cls, value: object) -> Named:
        choices = ", ".join(repr(member.value) for member in cls)
        if not isinstance(value, str):
            raise TypeError(f"expected one of {choices}, not {type(value).__name__}")
        for member in cls:
            if member.lower() == value.lower():
                return member
        raise ValueError(f"expected one of {choices}, not {value!r}")


_members = cache(tuple)


def members(enum: type[E]) -> tuple[E, ...]:
    """Get an enum's members, to be indexed by a number from C."""
    return _members(enum)


def number(enum: type[Named], name: str) -> int:
    """Get the number that C has for a member or its name, or raise with the choices."""
    return members(enum).index(enum(name))


class Player(Named):
    """A player, or the mark in a square."""

    X = "X"
    O = "O"  # noqa: E741

    @property
    def opponent(self) -> Player:
        """The other player."""
        return Player.O if self is Player.X else Player.X


# In C, 0 is nobody.
PLAYERS = (None, Player.X, Player.O)


def player_number(player: str) -> int:
    """Get the number that C has for a player."""
    return number(Player, player) + 1


class Rules(Named):
    """A rule set."""

    STANDARD = "standard"
    MOST_BOARDS = "most-boards"
    OPEN_BOARDS = "open-boards"
    SHARED_TIES = "shared-ties"
    FIRST_BOARD = "first-board"


class Result(Named):
    """How a game stands. A win equals its `Player`."""

    ONGOING = "ongoing"
    X_WINS = "X"
    O_WINS = "O"
    DRAW = "draw"


class Ending(Named):
    """Why a game has ended."""

    LINE = "line"
    MOST_BOARDS = "most-boards"
    FIRST_BOARD = "first-board"
    CATS_GAME = "cats-game"


class BoardState(Named):
    """How a small board stands. A won board equals its `Player`."""

    UNDECIDED = "undecided"
    X = "X"
    O = "O"  # noqa: E741
    TIED = "tied"


class Format(Named):
    """A way to write a game as text. ``AUTO`` is for reading only."""

    AUTO = "auto"
    RECORD = "record"
    POSITION = "position"
    CODE = "code"
    UTTTAI = "utttai"
    ULTIMATTT = "ultimattt"
    OPENSPIEL = "openspiel"
    CODINGAME = "codingame"
