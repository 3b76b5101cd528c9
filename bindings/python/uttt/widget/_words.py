"""What the widget says about a position."""

from __future__ import annotations

from typing import Literal, TypedDict

from .._enums import BoardState, Result
from .._game import Game
from .._move import PLACE_WORDS, Move


class Square(TypedDict):
    """The facts that board.js asks for."""

    label: str
    legal: bool
    sends: int | Literal["any"] | None


def place(square: Move) -> str:
    """Name a square in words."""
    return f"{PLACE_WORDS[square.board]} board, {PLACE_WORDS[square.cell]} cell"


def square_facts(game: Game, square: Move) -> Square:
    """Say what a square holds and, if it is legal, where it sends the opponent."""
    if not game.is_legal(square):
        label = f"{place(square)}: {game.mark(square) or 'empty'}"
        state = game.board_state(square.board)
        if state != BoardState.UNDECIDED:
            label += ", board tied" if state == BoardState.TIED else f", board won by {state}"
        return Square(label=label, legal=False, sends=None)

    after = game.copy()
    after.play(square)
    label = f"{place(square)}: empty"
    if after.is_over:
        return Square(label=f"{label}, ends the game", legal=True, sends=None)
    if after.target is None:
        return Square(label=f"{label}, gives {after.turn} a free move", legal=True, sends="any")
    label += f", sends {after.turn} to the {PLACE_WORDS[after.target]} board"
    return Square(label=label, legal=True, sends=after.target)


def status(game: Game) -> str:
    """Say who must play where, or how the game ended or was stopped."""
    if game.declared_result == Result.ONGOING:
        return game.status
    if game.declared_result == Result.DRAW:
        return "The game was stopped as a draw."
    return f"The game was stopped as a win for {game.declared_result}."


def last_move(game: Game) -> str:
    """Say what was played last, if anything was."""
    move = game.last_move
    return "" if move is None else f"{game.mark(move)} played {move}: {place(move)}."
