"""The bases of the string enums, whose members are generated from the headers."""

from __future__ import annotations

from enum import Enum
from typing import TypeVar

P = TypeVar("P", bound="PlayerMethods")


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


class Brief(Named):
    """An enum of which a set prints as briefly as it is typed."""

    __repr__ = str.__repr__


class PlayerMethods(Named):
    """What a `Player` can do."""

    @property
    def opponent(self: P) -> P:
        """The other player."""
        return type(self)["O" if self == "X" else "X"]
