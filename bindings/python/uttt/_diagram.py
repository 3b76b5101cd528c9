"""Making a position of the marks that a user has written down."""

from __future__ import annotations

from collections.abc import Iterable

from . import _uttt
from ._checks import BoardLike, board_number
from ._enums import BoardState, Flaw, Player, Rules, members, number

_ANY_COUNTS = "; to test an evaluation function on it all the same, pass any_counts=True"
_FLAWS = {
    Flaw.COUNTS: "X has {x} marks and O has {o}, but players take turns" + _ANY_COUNTS,
    Flaw.TURN: "X has {x} marks and O has {o}, so turn must be '{other}'" + _ANY_COUNTS,
    Flaw.TWO_LINES: "both players have a line in one board, but the first line closes a board",
    Flaw.OWNER: "both players have a line in one board, so pass boards= to say who won it",
    Flaw.TWO_WINNERS: "both players have won the game, but the first win ends it",
}


def _won_by(player: str, states: list[BoardState]) -> int:
    return sum(1 << board for board, state in enumerate(states[:9]) if state == player)


def value_of_diagram(
    rows: Iterable[Iterable[str | None]],
    turn: str,
    target: BoardLike | None,
    rules: str,
    boards: Iterable[str] | None,
    any_counts: bool,
) -> _uttt.PositionValue:
    """Do the work of `Position.from_grid`."""
    if isinstance(rows, str):
        raise TypeError("expected nine rows, not one text: split() it, or read it with uttt.loads")
    states = None if boards is None else [BoardState(state) for state in boards]
    value, flaw = _uttt.position_of_rows(
        tuple(rows),
        _won_by("X", states) if states else 0,
        _won_by("O", states) if states else 0,
        number(Player, turn),
        _uttt.ANY_BOARD if target is None else board_number(target),
        number(Rules, rules),
        bool(any_counts),
    )
    if flaw:
        cells = _uttt.members_of_position(value)["cells"]
        x, o = (sum(marks.bit_count() for marks in side) for side in (cells[:9], cells[9:]))
        raise ValueError(_FLAWS[members(Flaw)[flaw]].format(x=x, o=o, other=Player(turn).opponent))

    if states is not None:
        found = [members(BoardState)[state] for state in _uttt.position_boards(value)]
        if states != found:
            raise ValueError(f"boards does not fit the marks, which give {[*map(str, found)]}")
    return value
