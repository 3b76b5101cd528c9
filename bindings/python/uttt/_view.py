"""What the element <uttt-board> needs from a program that has the game in Python."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any, Literal, TypedDict

from . import _uttt
from ._game import Game
from ._language import Language
from ._move import PLACE_NAMES
from ._palette import palette

_MODES = ("play", "watch", "point")


class Square(TypedDict):
    """The facts that board-grid.js asks for."""

    label: str
    legal: bool
    sends: int | Literal["any"] | None


def square_facts(game: Game, mode: str = "play") -> list[Square]:
    """Say what each square holds and, if it is offered, where it sends the opponent."""
    label, handle, is_pointed = _uttt.game_square_label, game._handle, mode == "point"
    squares: list[Square] = [
        {"label": label(handle, square, False), "legal": is_pointed, "sends": None}
        for square in range(81)
    ]
    for move in game.legal_moves() if mode == "play" else ():
        after = game.position.after(move)
        squares[move] = {"label": label(handle, move, True), "legal": True, "sends": None}
        if not after.is_over:
            squares[move]["sends"] = "any" if after.target is None else after.target
    return squares


def board_words(language: Language) -> dict[str, str]:
    """Get the words of the board itself."""
    return {name: language.text(f"element.{name}") for name in ("name", "keys", "sends", "free")}


def last_move_text(game: Game) -> str | None:
    """Say what was played last, as for a screen reader. It is None before the first move."""
    move, say = game.last_move, game.language.say
    if move is None:
        return None
    board, cell = PLACE_NAMES[move.board].lower(), PLACE_NAMES[move.cell].lower()
    return say(
        "status.last-move",
        player=game.mark(move),
        board=say(f"board.{board}"),
        cell=say(f"cell.{cell}"),
    )


def view_of(
    game: Game, *, mode: str = "play", theme: str = "light", **picture: Any
) -> dict[str, Any]:
    """Work out all that ``<uttt-board>`` shows, as plain data to send to its property ``view``.

    "play" offers the legal moves, "watch" none, and "point" every square. The other options are
    those of `Game.to_svg`, except ``caption``.

    >>> [square["legal"] for square in view_of(Game(), mode="watch")["squares"]].count(True)
    0
    """
    if mode not in _MODES:
        raise ValueError(f"mode must be one of {', '.join(_MODES)}, not {mode!r}")
    language = game.language
    watching = language.text("element.watching") if mode == "watch" else None
    return {
        "svg": str(game.to_svg(theme=theme, caption=False, **picture)),
        "squares": square_facts(game, mode),
        "turn": str(game.turn) if mode == "play" else None,
        "refusal": game.explain(0) if game.is_over else watching,
        "colours": palette(theme),
        "words": board_words(language),
        "language": str(language),
    }


def joined_with_board(script: str) -> str:
    """Make one module of the board's and a script. The build copies board-*.js to the widget."""
    folder = Path(__file__).with_name("widget")
    names = ("board-shapes.js", "board-grid.js", "board-element.js")
    modules = [(folder / name).read_text(encoding="utf-8") for name in names]
    return re.sub(r"(?m)^import [^;]*;", "", "".join([*modules, script]))


def board_script() -> str:
    """Get a JavaScript module that defines ``<uttt-board>``, to show what `view_of` gives."""
    return joined_with_board("defineBoard();\n")
