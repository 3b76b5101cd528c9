"""The PettingZoo environment."""

from __future__ import annotations

from typing import Any

from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils import OrderEnforcingWrapper  # type: ignore[import-untyped]

from .._enums import Player
from .._game import Game
from .._move import MoveLike
from . import _episode
from ._episode import Observation

_PLAYERS = {"player_0": Player.X, "player_1": Player.O}
_AGENTS = {player: agent for agent, player in _PLAYERS.items()}


class TwoPlayerEnv(AECEnv[str, Observation, MoveLike | None]):  # type: ignore[misc]
    """A PettingZoo AEC environment in which "player_0" is X and "player_1" is O. See `env`."""

    metadata = {  # noqa: RUF012
        "name": "ultimate_tic_tac_toe_v0",
        "render_modes": list(_episode.RENDER_MODES),
        "render_fps": 2,
        "is_parallelizable": False,
    }

    def __init__(
        self, rules: str = "standard", *, on_illegal: str = "lose", render_mode: str | None = None
    ) -> None:
        super().__init__()
        self._episode = _episode.Episode(rules, on_illegal, render_mode)
        self.render_mode = render_mode
        self.possible_agents = list(_PLAYERS)
        self.action_spaces = {agent: _episode.action_space() for agent in _PLAYERS}
        self.observation_spaces = {agent: _episode.observation_space() for agent in _PLAYERS}

    @property
    def game(self) -> Game:
        """A copy of the game so far."""
        return self._episode.game.copy()

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """Get the space of the 81 moves."""
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """Get the space of what `observe` gives."""
        return self.observation_spaces[agent]

    def observe(self, agent: str) -> Observation:
        """Give the "observation" from an agent's side, and its "action_mask"."""
        return self._episode.observe(_PLAYERS[agent])

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a game. Nothing in it is random, so the seed changes nothing."""
        self._episode.game.reset()
        self.agents = list(self.possible_agents)
        self.agent_selection = _AGENTS[self._episode.game.turn]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._episode.show()

    def step(self, action: MoveLike | None) -> None:
        """Play the selected agent's move. Once the game is over, each agent steps with None."""
        mover = self.agent_selection
        if self._episode.is_over:
            self._was_dead_step(action)
            return
        if action is None:
            raise TypeError(f"the game is not over, so {mover} needs a move, not None")
        self.infos[mover] = self._episode.play(action)
        self.rewards = {agent: self._episode.reward(player) for agent, player in _PLAYERS.items()}
        self.terminations = dict.fromkeys(self.agents, self._episode.is_over)
        self.agent_selection = _AGENTS[_PLAYERS[mover].opponent]
        self._accumulate_rewards()
        self._episode.show()

    def render(self) -> Any:
        """Return the board as text for "ansi" or pixels for "rgb_array". For "human", print it."""
        return self._episode.render()

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(_episode.renamed(state))

    def close(self) -> None:
        """Do nothing, as there is nothing to release."""


def env(
    rules: str = "standard", *, on_illegal: str = "lose", render_mode: str | None = None
) -> AECEnv[str, Observation, MoveLike | None]:
    """Make a `TwoPlayerEnv`, in PettingZoo's usual check that calls come in order.

    The rewards are 1 for a win, -1 for a loss and otherwise 0. An illegal move loses the game, with
    the cause in the info "illegal_move"; with ``on_illegal="raise"`` it raises `IllegalMoveError`.
    """
    return OrderEnforcingWrapper(
        TwoPlayerEnv(rules, on_illegal=on_illegal, render_mode=render_mode)
    )
