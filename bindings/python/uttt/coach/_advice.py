"""What a move does, and hints that lead to one."""

from __future__ import annotations

from dataclasses import dataclass

from .. import _uttt
from .._checks import node_limit
from .._enums import Theme
from .._game import Game
from .._handle import snapshot_of
from .._move import Move, MoveLike


def themes_in(bits: int) -> frozenset[Theme]:
    """Convert a set of themes, which C gives as bits."""
    return frozenset(theme for bit, theme in enumerate(Theme) if bits >> bit & 1)


@dataclass(frozen=True, kw_only=True)
class Description:
    """What a move does. ``str()`` gives the text.

    Attributes:
        themes: All that holds of the move, as a set of `Theme`.
        text: The most important of it, in two sentences that a child can follow.
    """

    themes: frozenset[Theme]
    text: str

    def __str__(self) -> str:
        return self.text


def describe(game: Game, move: MoveLike) -> Description:
    """Say what a move would do, without playing it. Raises `IllegalMoveError`."""
    handle = snapshot_of(game)
    themes = themes_in(_uttt.coach_themes(handle, move))
    return Description(themes=themes, text=_uttt.coach_describe(handle, move))


@dataclass(frozen=True, kw_only=True)
class Hint:
    """Help in three steps, to be shown one at a time.

    Attributes:
        move: The move that the steps lead to.
        idea: The first step as a code: a theme to aim for, a "gives" theme to avoid, or None.
        steps: The idea, then where to look, then the move and what it does.
    """

    move: Move
    idea: Theme | None
    steps: tuple[str, str, str]


def hint(game: Game, move: MoveLike | None = None, *, nodes: int | None = None) -> Hint:
    """Lead the player to the coach's best move, or to ``move``.

    ``nodes`` is the engine's work; the default takes about a tenth of a second. Raises
    `IllegalMoveError` if the game is over or the move is illegal.
    """
    handle = snapshot_of(game)
    limit = node_limit(nodes)
    if move is None:
        move = _uttt.coach_suggest(handle, {"nodes": limit}, None)
    _uttt.coach_themes(handle, move)  # explains an illegal move
    idea, board, answer = (_uttt.coach_hint(handle, move, step) for step in range(3))
    theme = next(iter(themes_in(_uttt.coach_idea(handle, move))), None)
    return Hint(move=Move(move), idea=theme, steps=(idea, board, answer))
