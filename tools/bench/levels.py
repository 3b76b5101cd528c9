"""Play each level against the one below it, and level 1 against random moves.

With --baseline, play each against the level of the same number in another build.
"""

from __future__ import annotations

import argparse
from contextlib import ExitStack
from pathlib import Path

import baseline
import duel

import uttt


def main() -> None:
    """Run the ladder. Levels go by work and seeds, so only the times vary from run to run."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", type=int, default=range(1, 9), help="by default all")
    parser.add_argument("--games", type=int, default=200, help="at each step")
    parser.add_argument("--rules", choices=list(uttt.Rules), default="standard")
    parser.add_argument("--opening", type=int, default=0, help="how many moves are random")
    parser.add_argument("--baseline", type=Path, metavar="PREFIX", help="where that is installed")
    arguments = parser.parse_args()

    with ExitStack() as stack:
        prefix = arguments.baseline
        build = stack.enter_context(baseline.installed_in(prefix)) if prefix else None
        for level in arguments.levels:
            if build:
                rival = duel.other_build(build, level)
            else:
                rival = duel.engine(level - 1) if level > 1 else duel.engine(strategy="random")
            match = duel.Match()
            for seed in range(arguments.games // 2):
                match.play((duel.engine(level), rival), arguments.rules, arguments.opening, seed)
            print(f"level {level}  {match}", flush=True)


if __name__ == "__main__":
    main()
