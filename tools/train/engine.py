"""Train the engine's network by self-play.

Each round plays with the network as it is, and fits it to all the games so far. It starts from the
library's own. With --afresh, which a new layout or rule set needs, some quick rounds come first,
from random weights.
"""

from __future__ import annotations

import time
from typing import NamedTuple

import numpy as np
import options
import selfplay
import weights
from native import ROOT
from network import Network, error, fit


class Round(NamedTuple):
    """A round's new positions, the nodes for each move, the examples shown, and the first rate."""

    positions: float
    nodes: int
    showings: float
    rate: float


# The games of one of these are too weak to keep for the next.
FIRST_ROUNDS = [
    Round(0.2e6, 16, 2e6, 0.006),
    Round(0.5e6, 32, 5e6, 0.006),
    Round(1.5e6, 64, 15e6, 0.006),
    Round(6e6, 96, 50e6, 0.006),
]
ROUNDS = [
    Round(2.5e6, 128, 40e6, 0.004),
    Round(3e6, 128, 60e6, 0.004),
    Round(3.5e6, 128, 220e6, 0.004),
]
HELD_OUT = 0.005  # the share of a round's positions that only measure the fit


def main() -> None:
    """Train, and write the weights after each round."""
    parser = options.parser_for(__doc__, "engine")
    parser.add_argument("--afresh", action="store_true", help="start from random weights")
    arguments = options.start(parser)
    origin = weights.origin(arguments.seed)
    library = ROOT / "lib" / "engine" / "weights.inc"
    network = Network(None if arguments.afresh else weights.read(library))
    rounds = FIRST_ROUNDS * arguments.afresh + ROUNDS
    samples = np.empty(0, selfplay.SAMPLE)

    for number, plan in enumerate(rounds, 1):
        start, seed = time.process_time(), arguments.seed * len(rounds) + number
        count = max(round(plan.positions * arguments.scale), 1000)
        integers = weights.joined(network.rounded())
        new = selfplay.play(integers, count, plan.nodes, seed, arguments.jobs)
        held_out, new = np.split(new, [round(HELD_OUT * count)])
        samples = np.concatenate([samples, new]) if plan in ROUNDS[1:] else new
        before, played = error(network, held_out), time.process_time()
        fit(network, samples, round(plan.showings * arguments.scale), plan.rate, seed)
        weights.write(arguments.out, network.rounded(), origin)
        print(
            f"round {number}: {played - start:.0f} s of play, {time.process_time() - played:.0f} s "
            f"of fitting; the error went from {before:.4f} to {error(network, held_out):.4f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
