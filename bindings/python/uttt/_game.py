"""The `Game` class."""

from __future__ import annotations

import os
from array import array
from collections.abc import Callable, Mapping, MutableMapping
from copy import deepcopy
from itertools import count
from typing import Any, TypeVar

from . import _uttt
from ._arrays import ArrayMethods
from ._checks import BoardLike, board_number, whole_number
from ._enums import (
    PLAYERS,
    BoardState,
    Ending,
    Format,
    Player,
    Result,
    Rules,
    Termination,
    members,
    number,
    player_number,
)
from ._handle import handle_of, new_handle, places, snapshot_of
from ._language import ENGLISH, Language, language_at, language_of
from ._move import Move, MoveLike
from ._pictures import PictureMethods
from ._plain_data import restore
from ._position import Position, position_of
from ._tags import Tags

G = TypeVar("G", bound="Game")

_ANY_BOARD = _uttt.ANY_BOARD
_RESULTS = members(Result)
_TURNS = members(Player)
_ENDINGS = (None, *Ending)
_TERMINATIONS = (None, *Termination)


def _format_to_write(format: str) -> int:
    if Format(format) is Format.AUTO:
        raise ValueError("the format 'auto' is for reading only")
    return number(Format, format)


def _rules_number(rules: str) -> int:
    """Read the first argument of `Game`, where people also try to put a game."""
    if isinstance(rules, Position):
        raise TypeError("to start a game from a position, use Game.from_position(position)")
    try:
        return number(Rules, rules)
    except ValueError as error:
        raise ValueError(
            f"{error}. To read a game, use uttt.loads(text) or uttt.load(path)"
        ) from None


