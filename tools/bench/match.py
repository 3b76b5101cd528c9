"""Play the engine against a bot, or against plain MCTS under each rule set, at equal times.

    ./dev bench match --games 400 -- ./some-bot
    ./dev bench match --games 100 --time 0.005
    ./dev bench match --threads 2

A bot speaks CodinGame's protocol, must be set to the same time, and must choose among the moves
that it is offered: that is how the random openings are set.
"""

from __future__ import annotations

import argparse

import duel

import uttt


def main() -> None:
    """Run the matches."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("command", nargs="*", help="the bot; by default plain MCTS")
    parser.add_argument("--games", type=int, default=100, help="half as many openings")
    parser.add_argument("--time", type=float, default=0.1, help="seconds a move")
    parser.add_argument("--rules", choices=list(uttt.Rules), help="for a bot, most-boards")
    parser.add_argument("--opening", type=int, default=4, help="how many moves are random")
    parser.add_argument("--seed", type=int, default=0, help="of the first opening")
    parser.add_argument(
        "--threads", type=int, default=1, help="if more, the opponent is one thread"
    )
    arguments = parser.parse_args()

    if arguments.command:
        opponent, rule_sets = duel.program(arguments.command), [uttt.Rules.MOST_BOARDS]
    elif arguments.threads > 1:
        opponent, rule_sets = duel.engine(seconds=arguments.time), [uttt.Rules.STANDARD]
    else:
        opponent, rule_sets = duel.engine(strategy="mcts", seconds=arguments.time), list(uttt.Rules)
    entrants = duel.engine(seconds=arguments.time, threads=arguments.threads), opponent
    for rules in [arguments.rules] if arguments.rules else rule_sets:
        match = duel.Match()
        for seed in range(arguments.seed, arguments.seed + arguments.games // 2):
            match.play(entrants, rules, arguments.opening, seed)
            if len(match.points) % 50 == 0 or len(match.points) >= arguments.games - 1:
                print(f"{rules:12} {match}", flush=True)


if __name__ == "__main__":
    main()
