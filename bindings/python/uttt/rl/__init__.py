"""Environments for reinforcement learning. They need ``pip install pettingzoo gymnasium``.

`env` makes a PettingZoo AEC environment, in which both players are agents. `OpponentEnv` is a
Gymnasium environment, in which one agent meets an opponent; importing this module registers it as
"uttt/UltimateTicTacToe-v0". For many games at once, `uttt.Batch` is far faster than either.
"""

try:
    import gymnasium
    import pettingzoo  # type: ignore[import-untyped]  # noqa: F401
except ImportError as error:
    raise ImportError(
        f"uttt.rl needs {error.name}: pip install pettingzoo gymnasium", name=error.name
    ) from error

from ._gymnasium import OpponentEnv
from ._pettingzoo import TwoPlayerEnv, env

__all__ = ["OpponentEnv", "TwoPlayerEnv", "env"]

gymnasium.register("uttt/UltimateTicTacToe-v0", entry_point="uttt.rl:OpponentEnv")
