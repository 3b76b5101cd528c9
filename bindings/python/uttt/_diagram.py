"""Making a position of the marks that a user has written down."""

from __future__ import annotations

from array import array
from collections.abc import Iterable
from contextlib import suppress

from . import _uttt
from ._checks import BoardLike, board_number
from ._enums import BoardState, Flaw, Player, Rules, members, number
from ._move import Move

_SIDES = {"X": 0, "x": 0, "O": 1, "o": 1}
_EMPTY = ("", " ", ".", "-", "_")

_ANY_COUNTS = "; to test an evaluation function on it all the same, pass any_counts=True"
_FLAWS = {
    Flaw.COUNTS: "X has {x} marks and O has {o}, but players take turns" + _ANY_COUNTS,
    Flaw.TURN: "X has {x} marks and O has {o}, so turn must be '{other}'" + _ANY_COUNTS,
    Flaw.TWO_LINES: "both players have a line in one board, but the first line closes a board",
    Flaw.OWNER: "both players have a line in one board, so pass boards= to say who won it",
    Flaw.TWO_WINNERS: "both players have won the game, but the first win ends it",
}


def _cells(rows: Iterable[Iterable[str | None]]) -> list[int]:
    if isinstance(rows, str):
        raise TypeError("expected nine rows, not one text: split() it, or read it with uttt.loads")
    grid = [list(row) for row in rows]
    if len(grid) != 9:
        raise ValueError(f"expected nine rows of nine marks, not {len(grid)} rows")
    cells = [0] * 18
    for row, marks in enumerate(grid):
        if len(marks) != 9:
            raise ValueError(f"row {row} has {len(marks)} marks, not nine")
        for column, mark in enumerate(marks):
            if isinstance(mark, str) and mark in _SIDES:
                square = Move(row=row, column=column)
                cells[9 * _SIDES[mark] + square.board] |= 1 << square.cell
            elif mark is not None and not (isinstance(mark, str) and mark in _EMPTY):
                raise ValueError(
                    f"row {row}, column {column} holds {mark!r}: expected 'X', 'O', None or '.'"
                )
    return cells


def value_of_diagram(
    rows: Iterable[Iterable[str | None]],
    turn: str,
    target: BoardLike | None,
    rules: str,
    boards: Iterable[str] | None,
    any_counts: bool,
) -> _uttt.PositionValue:
    """Do the work of `Position.from_grid`."""
    cells = _cells(rows)
    states = [] if boards is None else [BoardState(state) for state in boards]
    diagram: _uttt.Position = {
        "cells": cells,
        "won": [sum(1 << i for i, state in enumerate(states[:9]) if state == p) for p in "XO"],
        "side": number(Player, turn),
        "target": _uttt.ANY_BOARD if target is None else board_number(target),
        "rules": number(Rules, rules),
    }
    value, flaw = _uttt.position_of_members(diagram), array("i", [0])
    with suppress(ValueError):  # the flaw says more
        value = _uttt.position_complete(value, bool(any_counts), flaw)
    if flaw[0]:
        x, o = (sum(marks.bit_count() for marks in side) for side in (cells[:9], cells[9:]))
        raise ValueError(
            _FLAWS[members(Flaw)[flaw[0]]].format(x=x, o=o, other=Player(turn).opponent)
        )

    found = [members(BoardState)[state] for state in _uttt.position_boards(value)]
    if boards is not None and states != found:
        raise ValueError(f"boards does not fit the marks, which give {[*map(str, found)]}")
    return value
