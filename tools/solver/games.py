"""Print the games that the solver's trainer starts from: a rule set's number, then the moves."""

import random

import uttt

GAMES = 3000
PLIES = 44
STANDARD_SHARE = 0.65


def main() -> None:
    """Most games are between good players, and the rest between beginners."""
    chance = random.Random(0)
    standard, *others = every = list(uttt.Rules)
    for seed in range(GAMES):
        rules = standard if chance.random() < STANDARD_SHARE else chance.choice(others)
        engine = uttt.Engine(level=chance.choice([2, 5, 5, 5, 5]), seed=seed, memory=1 << 20)
        game = uttt.Game(rules)
        while len(game.moves) < PLIES and not game.is_over:
            game.play(engine.best_move(game))
        print(every.index(rules), *map(int, game.moves))


if __name__ == "__main__":
    main()
