"""A game's tags as a mapping."""

from __future__ import annotations

from collections.abc import Iterator, MutableMapping
from itertools import count, takewhile

from . import _uttt


class Tags(MutableMapping[str, str]):
    """A live view of a game's tags. The case of A-Z in a name does not matter."""

    def __init__(self, handle: _uttt.GameHandle) -> None:
        self._handle = handle

    def _names(self) -> list[str]:
        names = (_uttt.game_tag_name(self._handle, index) or "" for index in count())
        return list(takewhile(bool, names))

    def __getitem__(self, name: str) -> str:
        value = _uttt.game_tag(self._handle, name) if isinstance(name, str) else None
        if value is None:
            raise KeyError(name)
        return value

    def __setitem__(self, name: str, value: str) -> None:
        if not isinstance(value, str):
            raise TypeError(f"a tag's value is a str, not {type(value).__name__}")
        try:
            _uttt.game_set_tag(self._handle, name, value)
        except ValueError as error:
            raise ValueError(f"cannot set the tag {name!r}: {error}") from None

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        _uttt.game_remove_tag(self._handle, name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names())

    def __len__(self) -> int:
        return len(self._names())

    def __repr__(self) -> str:
        return repr(dict(self))
