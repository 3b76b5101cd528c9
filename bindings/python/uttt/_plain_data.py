"""Restoring a game from the plain data that C writes, once a JSON library has read it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from . import _uttt
from ._enums import Format, number

if TYPE_CHECKING:
    from ._game import Game

VERSION = 1


def _field(data: object, key: str, kind: Any, default: object = None) -> Any:
    """Get a value of the right type. A key that has no default must be there."""
    if not isinstance(data, Mapping):
        raise TypeError(f"expected a dict with the key {key!r}, not {type(data).__name__}")
    value = default if data.get(key) is None else data[key]
    if value is None:
        raise ValueError(f"the key {key!r} is missing")
    if not isinstance(value, kind):
        raise TypeError(f"{key!r} cannot be of type {type(value).__name__}")
    return value


def restore(game: Game, data: Mapping[str, Any]) -> None:
    """Do the work of `Game.from_dict`."""
    if _field(data, "version", int) != VERSION:
        raise ValueError(f"this release reads version {VERSION} of the data, not {data['version']}")
    game.reset(_field(data, "rules", str, "standard"), _field(data, "first", str, "X"))
    if start := _field(data, "start", str, ""):
        rules, first = game.rules, game.first
        _uttt.game_read(game._handle, number(Format, "position"), start.encode("utf-8-sig"))
        if (rules, first) != (game.rules, game.first):
            raise ValueError("'start' does not fit 'rules' and 'first'")
    for index, move in enumerate(_field(data, "moves", list | tuple)):
        if not game.is_legal(move):
            raise ValueError(f"moves[{index}] is illegal. {game.explain(move)}")
        game.play(move)
    if data.get("grid") not in (None, game.grid):
        raise ValueError("'grid' does not fit 'moves'; after changing the moves, leave it out")
    game.declare_result(_field(data, "declared_result", str, "ongoing"))
    game.tags.update(_field(data, "tags", Mapping, {}))
    for comment in _field(data, "comments", list | tuple, ()):
        game.add_comment(_field(comment, "text", str), _field(comment, "ply", int))
