"""Who can sit across the board, and the menu that offers them."""

from __future__ import annotations

from .._engine import LEVELS, Engine, Opponent
from .._enums import Strategy
from .._language import ENGLISH, Language


def name_of(opponent: Opponent | None, language: Language) -> str:
    """Name an opponent for the menu."""
    if opponent is None:
        return language.say("widget.friend")
    if not isinstance(opponent, Engine):
        return str(getattr(opponent, "__name__", type(opponent).__name__))
    if opponent.strategy is Strategy.BEST_FIRST:
        return language.say("widget.level", level=opponent.level)
    return language.say("widget.baseline", strategy=opponent.strategy)


def _levels(language: Language) -> dict[str, int]:
    return {language.say("widget.level", level=level): level for level in range(1, LEVELS + 1)}


class Menu:
    """A friend, the engine at each level, and any other opponent that has been set."""

    def __init__(self) -> None:
        self._known: dict[str, Opponent | None] = {}
        self.remember(None)

    def remember(self, opponent: Opponent | None) -> None:
        """Keep an opponent on offer after another has been picked."""
        self._known[name_of(opponent, ENGLISH)] = opponent

    def names(self, language: Language) -> list[str]:
        """List what is on offer."""
        names = [name_of(None, language), *_levels(language), *self._by_name(language)]
        return list(dict.fromkeys(names))

    def pick(self, name: str, language: Language) -> Opponent | None:
        """Get the opponent of a name. A new engine has a new seed, so that games differ."""
        known = self._by_name(language)
        if name in known:
            return known[name]
        return Engine(_levels(language)[name], seed=None)

    def _by_name(self, language: Language) -> dict[str, Opponent | None]:
        return {name_of(opponent, language): opponent for opponent in self._known.values()}
