"""Play the engine against a bot, another build, or plain MCTS under each rule set.

    ./dev bench match --games 400 -- ./some-bot
    ./dev bench match --games 100 --time 0.005
    ./dev bench match --threads 2
    ./dev bench match --baseline ../old/build/prefix --sprt 50 53 --time 0.01

A bot speaks CodinGame's protocol, must be set to the same time, and must choose among the moves
that it is offered: that is how the random openings are set.

With --sprt, a match ends as soon as the test has a verdict, and the exit status is 0 only if the
engine has passed.
"""

from __future__ import annotations

import argparse
import sys
from contextlib import ExitStack
from pathlib import Path

import baseline
import duel
from sprt import Sprt

import uttt

GAMES, MOST_GAMES_OF_SPRT, GAMES_PER_REPORT = 100, 20_000, 50
VERDICTS = {True: "passed", False: "failed", None: "no verdict"}


def parse_arguments() -> argparse.Namespace:
    """Read the command line. `sprt` becomes the test itself, and `time` None if nodes are given."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("command", nargs="*", help="the bot; by default plain MCTS")
    parser.add_argument(
        "--baseline", type=Path, metavar="PREFIX", help="play the build that is installed there"
    )
    parser.add_argument(
        "--games",
        type=int,
        help=f"half as many openings; {GAMES}, or with --sprt at most {MOST_GAMES_OF_SPRT}",
    )
    limit = parser.add_mutually_exclusive_group()
    limit.add_argument("--time", type=float, default=0.1, help="seconds a move")
    limit.add_argument("--nodes", type=int, help="a move, for a match that repeats exactly")
    parser.add_argument("--their-time", type=float, help="the opponent's, if it is not the same")
    parser.add_argument(
        "--rules", choices=list(uttt.Rules), help="for a bot or a baseline, most-boards"
    )
    parser.add_argument("--opening", type=int, default=4, help="how many moves are random")
    parser.add_argument("--seed", type=int, default=0, help="of the first opening")
    parser.add_argument(
        "--threads", type=int, default=1, help="if more, the opponent is one thread"
    )
    parser.add_argument(
        "--sprt",
        nargs=2,
        type=float,
        metavar=("LOW", "HIGH"),
        help="test whether the engine's score, in percent, is LOW or HIGH",
    )
    parser.add_argument(
        "--alpha", type=float, default=Sprt.alpha, help="the chance of a pass at LOW: %(default)s"
    )
    parser.add_argument(
        "--beta", type=float, default=Sprt.beta, help="the chance of a failure at HIGH: %(default)s"
    )
    arguments = parser.parse_args()

    if arguments.command and (arguments.baseline or arguments.nodes):
        parser.error("a bot cannot be given with --baseline or --nodes")
    if arguments.their_time and (arguments.command or arguments.nodes):
        parser.error("--their-time cannot be given with a bot or --nodes")
    if arguments.nodes is not None:
        arguments.time = None
    if arguments.games is None:
        arguments.games = MOST_GAMES_OF_SPRT if arguments.sprt else GAMES
    if arguments.games < 2:
        parser.error("--games must be at least 2")
    if arguments.sprt:
        low, high = arguments.sprt
        try:
            arguments.sprt = Sprt(low / 100, high / 100, arguments.alpha, arguments.beta)
        except ValueError as error:
            parser.error(str(error))
    return arguments


def choose_opponent(
    arguments: argparse.Namespace, stack: ExitStack
) -> tuple[duel.Entrant, list[uttt.Rules]]:
    """Give the opponent, and the rule sets that it plays unless one is named."""
    seconds, nodes = arguments.their_time or arguments.time, arguments.nodes
    if arguments.command:
        return duel.program(arguments.command), [uttt.Rules.MOST_BOARDS]
    if arguments.baseline:
        build = stack.enter_context(baseline.installed_in(arguments.baseline))
        return duel.other_build(build, seconds=seconds, nodes=nodes), [uttt.Rules.MOST_BOARDS]
    if arguments.threads > 1:
        return duel.engine(seconds=seconds, nodes=nodes), [uttt.Rules.STANDARD]
    return duel.engine(strategy="mcts", seconds=seconds, nodes=nodes), list(uttt.Rules)


def play_match(arguments: argparse.Namespace, opponent: duel.Entrant, rules: str) -> bool | None:
    """Play and report a match. Returns the verdict of the sequential test, if there is one."""
    engine = duel.engine(seconds=arguments.time, threads=arguments.threads, nodes=arguments.nodes)
    test: Sprt | None = arguments.sprt
    match, verdict, is_over = duel.Match(), None, False
    while not is_over:
        match.play((engine, opponent), rules, arguments.opening, arguments.seed + len(match.pairs))
        verdict = test.passes(match.pairs) if test else None
        is_over = verdict is not None or len(match.points) >= arguments.games - 1
        if is_over or len(match.points) % GAMES_PER_REPORT == 0:
            evidence = f"; LLR {test.llr(match.pairs):.2f}" if test else ""
            print(f"{rules:12} {match}{evidence}", flush=True)
    if test:
        print(f"{rules:12} {VERDICTS[verdict]} after {len(match.points)} games")
    return verdict


def main() -> None:
    """Run the matches."""
    arguments = parse_arguments()
    with ExitStack() as stack:
        opponent, rule_sets = choose_opponent(arguments, stack)
        if arguments.sprt:
            print(arguments.sprt, flush=True)
        verdicts = [
            play_match(arguments, opponent, rules)
            for rules in ([arguments.rules] if arguments.rules else rule_sets)
        ]
    if arguments.sprt and not all(verdicts):
        sys.exit(1)


if __name__ == "__main__":
    main()
