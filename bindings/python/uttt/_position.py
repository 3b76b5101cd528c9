"""The `Position` class."""

from __future__ import annotations

from collections.abc import Iterable
from typing import SupportsIndex, final

from . import _uttt
from ._arrays import ArrayMethods
from ._checks import BoardLike, board_number, seed_number, symmetry_number
from ._diagram import value_of_diagram
from ._enums import PLAYERS, BoardState, Player, Result, Rules, members, number, player_number
from ._errors import IllegalMoveError
from ._handle import places
from ._move import PLACE_NAMES, Move, MoveLike
from ._pictures import PictureMethods

_RESULTS = members(Result)
_STATES = members(BoardState)
_TURNS = members(Player)
_WINNERS = (*PLAYERS, None)


def position_of(value: _uttt.PositionValue) -> Position:
    """Wrap a position that comes from C."""
    position = object.__new__(Position)
    position._value = value
    return position


@final
class Position(ArrayMethods, PictureMethods):
    """The marks, the rules, and who must play where: a game without its history.

    A position never changes, so it can be a key in a dictionary, and threads can share it. Two are
    equal however they were reached. `Engine`, `solve` and `playouts` take one in place of a game.

    >>> position = Position().after("C/NW")
    >>> position.grid[3][3], position.target
    ('X', 0)
    """

    __slots__ = ("_value",)
    _value: _uttt.PositionValue

    def __new__(cls, rules: str = "standard", first: str = "X") -> Position:
        """Make the empty board, under a rule set of `Rules`, with "X" or "O" to move."""
        return position_of(_uttt.position_init(None, number(Rules, rules), player_number(first)))

    @classmethod
    def from_grid(
        cls,
        rows: Iterable[Iterable[str | None]],
        turn: str = "X",
        target: BoardLike | None = None,
        rules: str = "standard",
        *,
        boards: Iterable[str] | None = None,
        any_counts: bool = False,
    ) -> Position:
        """Build a position from its marks, or raise `ValueError` if they contradict the rules.

        Args:
            rows: Nine rows of nine, each "X", "O", or None or "." if empty. A row may be a string.
            turn: The player to move.
            target: The board to play in. If it is None or closed, the move is free.
            rules: The rule set.
            boards: The nine boards' states. They are needed only under "open-boards", if both
                players have a line in one board.
            any_counts: Accept counts of marks that taking turns could not give, as in a diagram
                that tests an evaluation function. Such a position cannot become a `Game`.
        """
        return position_of(value_of_diagram(rows, turn, target, rules, boards, any_counts))

    def after(self, move: MoveLike) -> Position:
        """Get the `Position` that a move leads to, or raise `IllegalMoveError`.

        The move is a `Move`, a number from 0 to 80 or a name such as "C/NW".
        """
        try:
            return position_of(_uttt.position_play(self._value, move))
        except IllegalMoveError as error:
            raise IllegalMoveError(_uttt.game_explain(self._handle, move), error.reason) from None

    def legal_moves(self) -> list[Move]:
        """List each legal `Move` in ascending order. There are none once the game is over."""
        return _uttt.position_legal_moves(self._value)

    def is_legal(self, move: MoveLike) -> bool:
        """Check a move."""
        return _uttt.game_is_legal(self._handle, move)

    def playout(self, seed: int | None = None) -> Result:
        """Play one uniformly random game to its end. Without a seed, each call plays a new one."""
        return _RESULTS[_uttt.position_playout(self._value, seed_number(seed))]

    @property
    def rules(self) -> Rules:
        """The rule set."""
        return members(Rules)[_uttt.members_of_position(self._value)["rules"]]

    @property
    def turn(self) -> Player:
        """The player to move; in a finished game, the one who would have moved."""
        return _TURNS[_uttt.position_turn(self._value) - 1]

    @property
    def target(self) -> int | None:
        """The board that the next move must be in; None if it is free or the game is over."""
        target = _uttt.position_target(self._value)
        return None if target == _uttt.ANY_BOARD else target

    @property
    def playable_boards(self) -> list[int]:
        """The boards that the next move may be in."""
        return places(_uttt.game_playable_boards(self._handle))

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return _uttt.position_result(self._value) != 0

    @property
    def result(self) -> Result:
        """The result: "ongoing", "X", "O" or "draw"."""
        return _RESULTS[_uttt.position_result(self._value)]

    @property
    def winner(self) -> Player | None:
        """The player who has won, if one has."""
        return _WINNERS[_uttt.position_result(self._value)]

    @property
    def grid(self) -> list[list[str | None]]:
        """The picture, as new lists: ``grid[row][column]`` is "X", "O" or None."""
        return _uttt.position_marks(self._value, True)

    @property
    def cells(self) -> list[list[str | None]]:
        """The same marks board by board: ``cells[board][cell]``."""
        return _uttt.position_marks(self._value, False)

    @property
    def boards(self) -> list[BoardState]:
        """The state of each small board: "undecided", "X", "O" or "tied"."""
        return [_STATES[state] for state in _uttt.position_boards(self._value)]

    def mark(self, square: MoveLike) -> Player | None:
        """Get the mark in a square, or None if it is empty."""
        return PLAYERS[_uttt.position_mark(self._value, _uttt.as_move(square))]

    def winning_cells(self, board: BoardLike, player: str) -> list[int]:
        """List the cells with which a player would win a small board, whoever is to move."""
        cells = _uttt.position_winning_cells(
            self._value, board_number(board), player_number(player)
        )
        return places(cells)

    def position_hash(self) -> int:
        """Hash the position to 64 bits that are the same on every machine and in every release."""
        return _uttt.position_hash(self._value)

    def transformed(self, symmetry: SupportsIndex) -> Position:
        """Get the position's image under one of `SYMMETRIES`."""
        return position_of(_uttt.position_transform(self._value, symmetry_number(symmetry)))

    def canonical_symmetry(self) -> int:
        """Find the lowest symmetry that brings the position to its canonical form."""
        return _uttt.position_canonical_symmetry(self._value)

    @property
    def _handle(self) -> _uttt.GameHandle:  # type: ignore[override]
        """A new C game at each use, for the calls that take one."""
        handle = _uttt.game_new(0)
        _uttt.game_set_position(handle, self._value, True)
        return handle

    def __eq__(self, other: object) -> bool:
        return self._value == other._value if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._value)

    def __copy__(self) -> Position:
        return self

    def __deepcopy__(self, memo: object) -> Position:
        return self

    def __reduce__(self) -> tuple[type[Position], tuple[()], bytes]:
        """Pickle as bytes that are the same on every machine."""
        return Position, (), _uttt.position_pack(self._value)

    def __setstate__(self, packed: bytes) -> None:
        self._value = _uttt.position_unpack(packed)

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        target = "-" if self.target is None else PLACE_NAMES[self.target]
        rows = "/".join("".join(mark or "." for mark in row) for row in self.grid)
        return f"<Position {rows} {self.turn} {target} {self.rules}>"
