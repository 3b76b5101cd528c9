"""Measure the ratings of the levels, for the table in uttt/tournament/_scale.py.

Each level plays the two below it, from the random openings of `rate`, and one fit takes in all the
games. Level 8 is slow, so it plays fewer games, against level 7 alone.
"""

from __future__ import annotations

import argparse

import duel

import uttt
from uttt.tournament._elo import ratings
from uttt.tournament._scale import OPENING


def main() -> None:
    """Print the ratings under each rule set, and the half-widths of their 95 % intervals."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=list(uttt.Rules), help="by default all")
    parser.add_argument("--games", type=int, default=1000, help="for each pair")
    parser.add_argument("--top-games", type=int, default=100, help="for level 8")
    arguments = parser.parse_args()

    players = [duel.engine(strategy="random"), *map(duel.engine, range(1, 9))]
    pairs = [(upper, lower) for upper in range(8) for lower in range(max(upper - 2, 0), upper)]
    for rules in arguments.rules:
        scores = {}
        for upper, lower in [*pairs, (8, 7)]:
            match = duel.Match()
            for seed in range((arguments.top_games if upper == 8 else arguments.games) // 2):
                match.play((players[upper], players[lower]), rules, OPENING, seed)
            points, games = sum(match.points), len(match.points)
            scores[upper, lower], scores[lower, upper] = (points, games), (games - points, games)
        rated = ratings(len(players), scores, anchors=[0])[1:]
        print(
            f"{rules:12}", ", ".join(f"{elo:.0f} ± {error:.0f}" for elo, error in rated), flush=True
        )


if __name__ == "__main__":
    main()
