"""The squares and the words that the browser shows, as it has no library of its own."""

from __future__ import annotations

from typing import Literal, TypedDict

from .._game import Game
from .._language import Language
from .._move import PLACE_NAMES, Move


class Square(TypedDict):
    """The facts that board-grid.js asks for."""

    label: str
    legal: bool
    sends: int | Literal["any"] | None


def square_facts(game: Game, square: Move) -> Square:
    """Say what a square holds and, if it is legal, where it sends the opponent."""
    label = game.square_label(square)
    if not game.is_legal(square):
        return Square(label=label, legal=False, sends=None)
    after = game.copy()
    after.play(square)
    if after.is_over:
        return Square(label=label, legal=True, sends=None)
    return Square(label=label, legal=True, sends="any" if after.target is None else after.target)


def last_move(game: Game) -> str:
    """Say what was played last, if anything was."""
    move, say = game.last_move, game.language.say
    if move is None:
        return ""
    board, cell = PLACE_NAMES[move.board].lower(), PLACE_NAMES[move.cell].lower()
    return say(
        "status.last-move",
        player=game.mark(move),
        board=say(f"board.{board}"),
        cell=say(f"cell.{cell}"),
    )


def board_words(language: Language) -> dict[str, str]:
    """Get the words of the board itself."""
    return {name: language.say(f"element.{name}") for name in ("name", "keys", "sends", "free")}


def control_words(shown: Game, played: int, *, has_next_hint: bool) -> dict[str, str]:
    """Get the words of the controls, by their names in widget.js."""
    say = shown.language.say
    return {
        "undo": say("controls.undo"),
        "hint": say("widget.next-hint") if has_next_hint else say("controls.hint"),
        "resume": say("widget.resume"),
        "restart": say("widget.restart"),
        "reply": say("widget.reply", player=shown.turn),
        "back": say("widget.back"),
        "forward": say("widget.forward"),
        "slider": say("widget.slider"),
        "place": say("controls.move-of", number=len(shown.moves), count=played),
        "opponent": say("widget.opponent"),
        "line": say("controls.lines"),
    }
