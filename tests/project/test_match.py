"""The sequential test and the baseline of ./dev bench match."""

import importlib
import math
import random
import subprocess
import sys
from pathlib import Path

import pytest

BENCH = Path(__file__).parents[2] / "tools" / "bench"
PAIR_SCORES = (0, 0.25, 0.5, 0.75, 1)


@pytest.fixture
def sprt(monkeypatch):
    monkeypatch.syspath_prepend(BENCH)
    return importlib.import_module("sprt").Sprt


def test_wins_and_losses_alone_give_walds_own_ratio(sprt):
    expected = 30 * math.log(0.6 / 0.5) + 20 * math.log(0.4 / 0.5)
    assert sprt(0.5, 0.6).llr([1] * 30 + [0] * 20) == pytest.approx(expected)
    assert sprt(0.5, 0.6).llr([1] * 3) == pytest.approx(3 * math.log(0.6 / 0.5))
    assert sprt(0.5, 0.6, 0.05, 0.1).bounds == pytest.approx((-2.2513, 2.8904), abs=1e-4)


def test_many_samples_give_the_normal_approximation(sprt):
    pairs = random.Random(0).choices(PAIR_SCORES, (5, 22, 40, 26, 7), k=5000)
    mean = sum(pairs) / len(pairs)
    variance = sum((pair - mean) ** 2 for pair in pairs) / len(pairs)
    expected = len(pairs) * 0.01 * (mean - 0.505) / variance
    assert sprt(0.5, 0.51).llr(pairs) == pytest.approx(expected, rel=0.01)


def test_a_few_level_pairs_decide_nothing_but_many_fail(sprt):
    assert sprt(0.5, 0.53).passes([0.5] * 10) is None
    assert sprt(0.5, 0.53).passes([0.5] * 100) is False


@pytest.mark.parametrize(
    ("weights", "right", "rate"), [((1, 2, 4, 2, 1), False, 0.05), ((0, 1, 4, 3, 2), True, 0.2)]
)
def test_simulated_matches_err_about_as_often_as_stated(sprt, weights, right, rate):
    test, chance, errors, matches = sprt(0.5, 0.65, 0.05, 0.2), random.Random(0), 0, 300
    for _ in range(matches):
        pairs = []
        while (verdict := test.passes(pairs)) is None:
            pairs += chance.choices(PAIR_SCORES, weights)
        errors += verdict != right
    assert rate / 4 < errors / matches < rate * 1.25


def match(*arguments):
    command = [sys.executable, "-B", BENCH / "match.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


def test_the_engine_passes_against_plain_mcts():
    done = match("--nodes", "100", "--rules", "most-boards", "--sprt", "50", "70")
    assert done.returncode == 0, done.stderr
    assert "passed after" in done.stdout


def test_the_engine_is_no_better_than_its_own_build(prefix):
    done = match("--baseline", prefix, "--nodes", "20", "--sprt", "50", "75")
    assert done.returncode == 1
    assert "failed after" in done.stdout, done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--baseline", BENCH], "no package uttt"), (["--sprt", "53", "50"], "must rise")],
)
def test_a_match_that_would_mean_nothing_is_refused(arguments, cause):
    done = match(*arguments)
    assert done.returncode != 0
    assert cause in done.stderr
