"""A sequential probability ratio test (SPRT), which ends a match as soon as its result is clear.

A sample is the mean score of a pair of games: one opening, played from both sides. Only the
expected score is at issue, and not how often games are drawn. So this is the generalised test, in
which each hypothesis stands for the likeliest distribution of samples that has its mean.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

BISECTIONS = 30


def misfit(counts: Mapping[float, int], mean: float) -> float:
    """Measure how much log-likelihood the samples lose if their distribution must have this mean.

    The likeliest such distribution divides each score's frequency by 1 + tilt * (score - mean), for
    the tilt that makes this sum greatest. Scores run from 0 to 1, which bounds the tilt.
    """
    gaps = [(score - mean, count) for score, count in counts.items()]
    low, high = -1 / (1 - mean), 1 / mean
    for _ in range(BISECTIONS):
        tilt = (low + high) / 2
        if sum(count * gap / (1 + tilt * gap) for gap, count in gaps) > 0:
            low = tilt
        else:
            high = tilt
    return sum(count * math.log1p(tilt * gap) for gap, count in gaps)


@dataclass(frozen=True)
class Sprt:
    """A test of whether the expected score is `low` or `high`.

    A player at `low` passes with a chance of about `alpha`, and one at `high` fails with a chance
    of about `beta`.
    """

    low: float
    high: float
    alpha: float = 0.05
    beta: float = 0.05

    def __post_init__(self) -> None:
        if not 0 < self.low < self.high < 1:
            raise ValueError("the two scores must rise, and lie between 0 and 100 %")
        if not (0 < self.alpha < 0.5 and 0 < self.beta < 0.5):
            raise ValueError("an error rate must lie between 0 and 0.5")

    def __str__(self) -> str:
        lower, upper = self.bounds
        return (
            f"SPRT of {self.low:.1%} against {self.high:.1%}, with alpha {self.alpha:g} and beta "
            f"{self.beta:g}: fails at an LLR of {lower:.2f}, and passes at {upper:.2f}"
        )

    @property
    def bounds(self) -> tuple[float, float]:
        """Wald's limits on the log-likelihood ratio."""
        return math.log(self.beta / (1 - self.alpha)), math.log((1 - self.beta) / self.alpha)

    def llr(self, pairs: Iterable[float]) -> float:
        """Work out the log-likelihood ratio of `high` to `low`."""
        counts = Counter(pairs)
        return misfit(counts, self.low) - misfit(counts, self.high)

    def passes(self, pairs: Iterable[float]) -> bool | None:
        """Give the verdict, or None if more games are needed."""
        lower, upper = self.bounds
        llr = self.llr(pairs)
        return None if lower < llr < upper else llr >= upper
