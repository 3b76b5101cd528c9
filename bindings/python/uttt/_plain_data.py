"""A game as plain data, for JSON. JavaScript's `toDict` and `fromDict` use the same keys."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from . import _uttt
from ._enums import Format, number
from ._position import Position

if TYPE_CHECKING:
    from ._game import Game

VERSION = 1


def dict_of(game: Game) -> dict[str, Any]:
    """Do the work of `Game.to_dict`."""
    start, moves = game.at(0), [*map(int, game.moves)]
    is_set_up = start.position != Position(game.rules, game.first)
    return {
        "version": VERSION,
        "rules": str(game.rules),
        "first": str(game.first),
        "start": start.dumps("position").strip() if is_set_up else None,
        "moves": moves,
        "declared_result": str(game.declared_result),
        "tags": dict(game.tags),
        "comments": [
            {"ply": ply, "text": text}
            for ply in range(len(moves) + 1)
            for text in game.comments(ply)
        ],
        "grid": game.grid,
        "cells": game.cells,
        "boards": [*map(str, game.boards)],
        "board_lines": [*map(game.board_line, range(9))],
        "lines": {player: game.line(player) for player in "XO"},
        "turn": str(game.turn),
        "target": game.target,
        "playable_boards": game.playable_boards,
        "legal_moves": [*map(int, game.legal_moves())],
        "last_move": moves[-1] if moves else None,
        "is_over": game.is_over,
        "result": str(game.result),
        "winner": game.winner and str(game.winner),
        "ending": game.ending and str(game.ending),
        "status": game.status,
        "outcome": str(game.outcome),
        "outcome_text": game.outcome_text,
    }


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
