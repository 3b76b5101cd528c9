"""Games of the engine against itself, as arrays of labelled positions."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor

import numpy as np
from native import Native
from numpy.typing import NDArray
from weights import Weights

C = Native(
    ["sample.h", "engine/net.h"],
    SAMPLE_SIZE="sizeof(struct sample)",
    NET_SIZE="sizeof(struct net_weights)",
)

SAMPLE = np.dtype((np.void, C.SAMPLE_SIZE))
Records = NDArray[np.void]

_PIECE = 50_000  # samples from one seed, so that the number of jobs changes nothing


def play(weights: Weights, count: int, nodes: int, seed: int, jobs: int) -> Records:
    """Play with so many nodes a move, until there are so many samples."""
    if weights.nbytes != C.NET_SIZE:
        raise SystemExit("the engine's weights are of another layout: ./dev train engine --afresh")
    samples = np.zeros(count, SAMPLE)

    def fill(first: int) -> None:
        piece = samples[first : first + _PIECE]
        if not C.call("self_play", weights, nodes, seed << 32 | first, piece, len(piece)):
            raise MemoryError

    with ThreadPoolExecutor(jobs) as pool:
        list(pool.map(fill, range(0, count, _PIECE)))
    return samples
