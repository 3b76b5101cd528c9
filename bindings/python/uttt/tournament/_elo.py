"""Elo ratings by the Bradley-Terry model, with a draw as half a win.

Each bot is also given one draw against a bot rated 0. That prior keeps a perfect score's rating
and interval finite. The intervals come from the curvature at the most probable ratings.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from operator import mul

_ELO_PER_LOGIT = 400 / math.log(10)
_STANDARD_ERRORS = 1.96  # for 95 %
_LONGEST_STEP = 1.0  # in logits; Newton's method overshoots where scores are lopsided
_MOST_STEPS = 200

_Matrix = list[list[float]]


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


def _slope_and_curvature(
    strengths: list[float], scores: Mapping[tuple[int, int], tuple[float, int]]
) -> tuple[list[float], _Matrix]:
    slope = [0.5 - _expected(strength) for strength in strengths]
    curvature = [[0.0] * len(strengths) for _ in strengths]
    for i, strength in enumerate(strengths):
        curvature[i][i] = _expected(strength) * _expected(-strength)
    for (i, j), (points, games) in scores.items():
        share = _expected(strengths[i] - strengths[j])
        slope[i] += points - games * share
        curvature[i][i] += games * share * (1 - share)
        curvature[i][j] -= games * share * (1 - share)
    return slope, curvature


def ratings(
    count: int, scores: Mapping[tuple[int, int], tuple[float, int]], anchors: Sequence[int]
) -> list[tuple[float, float]]:
    """Rate bots 0 to ``count - 1``, and give each the half-width of its 95 % interval.

    ``scores[i, j]`` is the points of i against j and their number of games; ``scores[j, i]`` must
    be there too. Ratings and intervals are relative to the mean of the ``anchors``.
    """
    strengths = [0.0] * count
    for _ in range(_MOST_STEPS):
        slope, curvature = _slope_and_curvature(strengths, scores)
        lower = _cholesky(curvature)
        step = _solve(lower, slope)
        length = max(map(abs, step))
        if length < 1e-9:
            break
        scale = min(1, _LONGEST_STEP / length)
        strengths = [old + scale * change for old, change in zip(strengths, step, strict=True)]

    weights = [(i in anchors) / len(anchors) for i in range(count)]
    rated = []
    for i in range(count):
        contrast = [(i == j) - weight for j, weight in enumerate(weights)]
        error = math.hypot(*_solve_lower(lower, contrast))
        elo = _ELO_PER_LOGIT * _dot(contrast, strengths)
        rated.append((elo, _ELO_PER_LOGIT * _STANDARD_ERRORS * error))
    return rated
