"""Train the solver's estimator from nothing, by fitted value iteration.

Each round labels fresh nodes by looking ahead with the network as it is, and fits it to those
labels. The proofs start from games that the engine plays against itself.
"""

from __future__ import annotations

from typing import Any

import numpy as np
import options
import selfplay
import torch
import weights
from native import ROOT, Native, constants
from torch import Tensor, nn
from torch.nn import functional

C = Native(
    ["solver/estimator.h"],
    **constants("""
        ESTIMATOR_WIDTH ROW_BIAS FEATURE_ROWS CONTEXT_LIMIT FEATURE_UNIT MIX_UNIT OUTPUT_UNIT
        USUAL_LOG_COST
    """),
)

STARTS, START_NODES = 400_000, 48
ROUNDS, NODES_PER_ROUND, BATCH, PASSES = 600, 32_768, 1024, 2
RATE, WARM_UP_STEPS, MOST_LOOKAHEAD = 0.012, 200, 24

# An error that siblings share changes no choice, so this much of it is forgiven.
FORGIVEN = 0.5

NODE = np.dtype(
    [
        ("boards", "i4", 9),
        ("line_bias", "i4"),
        ("context", "i4", C.CONTEXT_LIMIT),
        ("attacker_moves", "i4"),
        ("family", "i4"),
        ("log_costs", "f4", 2),
    ]
)
LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]]

# The library's rows in order: how many, what stands for 1, the limit and the first spread.
TABLES = {
    "lines": (C.ROW_BIAS, C.FEATURE_UNIT, 8, 0.09),
    "context": (C.FEATURE_ROWS - C.ROW_BIAS, C.FEATURE_UNIT, 8, 0.03),
    "mix": (2 * C.ESTIMATOR_WIDTH, C.MIX_UNIT, 0.99, 0.12),
    "output": (4, C.OUTPUT_UNIT, 7, 0.12),
}


def _counts(rows: np.ndarray, limit: int) -> Tensor:
    """Count how often each row of a table is named, along the last axis."""
    named = torch.from_numpy(rows.astype(np.int64))
    return torch.zeros(*rows.shape[:-1], limit).scatter_add_(-1, named, torch.ones(rows.shape))


class Estimator(nn.Module):
    """The network of lib/solver/estimator.c, in floating point."""

    def __init__(self) -> None:
        super().__init__()
        self.tables = nn.ParameterDict()
        for name, (rows, _, _, spread) in TABLES.items():
            self.tables[name] = nn.Parameter(torch.randn(rows, C.ESTIMATOR_WIDTH) * spread)
        self.on_line = _counts(np.array([[*line, 9] for line in LINES]), 10)

    def forward(self, nodes: selfplay.Records) -> Tensor:
        """Give the logarithms of the costs of success and of failure."""
        count, tables = len(nodes), self.tables
        rows = np.vstack([nodes["boards"].T, nodes["line_bias"]]).astype(np.int64)
        boards = tables["lines"].index_select(0, torch.from_numpy(rows.ravel()))
        lines = (self.on_line @ boards.view(10, -1)).relu().sum(0).view(count, -1)

        context = _counts(nodes["context"] - C.ROW_BIAS, len(tables["context"]) + 1)[:, :-1]
        attacks = torch.from_numpy(nodes["attacker_moves"] > 0)[:, None]
        defending, attacking = (lines @ half for half in tables["mix"].chunk(2))
        hidden = (context @ tables["context"] + torch.where(attacks, attacking, defending)).relu()
        defending, attacking = functional.linear(hidden, tables["output"]).chunk(2, dim=1)
        return torch.where(attacks, attacking, defending) + C.USUAL_LOG_COST

    @torch.no_grad()
    def rounded(self) -> list[weights.Weights]:
        """Clip the weights to what the library's integers hold, and give those."""
        return [
            (self.tables[name].clamp_(-limit, limit) * one).round().short().numpy()
            for name, (_, one, limit, _) in TABLES.items()
        ]


def loss_of(estimator: Estimator, nodes: selfplay.Records) -> Tensor:
    """Get the mean square of the errors of some whole families, less what is forgiven."""
    errors = estimator(nodes) - torch.from_numpy(nodes["log_costs"].copy())
    _, families, sizes = np.unique(nodes["family"], return_inverse=True, return_counts=True)
    shared = errors.new_zeros(len(sizes), 2).index_add(0, torch.from_numpy(families), errors)
    forgiven = FORGIVEN * (shared.square() / torch.from_numpy(sizes)[:, None]).sum()
    loss: Tensor = (errors.square().sum() - forgiven) / len(nodes)
    return loss


def main() -> None:
    """Train, and write the weights."""
    arguments = options.start(options.parser_for(__doc__, "solver"))
    origin, chance = weights.origin(arguments.seed), np.random.default_rng(arguments.seed)
    rounds = max(round(ROUNDS * arguments.scale), 1)
    steps = rounds * PASSES * NODES_PER_ROUND // BATCH
    engine = weights.read(ROOT / "lib" / "engine" / "weights.inc")
    count = max(round(STARTS * arguments.scale), 1000)
    starts = selfplay.play(engine, count, START_NODES, arguments.seed, arguments.jobs)

    estimator, nodes = Estimator(), np.empty(NODES_PER_ROUND, NODE)
    tables = dict(estimator.tables.items())
    groups: list[dict[str, Any]] = [
        {"params": [tables.pop("mix")], "lr": 0.3 * RATE},
        {"params": [*tables.values()]},
    ]
    optimizer = torch.optim.AdamW(groups, RATE, (0.9, 0.99), weight_decay=0.003, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / WARM_UP_STEPS, 1 - step / steps)
    )
    for done in range(rounds):
        lookahead, seed = MOST_LOOKAHEAD * done // rounds, int(chance.integers(1 << 63))
        integers = weights.joined(estimator.rounded())
        C.call("gather_costs", integers, starts, len(starts), lookahead, seed, nodes, len(nodes))
        for _ in range(PASSES):
            # Neighbours are of one walk, so families are shuffled, but each stays together.
            order = chance.permutation(len(nodes))[nodes["family"]].argsort(kind="stable")
            for chosen in order.reshape(-1, BATCH):
                loss = loss_of(estimator, nodes.take(chosen))
                optimizer.zero_grad()
                torch.autograd.backward(loss)
                optimizer.step()
                schedule.step()
        if done % 50 == 0:
            print(f"round {done}: loss {loss.item():.3f}", flush=True)
    weights.write(arguments.out, estimator.rounded(), origin)


if __name__ == "__main__":
    main()
