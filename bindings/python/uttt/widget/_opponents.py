"""Who can sit across the board, and the menu that offers them."""

from __future__ import annotations

import secrets

from .._engine import LEVELS, Engine, Opponent
from .._enums import Strategy


def name_of(opponent: Opponent | None) -> str:
    """Name an opponent for the menu."""
    if opponent is None:
        return "A friend"
    if not isinstance(opponent, Engine):
        return str(getattr(opponent, "__name__", type(opponent).__name__))
    if opponent.strategy is Strategy.BEST_FIRST:
        return _level_name(opponent.level)
    return f"Engine, {opponent.strategy}"


def _level_name(level: int) -> str:
    return f"Engine, level {level}"


class Menu:
    """A friend, the engine at each level, and any other opponent that has been set."""

    def __init__(self) -> None:
        self._levels = {_level_name(level): level for level in range(1, LEVELS + 1)}
        self._known: dict[str, Opponent | None] = {name_of(None): None}

    def remember(self, opponent: Opponent | None) -> None:
        """Keep an opponent on offer after another has been picked."""
        self._known[name_of(opponent)] = opponent

    def names(self) -> list[str]:
        """List what is on offer."""
        return list(dict.fromkeys([name_of(None), *self._levels, *self._known]))

    def pick(self, name: str) -> Opponent | None:
        """Get the opponent of a name. A new engine has a new seed, so that games differ."""
        if name in self._known:
            return self._known[name]
        return Engine(self._levels[name], seed=secrets.randbits(32))
