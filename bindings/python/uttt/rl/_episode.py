"""What both environments share: a game, as agents see it and act on it."""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .._arrays import MASK_SHAPE, OBSERVATION_SHAPE
from .._enums import Plane, Player
from .._errors import IllegalMoveError
from .._game import Game
from .._move import Move, MoveLike

Observation: TypeAlias = dict[str, NDArray[np.int8]]

RENDER_MODES = ("ansi", "human", "rgb_array")

_FROM_OTHER_SIDE = [
    Plane.OPPONENT_MARKS,
    Plane.MOVER_MARKS,
    Plane.OPPONENT_BOARDS,
    Plane.MOVER_BOARDS,
    Plane.TIED_BOARDS,
    Plane.PLAYABLE_BOARDS,
]


def action_space() -> spaces.Space[Any]:
    """Make the space of moves."""
    return spaces.Discrete(*MASK_SHAPE)


def observation_space() -> spaces.Space[Any]:
    """Make the space of what `Episode.observe` gives."""
    return spaces.Dict(
        observation=spaces.Box(0, 1, OBSERVATION_SHAPE, np.int8),
        action_mask=spaces.Box(0, 1, MASK_SHAPE, np.int8),
    )


def check_choice(name: str, value: object, choices: tuple[object, ...]) -> None:
    """Raise, with the choices, unless an option is one of them."""
    if value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}")


def renamed(state: dict[str, Any]) -> dict[str, Any]:
    """Bring the attributes of an environment that release 1.0 pickled up to date."""
    return {"_episode" if name == "_table" else name: value for name, value in state.items()}


class Episode:
    """A game in which an illegal move may forfeit."""

    def __init__(self, rules: str, on_illegal: str, render_mode: str | None) -> None:
        check_choice("on_illegal", on_illegal, ("lose", "raise"))
        check_choice("render_mode", render_mode, (None, *RENDER_MODES))
        self.game = Game(rules)
        self._on_illegal = on_illegal
        self._render_mode = render_mode

    @property
    def is_over(self) -> bool:
        """Whether the episode has ended, on the board or by forfeit."""
        return self.game.is_over

    def reward(self, player: Player) -> float:
        """Score the result for a player."""
        scores: dict[str, float] = {player: 1.0, player.opponent: -1.0}
        return scores.get(self.game.result, 0.0)

    def observe(self, player: Player) -> Observation:
        """Describe the game from a player's side. Only the mover has legal actions."""
        is_mover = player == self.game.turn
        planes = self.game.observe()
        mask = self.game.legal_mask() & is_mover
        return {
            "observation": planes if is_mover else planes[_FROM_OTHER_SIDE],
            "action_mask": mask.view(np.int8),
        }

    def play(self, action: MoveLike) -> dict[str, Any]:
        """Play an agent's move, and return the step's info."""
        move = Move(action)  # what is outside the action space is a bug, never a forfeit
        try:
            self.game.play(move)
        except IllegalMoveError as error:
            if self._on_illegal == "raise":
                raise
            self.game.declare_result(self.game.turn.opponent, "forfeit")
            return {"illegal_move": str(error)}
        return {}

    def show(self) -> None:
        """Print the board if a human is watching."""
        if self._render_mode == "human":
            print(self.game)

    def render(self) -> str | NDArray[np.uint8] | None:
        """Print or return the board, as the render mode says."""
        if self._render_mode == "rgb_array":
            from ._pixels import pixels_of

            return pixels_of(self.game)
        self.show()
        return str(self.game) if self._render_mode == "ansi" else None
