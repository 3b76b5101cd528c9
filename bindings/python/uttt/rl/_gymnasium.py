"""The Gymnasium environment."""

from __future__ import annotations

import copy
from collections.abc import Callable
from types import MethodType
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from .._engine import Engine, Opponent, chooser_of
from .._enums import Player
from .._game import Game
from .._move import MoveLike
from . import _episode
from ._episode import Observation


def _engine_of(choose: Callable[[Game], MoveLike] | None) -> Engine | None:
    """Find the engine whose method an opponent is."""
    owner = choose.__self__ if isinstance(choose, MethodType) else None
    return owner if isinstance(owner, Engine) else None


class OpponentEnv(gymnasium.Env[Observation, MoveLike]):
    """A Gymnasium environment in which a step is the agent's move and the opponent's reply.

    Args:
        rules: The rule set.
        opponent: An `Engine`, a `Search`, or a function from a game to a move. By default,
            uniformly random moves. Those follow the seed given to `reset`, and so does an engine,
            of which the environment keeps a copy.
        side: The agent's side: "X", who moves first, "O", or "random" for each game.
        on_illegal: With "lose", an illegal move loses the game, and the info "illegal_move" has
            the cause. With "raise", it raises `IllegalMoveError`.
        render_mode: "ansi", "human", "rgb_array" or None.
    """

    metadata = {"render_modes": list(_episode.RENDER_MODES), "render_fps": 2}  # noqa: RUF012

    _engine_seed = 0

    def __init__(
        self,
        rules: str = "standard",
        *,
        opponent: Opponent | None = None,
        side: str = "X",
        on_illegal: str = "lose",
        render_mode: str | None = None,
    ) -> None:
        _episode.check_choice("side", side, ("X", "O", "random"))
        self._episode = _episode.Episode(rules, on_illegal, render_mode)
        self._opponent = None if opponent is None else chooser_of(opponent)
        if isinstance(self._opponent, MethodType) and (engine := _engine_of(self._opponent)):
            self._opponent = MethodType(self._opponent.__func__, copy.copy(engine))
            self._engine_seed = engine.seed
        self._sides = tuple(Player) if side == "random" else (Player(side),)
        self._side = self._sides[0]
        self._needs_reset = True
        self.render_mode = render_mode
        self.action_space = _episode.action_space()
        self.observation_space = _episode.observation_space()

    @property
    def game(self) -> Game:
        """A copy of the game so far."""
        return self._episode.game.copy()

    @property
    def side(self) -> Player:
        """The agent's side in this game."""
        return self._side

    def action_masks(self) -> NDArray[np.bool_]:
        """Mark the legal actions, under the name that sb3-contrib's MaskablePPO looks for."""
        return self._episode.observe(self._side)["action_mask"].astype(bool)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start a game, with the opponent's first move if the agent is O."""
        super().reset(seed=seed)
        self._needs_reset = True
        self._episode.game.reset()
        self._side = self._sides[self.np_random.integers(len(self._sides))]
        if self._side != self._episode.game.turn:
            self._reply()
        self._needs_reset = False
        self._episode.show()
        return self._episode.observe(self._side), {}

    def step(self, action: MoveLike) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Play a move and the reply. The reward is 1 for a win, -1 for a loss and otherwise 0."""
        if self._needs_reset:
            raise gymnasium.error.ResetNeeded("there is no game going on: call reset() first")
        episode = self._episode
        info = episode.play(action)
        if not episode.is_over:
            try:
                self._reply()
            except BaseException:
                episode.game.undo()  # or the agent would go on as the other side
                raise
        self._needs_reset = episode.is_over
        episode.show()
        return episode.observe(self._side), episode.reward(self._side), episode.is_over, False, info

    def render(self) -> Any:
        """Return the board as text for "ansi" or pixels for "rgb_array". For "human", print it."""
        return self._episode.render()

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(_episode.renamed(state))

    def _reply(self) -> None:
        game = self._episode.game
        if self._opponent is None:
            moves = game.legal_moves()
            game.play(moves[self.np_random.integers(len(moves))])
        else:
            # At every move, so that `np_random` is all the state that a copy needs to go on alike.
            if engine := _engine_of(self._opponent):
                engine.reseed(self._engine_seed ^ int(self.np_random.integers(2**63)))
            game.play(self._opponent(game.copy()))
