"""The scale of the levels, and where some results put a bot on it."""

from __future__ import annotations

import math
import random
from bisect import bisect_left
from itertools import accumulate

from .._enums import Rules

OPENING = 4  # the random moves that start a game, as in a tournament

# Levels 1 to 8, where random moves are 0. `./dev bench ratings` measures them.
_LEVELS = {
    Rules.STANDARD: (285, 616, 879, 1097, 1408, 1598, 1803, 1993),
    Rules.MOST_BOARDS: (319, 688, 1035, 1268, 1600, 1806, 2074, 2363),
    Rules.OPEN_BOARDS: (182, 501, 690, 812, 859, 936, 1011, 1300),
    Rules.SHARED_TIES: (298, 649, 929, 1176, 1491, 1696, 1962, 2264),
    Rules.FIRST_BOARD: (105, 412, 988, 1148, 1382, 1521, 1639, 1688),
}

_STEP = 4
_MARGIN = 800  # how far beyond the ends of the scale a rating can lie
_SLOW = "level:8"  # a game against it takes seconds, so it must tell much more than level 7


def level_ratings(rules: str = "standard") -> dict[str, int]:
    """Get the fixed Elo of "random", which is 0, and of "level:1" to "level:8"."""
    levels = enumerate(_LEVELS[Rules(rules)], 1)
    return {"random": 0} | {f"level:{level}": elo for level, elo in levels}


def expected_score(lead: float) -> float:
    """Get the share of the points that goes with a lead in Elo."""
    return 1 / (1 + math.pow(10, -lead / 400))


class Belief:
    """How likely each rating is, after some games. A draw counts as half a win and half a loss."""

    def __init__(self, opponents: dict[str, int]) -> None:
        self._ratings = range(-_MARGIN, max(opponents.values()) + _MARGIN + 1, _STEP)
        self._expected = {
            name: [expected_score(rating - elo) for rating in self._ratings]
            for name, elo in opponents.items()
        }
        self._weights = [1.0] * len(self._ratings)

    def add(self, opponent: str, points: float) -> None:
        """Take in the result of a game."""
        weights = [
            weight * share**points * (1 - share) ** (1 - points)
            for weight, share in zip(self._weights, self._expected[opponent], strict=True)
        ]
        most = max(weights)
        self._weights = [weight / most for weight in weights]

    def quantile(self, share: float) -> int:
        """Find the rating that the bot is below with this chance."""
        below = list(accumulate(self._weights))
        return self._ratings[bisect_left(below, share * below[-1])]

    def choose_opponents(self, count: int, chance: random.Random) -> list[str]:
        """Draw opponents, favouring those whose results are least certain, as they tell most.

        A bot can do better against one level than its rating suggests, and worse against the next.
        So it goes on meeting both, and not only the nearest.
        """
        worths = []
        for name, shares in self._expected.items():
            told = sum(w * p * (1 - p) for w, p in zip(self._weights, shares, strict=True))
            worths.append((told / 3 if name == _SLOW else told) ** 3)
        return chance.choices(list(self._expected), worths, k=count)
