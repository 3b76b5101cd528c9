"""Elo ratings by the Bradley-Terry model, with a draw as half a win.

Each bot is also given one draw against a bot rated 0. That prior keeps a perfect score's rating
and interval finite. The intervals come from the curvature at the most probable ratings.

A class is rated with lists, since that takes less time than importing NumPy, which a browser may
also lack. A larger field is rated with arrays.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from itertools import chain
from operator import mul
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from numpy import float64
    from numpy.typing import NDArray

MOST_BOTS_IN_LISTS = 50

_ELO_PER_LOGIT = 400 / math.log(10)
_STANDARD_ERRORS = 1.96  # for 95 %
_LONGEST_STEP = 1.0  # in logits; Newton's method overshoots where scores are lopsided
_MOST_STEPS = 200
_SETTLED = 1e-18

_Matrix: TypeAlias = list[list[float]]
_Scores: TypeAlias = Mapping[tuple[int, int], tuple[float, int]]


def _dot(a: Sequence[float], b: Sequence[float]) -> float:
    total: float = sum(map(mul, a, b))
    return total


def _cholesky(matrix: _Matrix) -> _Matrix:
    lower: _Matrix = []
    for i, given in enumerate(matrix):
        row = _solve_lower(lower, given[:i])
        lower.append([*row, math.sqrt(given[i] - _dot(row, row))])
    return lower


def _solve_lower(lower: _Matrix, vector: Sequence[float]) -> list[float]:
    solution: list[float] = []
    for row, value in zip(lower, vector, strict=True):
        solution.append((value - _dot(row, solution)) / row[-1])
    return solution


def _solve(lower: _Matrix, vector: Sequence[float]) -> list[float]:
    solution = _solve_lower(lower, vector)
    for i in reversed(range(len(lower))):
        solution[i] /= lower[i][i]
        for j in range(i):
            solution[j] -= lower[i][j] * solution[i]
    return solution


def _expected(lead: float) -> float:
    return 0.5 + 0.5 * math.tanh(lead / 2)


class _InLists:
    def __init__(self, count: int, scores: _Scores) -> None:
        self._scores = scores

    def step(self, strengths: list[float]) -> list[float]:
        """Find Newton's step, and keep the curvature."""
        slope = [0.5 - _expected(strength) for strength in strengths]
        curvature = [[0.0] * len(strengths) for _ in strengths]
        for i, strength in enumerate(strengths):
            curvature[i][i] = _expected(strength) * _expected(-strength)
        for (i, j), (points, games) in self._scores.items():
            share = _expected(strengths[i] - strengths[j])
            slope[i] += points - games * share
            curvature[i][i] += games * share * (1 - share)
            curvature[i][j] -= games * share * (1 - share)
        self._lower = _cholesky(curvature)
        return _solve(self._lower, slope)

    def errors(self, weights: list[float]) -> list[float]:
        """Get the standard error of each strength less a weighted mean of all."""
        contrasts = ([(i == j) - w for j, w in enumerate(weights)] for i in range(len(weights)))
        return [math.hypot(*_solve_lower(self._lower, contrast)) for contrast in contrasts]


class _InArrays:
    """The same, on NumPy."""

    def __init__(self, count: int, scores: _Scores) -> None:
        import numpy as np

        pairs = np.fromiter(chain.from_iterable(scores), np.intp).reshape(-1, 2).T
        points, games = np.fromiter(chain.from_iterable(scores.values()), float).reshape(-1, 2).T
        self._points = np.bincount(pairs[0], points, count) + 0.5
        self._games = np.zeros((count, count + 1))  # the last column is for the prior
        self._games[pairs[0], pairs[1]] = games
        self._games[:, -1] = 1

    def step(self, strengths: list[float]) -> list[float]:
        import numpy as np

        shares = 0.5 + 0.5 * np.tanh(np.subtract.outer(strengths, [*strengths, 0]) / 2)
        expected = self._games * shares
        spreads = expected * (1 - shares)
        self._curvature = np.diag(spreads.sum(axis=1)) - spreads[:, :-1]
        slope = self._points - expected.sum(axis=1)
        return list(map(float, self._solve(slope)))

    def _solve(self, residual: NDArray[float64]) -> NDArray[float64]:
        """Use conjugate gradients, as LAPACK's threads crawl on a machine that is busy."""
        import numpy as np

        solution, direction = np.zeros_like(residual), np.zeros_like(residual)
        last_size = math.inf
        for _ in range(2 * len(residual)):
            scaled = residual / self._curvature.diagonal()
            size = (residual * scaled).sum()
            if size < _SETTLED:
                break
            direction = scaled + size / last_size * direction
            bend = np.einsum("ij,j", self._curvature, direction)
            stride = size / (direction * bend).sum()
            solution, residual = solution + stride * direction, residual - stride * bend
            last_size = size
        return solution

    def errors(self, weights: list[float]) -> list[float]:
        import numpy as np

        covariance = np.linalg.inv(self._curvature)
        with_mean = covariance @ weights
        variances = covariance.diagonal() - 2 * with_mean + with_mean @ weights
        return [math.sqrt(max(variance, 0)) for variance in variances]


def ratings(count: int, scores: _Scores, anchors: Sequence[int]) -> list[tuple[float, float]]:
    """Rate bots 0 to ``count - 1``, and give each the half-width of its 95 % interval.

    ``scores[i, j]`` is the points of i against j and their number of games; ``scores[j, i]`` must
    be there too. Ratings and intervals are relative to the mean of the ``anchors``.
    """
    fit = (_InLists if count <= MOST_BOTS_IN_LISTS else _InArrays)(count, scores)
    strengths = [0.0] * count
    for _ in range(_MOST_STEPS):
        step = fit.step(strengths)
        length = max(map(abs, step))
        if length < 1e-9:
            break
        scale = min(1, _LONGEST_STEP / length)
        strengths = [old + scale * change for old, change in zip(strengths, step, strict=True)]

    anchored = set(anchors)
    weights = [(i in anchored) / len(anchors) for i in range(count)]
    mean = _dot(weights, strengths)
    return [
        (_ELO_PER_LOGIT * (strength - mean), _ELO_PER_LOGIT * _STANDARD_ERRORS * error)
        for strength, error in zip(strengths, fit.errors(weights), strict=True)
    ]
