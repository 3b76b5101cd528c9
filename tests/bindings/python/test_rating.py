"""`rate`, and the scale of the levels."""

import random

import numpy as np
import pytest

import uttt
from uttt.tournament import level_ratings, rate
from uttt.tournament._scale import Belief, expected_score


def simulated_interval(elo, draws, games, chance):
    """Rate a player whose results follow its Elo. Some of what could be draws are."""
    scale = level_ratings()
    belief = Belief(scale)
    for _ in range(games // 20):
        for name in belief.choose_opponents(10, chance) * 2:
            share = expected_score(elo - scale[name])
            drawn = draws * 2 * min(share, 1 - share)
            odds = [share - drawn / 2, drawn, 1 - share - drawn / 2]
            belief.add(name, *chance.choices([1, 0.5, 0], odds))
    return belief.quantile(0.025), belief.quantile(0.975)


@pytest.mark.slow
@pytest.mark.parametrize(("draws", "games", "most"), [(0, 40, 0.98), (0, 200, 0.98), (0.4, 100, 1)])
def test_the_intervals_hold(draws, games, most):
    chance, held = random.Random(0), []
    for _ in range(400):
        elo = chance.uniform(-100, level_ratings()["level:8"] + 100)
        low, high = simulated_interval(elo, draws, games, chance)
        held.append(low <= elo <= high)
    assert 0.925 <= np.mean(held) <= most


@pytest.mark.parametrize("rules", list(uttt.Rules))
@pytest.mark.parametrize("name", ["random", "level:2", "level:4"])
def test_a_level_is_rated_where_the_scale_has_it(rules, name):
    scale = level_ratings(rules)
    assert list(scale.values()) == sorted(scale.values())
    rating = rate(name, rules=rules)
    assert abs(rating.elo - scale[name]) < 80
    assert 30 < rating.elo - rating.elo_low < 90
    assert sum(rating.games.values()) == 200
    nearest = max(rating.games, key=rating.games.get)
    assert abs(scale[nearest] - scale[name]) < 150


def test_a_seed_repeats_and_any_bot_plays_in_this_process():
    seen, shares = [], []

    def first(game):
        seen.append(game)
        move = game.legal_moves()[0]
        game.reset()
        return move

    rating = rate(first, 20, seed=1, progress=shares.append)
    assert len(seen) > 200
    assert shares == [0.4, 0.8, 1]
    assert rating == rate(first, 20, seed=1) != rate(first, 20, seed=2)
    assert str(rating) == f"{rating.elo} Elo (95 %: {rating.elo_low} to {rating.elo_high})"
    assert rate(uttt.Engine(4), 20).elo_low > rating.elo_high

    search = uttt.Search(lambda planes, masks: (masks * 1.0, masks[:, 0] * 0.0), 4)
    assert rate(search, 8) == rate(lambda game: search(game), 8)


def test_faults_are_named():
    with pytest.raises(uttt.IllegalMoveError, match=r"the bot's move in \S+ [XO] \w+ standard: "):
        rate(lambda game: 0)
    with pytest.raises(ZeroDivisionError):
        rate(lambda game: 1 / 0)
    with pytest.raises(ValueError, match="games must be even"):
        rate("random", 7)
    with pytest.raises(ValueError, match=r"for a file, use uttt\.tournament\.run"):
        rate("bot.py")