class Game(ArrayMethods, PictureMethods):
    """A game of Ultimate Tic-Tac-Toe: its rules, start, moves, tags and comments.

    A move is a `Move`, a number from 0 to 80 or a name such as "C/NW". Boards and cells are
    numbered 0-8 in reading order, and a board may be given by a name such as "NW". Games are equal
    if all that a record would hold is the same; `position` is the board alone.

    >>> game = Game()
    >>> game.play("C/NW")
    >>> game.status
    'O must play in the top left board.'
    """

    __slots__ = ("__dict__", "__weakref__", "_handle")

    def __init__(self, rules: str = "standard", first: str = "X", *, language: str = "en") -> None:
        """Start on an empty board, under a rule set of `Rules`, with "X" or "O" to move.

        ``language`` is one of `LANGUAGES`, or any `Language`.
        """
        rules_number = _rules_number(rules)
        self._handle = new_handle(rules_number, language)
        if first != "X":
            _uttt.game_reset(self._handle, rules_number, player_number(first))

    @classmethod
    def from_position(cls: type[G], position: Position, *, language: str = "en") -> G:
        """Start a game from a position, with no moves to undo."""
        if not isinstance(position, Position):
            raise TypeError(f"expected a uttt.Position, not {type(position).__name__}")
        handle = new_handle(0, language)
        try:
            _uttt.game_set_position(handle, position._value, False)
        except ValueError:
            raise ValueError(
                "the position's counts of marks do not fit its turn, so no game can start from it"
            ) from None
        return cls._from_handle(handle)

    @classmethod
    def from_dict(cls: type[G], data: Mapping[str, Any], *, language: str = "en") -> G:
        """Restore a game from the data of `to_dict`. Only "version" and "moves" must be there."""
        game = cls._from_handle(new_handle(0, language))
        restore(game, data)
        return game

    def to_dict(self) -> dict[str, Any]:
        """Give all that a web page needs to draw and restore the game, as plain data for JSON.

        "version", "rules", "first", "start", "moves", "declared_result", "tags" and "comments" are
        the game. The other keys, such as "grid" and "legal_moves", follow from those.
        """
        return _uttt.game_data(self._handle)

    def reset(self, rules: str | None = None, first: str | None = None) -> None:
        """Start again on an empty board, with no tags; by default under the same rules."""
        _uttt.game_reset(
            self._handle,
            number(Rules, self.rules if rules is None else rules),
            player_number(self.first if first is None else first),
        )

    def copy(self: G) -> G:
        """Make an independent copy, with the same history, tags and comments."""
        game = self.__class__.__new__(self.__class__)
        game.__dict__.update(self.__dict__)
        game._handle = _uttt.game_copy(self._handle)
        return game

    def at(self: G, ply: int) -> G:
        """Make a copy that is cut after ``ply`` moves, as if the later ones were undone."""
        game = self.copy()
        for _ in game.moves[whole_number("ply", ply, 0, len(game.moves)) :]:
            _uttt.game_undo(game._handle)
        return game

    def play(self, move: MoveLike) -> None:
        """Play a move, or raise `IllegalMoveError` and change nothing.

        The move is a `Move`, a number from 0 to 80 or a name such as "C/NW".
        """
        _uttt.game_play(self._handle, move)

    def undo(self) -> Move:
        """Take back the last move and return it. Raises `ValueError` if there is none."""
        return _uttt.game_undo(self._handle)

    def legal_moves(self) -> list[Move]:
        """List each legal `Move` in ascending order. There are none once the game is over."""
        return _uttt.game_legal_moves(self._handle)

    def is_legal(self, move: MoveLike) -> bool:
        """Check a move without playing it."""
        return _uttt.game_is_legal(self._handle, move)

    def explain(self, move: MoveLike) -> str:
        """Say why a move is illegal, in words for a child. Empty for a legal move."""
        return _uttt.game_explain(self._handle, move)

    def target_after(self, move: MoveLike) -> int | None:
        """Get the `target` that a legal move would leave the opponent."""
        target = _uttt.game_target_after(self._handle, move)
        return None if target == _ANY_BOARD else target

    @property
    def language(self) -> Language:
        """The language of the game's sentences, hints, reviews and pictures. It may be set.

        Copies and pickles keep it, but it is no part of a record, and equality ignores it.
        """
        return language_at(_uttt.game_language(self._handle))

    @language.setter
    def language(self, language: str) -> None:
        _uttt.game_set_language(self._handle, language_of(language)._handle)

    @property
    def position(self) -> Position:
        """The position now, which stays as it is when the game goes on."""
        return position_of(_uttt.game_position(self._handle, None))

    def positions(self) -> list[Position]:
        """List the positions from the start to now, which are one more than the moves."""
        return [*map(position_of, _uttt.game_positions(self._handle))]

    @property
    def grid(self) -> list[list[str | None]]:
        """The picture, as new lists: ``grid[row][column]`` is "X", "O" or None."""
        return _uttt.position_marks(_uttt.game_position(self._handle, None), True)

    @property
    def cells(self) -> list[list[str | None]]:
        """The same marks board by board: ``cells[board][cell]``."""
        return _uttt.position_marks(_uttt.game_position(self._handle, None), False)

    @property
    def boards(self) -> list[BoardState]:
        """The state of each small board: "undecided", "X", "O" or "tied"."""
        return self.position.boards

    @property
    def rules(self) -> Rules:
        """The rule set."""
        return members(Rules)[_uttt.game_rules(self._handle)]

    @property
    def first(self) -> Player:
        """The player who moves first."""
        return _TURNS[_uttt.game_first(self._handle) - 1]

    @property
    def turn(self) -> Player:
        """The player to move; in a finished game, the one who would have moved."""
        return _TURNS[_uttt.game_turn(self._handle) - 1]

    @property
    def target(self) -> int | None:
        """The board that the next move must be in; None if it is free or the game is over."""
        target = _uttt.game_target(self._handle)
        return None if target == _ANY_BOARD else target

    @property
    def playable_boards(self) -> list[int]:
        """The boards that the next move may be in."""
        return places(_uttt.game_playable_boards(self._handle))

    @property
    def moves(self) -> list[Move]:
        """The moves played so far, as a new list."""
        return _uttt.game_moves(self._handle)

    @property
    def move_times(self) -> list[float | None]:
        """The seconds that each move took, as a `Match` notes them; None where that is unknown."""
        plies = range(1, len(self.moves) + 1)
        times = (_uttt.game_move_time(self._handle, ply) for ply in plies)
        return [None if time < 0 else time for time in times]

    @property
    def last_move(self) -> Move | None:
        """The last move played, if there is one."""
        return _uttt.game_last_move(self._handle)

    @property
    def status(self) -> str:
        """A sentence that says who must play where, or how the game ended."""
        return _uttt.game_status(self._handle)

    @property
    def is_over(self) -> bool:
        """Whether the game has ended, on the board or by a declared result."""
        return _uttt.game_result(self._handle) != 0

    @property
    def result(self) -> Result:
        """The result: "ongoing", "X", "O" or "draw". The board's own is ``position.result``."""
        return _RESULTS[_uttt.game_result(self._handle)]

    @property
    def winner(self) -> Player | None:
        """The player who has won, if one has."""
        return (*PLAYERS, None)[_uttt.game_result(self._handle)]

    @property
    def ending(self) -> Ending | None:
        """Why the game has ended, if it has. After "declared", see `termination`."""
        return _ENDINGS[_uttt.game_ending(self._handle)]

    @property
    def termination(self) -> Termination | None:
        """The reason for a declared result, if it has one. It is saved as the tag Termination."""
        return _TERMINATIONS[_uttt.game_termination(self._handle)]

    @property
    def declared_result(self) -> Result:
        """The result of a resignation, forfeit or agreed draw; "ongoing" if there is none."""
        return _RESULTS[_uttt.game_declared_result(self._handle)]

    @property
    def outcome(self) -> Result:
        """Another name for `result`."""
        return _RESULTS[_uttt.game_outcome(self._handle)]

    @property
    def outcome_text(self) -> str:
        """Another name for `status`."""
        return _uttt.game_outcome_text(self._handle)

    def declare_result(self, result: str, termination: str | None = None) -> None:
        """End the game off the board, by "resignation", "time", "agreement" or "forfeit".

        The reason is optional. The result "ongoing" reopens the game, as `undo` does.
        """
        reason = 0 if termination is None else number(Termination, termination) + 1
        if reason and Result(result) is Result.ONGOING:
            raise ValueError("a game that goes on has no termination")
        _uttt.game_declare_result_by(self._handle, number(Result, result), reason)

    def mark(self, square: MoveLike) -> Player | None:
        """Get the mark in a square, or None if it is empty."""
        return PLAYERS[_uttt.game_mark(self._handle, _uttt.as_move(square))]

    def square_label(self, square: MoveLike, *, with_destination: bool = True) -> str:
        """Say where a square is and what it holds, for a screen reader.

        With ``with_destination``, the label of a legal move also says where it sends the opponent.
        """
        return _uttt.game_square_label(self._handle, square, bool(with_destination))

    def board_state(self, board: BoardLike) -> BoardState:
        """Get the state of a small board: "undecided", "X", "O" or "tied"."""
        return members(BoardState)[_uttt.game_board_state(self._handle, board_number(board))]

    def line(self, player: str) -> list[int]:
        """List a player's three boards in a row. Empty if there is no such line."""
        return places(_uttt.game_line(self._handle, player_number(player)))

    def board_line(self, board: BoardLike) -> list[int]:
        """List the three cells in a row that won a small board. Empty if it is not won."""
        return places(_uttt.game_board_line(self._handle, board_number(board)))

    def line_possible(self, player: str) -> bool:
        """Ask whether a player has, or by the marks could still get, a line that wins the game."""
        return bool(_uttt.game_line_possible(self._handle, player_number(player)))

    def board_line_possible(self, board: BoardLike, player: str) -> bool:
        """Ask whether a player has won, or could still win, a small board."""
        side = player_number(player)
        return bool(_uttt.game_board_line_possible(self._handle, board_number(board), side))

    def position_hash(self) -> int:
        """Hash the position to 64 bits that are the same on every machine and in every release."""
        return _uttt.game_position_hash(self._handle)

    def same_position(self, other: Game | Position) -> bool:
        """Compare rules, marks, boards, turn and target, however they were reached."""
        return bool(_uttt.game_same_position(self._handle, handle_of(other)))

    def perft(self, depth: int, *, progress: Callable[[float], object] | None = None) -> int:
        """Count the move sequences of exactly this length.

        ``progress`` is called now and then with the share that is done, from 0 to 1.
        """
        total = array("Q", [0])
        _uttt.game_perft(snapshot_of(self), whole_number("depth", depth, 0), total, progress)
        return total[0]

    @property
    def tags(self) -> MutableMapping[str, str]:
        """The named texts that are saved with the game, as a live mapping: ``tags["X"]``."""
        return Tags(self._handle)

    def _ply(self, ply: int | None) -> int:
        played = len(self.moves)
        return played if ply is None else whole_number("ply", ply, 0, played)

    def add_comment(self, text: str, ply: int | None = None) -> None:
        """Add a comment after ``ply`` moves; by default after the last one."""
        _uttt.game_add_comment(self._handle, text, self._ply(ply))

    def comments(self, ply: int | None = None) -> list[str]:
        """List the comments after ``ply`` moves; by default after the last one."""
        at, indices = self._ply(ply), count()
        return list(iter(lambda: _uttt.game_comment(self._handle, at, next(indices)), None))

    def clear_comments(self, ply: int | None = None) -> None:
        """Remove the comments after ``ply`` moves; by default after the last one."""
        _uttt.game_clear_comments(self._handle, self._ply(ply))

    def dumps(self, format: str = "record") -> str:
        """Write the game in a `Format`. Raises `ValueError` if that cannot hold it."""
        return _uttt.game_write(self._handle, _format_to_write(format))

    def save(self, path: str | os.PathLike[str], format: str = "record") -> None:
        """Write the game to a file, which is replaced whole or not at all."""
        try:
            _uttt.game_save(snapshot_of(self), _format_to_write(format), os.fsencode(path))
        except OSError as error:
            raise OSError(error.errno, error.strerror, os.fspath(path)) from None

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return bool(_uttt.game_equal(self._handle, other._handle))

    __hash__ = None  # type: ignore[assignment]  # a game changes; see position_hash()

    def __copy__(self: G) -> G:
        return self.copy()

    def __deepcopy__(self: G, memo: dict[int, object]) -> G:
        game = memo[id(self)] = Game.copy(self)
        for key, value in vars(self).items():
            vars(game)[key] = deepcopy(value, memo)
        return game

    def __getstate__(self) -> tuple[Any, ...]:
        """Pickle as a record, any subclass's attributes, and any language but English."""
        state = self.dumps(), {**vars(self)}
        language = language_at(_uttt.game_language(self._handle))
        return state if language is ENGLISH else (*state, language)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        record, attributes, *language = state
        self._handle = new_handle(0, *language)
        _uttt.game_read(self._handle, number(Format, "record"), record.encode())
        self.__dict__.update(attributes)

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.rules}, ply {len(self.moves)}: {self.status}>"


_uttt.take_shortcuts(Game, Position)
