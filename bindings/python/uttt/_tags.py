"""The tags of a game, a tree or a match as a mapping."""

from __future__ import annotations

from collections.abc import Callable, Iterator, MutableMapping
from functools import partial
from itertools import count

from . import _uttt


class _Tags(MutableMapping[str, str]):
    """A live view of the tags of a game or a tree. The case of A-Z in a name does not matter."""

    _name: Callable[[int], str | None]
    _get: Callable[[str], str | None]
    _set: Callable[[str, str], object]
    _remove: Callable[[str], object]

    def _names(self) -> list[str]:
        indices = count()
        return list(iter(lambda: self._name(next(indices)), None))

    def __getitem__(self, name: str) -> str:
        value = self._get(name) if isinstance(name, str) else None
        if value is None:
            raise KeyError(name)
        return value

    def __setitem__(self, name: str, value: str) -> None:
        if not isinstance(value, str):
            raise TypeError(f"a tag's value is a str, not {type(value).__name__}")
        try:
            self._set(name, value)
        except ValueError as error:
            raise ValueError(f"cannot set the tag {name!r}: {error}") from None

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        self._remove(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names())

    def __len__(self) -> int:
        return len(self._names())

    def __repr__(self) -> str:
        return repr(dict(self))


class Tags(_Tags):
    """Those of a game."""

    def __init__(self, game: _uttt.GameHandle) -> None:
        self._name = partial(_uttt.game_tag_name, game)
        self._get = partial(_uttt.game_tag, game)
        self._set = partial(_uttt.game_set_tag, game)
        self._remove = partial(_uttt.game_remove_tag, game)


class TreeTags(_Tags):
    """Those of a tree, whose handle may be replaced."""

    def __init__(self, tree: Callable[[], _uttt.TreeHandle]) -> None:
        self._name = lambda index: _uttt.tree_tag_name(tree(), index)
        self._get = lambda name: _uttt.tree_tag(tree(), name)
        self._set = lambda name, value: _uttt.tree_set_tag(tree(), name, value)
        self._remove = lambda name: _uttt.tree_remove_tag(tree(), name)


class MatchTags(_Tags):
    """Those of a match's game."""

    def __init__(self, match: _uttt.MatchHandle) -> None:
        self._name = lambda index: _uttt.game_tag_name(_uttt.match_game(match), index)
        self._get = lambda name: _uttt.game_tag(_uttt.match_game(match), name)
        self._set = partial(_uttt.match_set_tag, match)
        self._remove = partial(_uttt.match_remove_tag, match)
