"""The engine's network of lib/engine/net.h, in floating point, and the way to fit it to samples."""

from __future__ import annotations

import math

import numpy as np
import torch
from native import Native, constants
from numpy.typing import NDArray
from selfplay import Records
from torch import Tensor, nn
from torch.nn import functional
from weights import Weights

C = Native(
    ["engine/net.h"],
    **constants("""
        ENCODER_WIDTH CODE_WIDTH NET_WIDTH PATTERN_INPUTS PATTERN_BITS INPUTS_PER_SET CONTEXTS
        MOBILITIES CODE_ONE CODER_ONE MATRIX_ONE HIDDEN_ONE HEAD_ONE BIAS_ONE HEAD_WEIGHT_LIMIT
    """),
)

BOARDS = 9
BATCH, WARM_UP_STEPS, WEIGHT_DECAY = 4096, 100, 0.01
EXAMPLE = np.dtype(
    [
        ("patterns", "i4", BOARDS + 1),
        ("target", "i4"),
        ("context", "i4"),
        ("mobility", "i4"),
        ("label", "f4"),
        ("big_board", "u1", C.INPUTS_PER_SET),
    ]
)

# The members of struct net_weights: the shape, what stands for 1, the limit and the first spread.
TABLES: dict[str, tuple[tuple[int, ...], int, float, float]] = {
    "places": ((BOARDS, C.CODE_WIDTH, C.NET_WIDTH), C.MATRIX_ONE, 0.999, 0.03),
    "targets": ((BOARDS, C.CODE_WIDTH, C.NET_WIDTH), C.MATRIX_ONE, 0.999, 0.03),
    "big_board": ((C.INPUTS_PER_SET, C.NET_WIDTH), C.HIDDEN_ONE, 2, 0.03),
    "contexts": ((C.CONTEXTS, C.NET_WIDTH), C.HIDDEN_ONE, 4, 0),
    "mobilities": ((C.MOBILITIES, C.NET_WIDTH), C.HIDDEN_ONE, 4, 0),
    "heads": ((C.CONTEXTS, C.NET_WIDTH), C.HEAD_ONE, C.HEAD_WEIGHT_LIMIT / C.HEAD_ONE, 0),
    "encoder": ((C.PATTERN_INPUTS, C.ENCODER_WIDTH), C.CODE_ONE, 1, 0.07),
    "coder": ((C.CODE_WIDTH, C.ENCODER_WIDTH), C.CODER_ONE, 1, 0.06),
    "code_biases": ((C.CODE_WIDTH,), C.CODE_ONE, 1, 0),
    "biases": ((C.CONTEXTS,), C.BIAS_ONE, 8, 0),
}


def _all_patterns() -> tuple[NDArray[np.int64], Tensor]:
    """Number the patterns that a board can have, and give the inputs of each."""
    numbers, rows = np.zeros(1 << C.PATTERN_BITS, np.int64), list[NDArray[np.float32]]()
    every = np.arange(len(numbers))
    for pattern in every[every & every >> 9 & 0x1FF == 0].tolist():
        row = np.zeros(C.PATTERN_INPUTS, np.float32)
        if C.call("describe_pattern", pattern, row):
            numbers[pattern] = len(rows)
            rows.append(row)
    return numbers, torch.from_numpy(np.stack(rows)).bfloat16()


PATTERN_NUMBERS, PATTERN_INPUTS = _all_patterns()


def examples_of(samples: Records, chosen: NDArray[np.int64], seed: int) -> Records:
    """Describe some samples, each under a random symmetry. They come in order of their targets."""
    examples = np.empty(len(chosen), EXAMPLE)
    C.call("make_examples", samples, chosen, len(chosen), seed, examples)
    return examples.take(examples["target"].argsort(kind="stable"))


class Network(nn.Module):
    """Gives the natural logarithm of the odds of the side to move."""

    def __init__(self, weights: Weights | None = None) -> None:
        """Start from the library's whole numbers, or else at random."""
        super().__init__()
        self.tables = nn.ParameterDict()
        for name, (shape, one, _, spread) in TABLES.items():
            table = torch.randn(shape) * spread
            if weights is not None:
                numbers, weights = np.split(weights, [table.numel()])
                table = torch.from_numpy(numbers.reshape(shape)) / one
            self.tables[name] = nn.Parameter(table)
        # What all contexts have in common is learnt sooner than each could learn it alone.
        is_new = weights is None
        self.common_row = nn.Parameter(torch.full((C.NET_WIDTH,), 0.25 * is_new))
        self.common_head = nn.Parameter(torch.randn(C.NET_WIDTH) * 0.2 * is_new)

    def _whole_tables(self) -> dict[str, Tensor]:
        tables = dict(self.tables.items())
        tables["contexts"] = tables["contexts"] + self.common_row
        limit = TABLES["heads"][2]
        tables["heads"] = (tables["heads"] + self.common_head).clamp(-limit, limit)
        return tables

    def forward(self, examples: Records) -> Tensor:
        """Judge examples that are in order of their targets, in 16-bit floats."""
        with torch.autocast("cpu"):
            return self._log_odds(examples)

    def _log_odds(self, examples: Records) -> Tensor:
        tables = self._whole_tables()
        numbers = PATTERN_NUMBERS[examples["patterns"]].ravel()
        is_met = np.bincount(numbers, minlength=len(PATTERN_INPUTS)) > 0
        met = PATTERN_INPUTS.index_select(0, torch.from_numpy(np.flatnonzero(is_met)))
        units = (met @ tables["encoder"]).relu()
        met_codes = functional.linear(units, tables["coder"], tables["code_biases"]).float()
        ranks = torch.from_numpy((is_met.cumsum() - 1)[numbers])
        codes = met_codes.index_select(0, ranks).view(len(examples), -1).bfloat16()
        places, target = torch.split(codes, [BOARDS * C.CODE_WIDTH, C.CODE_WIDTH], dim=1)

        contexts = torch.from_numpy(examples["context"].astype(np.int64))
        mobilities = torch.from_numpy(examples["mobility"].astype(np.int64))
        # A product with ones and zeros is quicker to differentiate than a choice of rows.
        in_context = torch.eye(C.CONTEXTS, dtype=codes.dtype).index_select(0, contexts)
        in_mobility = torch.eye(C.MOBILITIES, dtype=codes.dtype).index_select(0, mobilities)
        big_board = torch.from_numpy(examples["big_board"].copy()).bfloat16()
        inputs = torch.cat([big_board, in_context, in_mobility], dim=1)
        rows = torch.cat([tables[name] for name in ("big_board", "contexts", "mobilities")])
        sums = places @ tables["places"].flatten(0, 1) + inputs @ rows

        counts = np.bincount(examples["target"], minlength=BOARDS + 1)
        *aimed, free = torch.split(target, counts.tolist())
        target_rows = [code @ matrix for code, matrix in zip(aimed, tables["targets"], strict=True)]
        sums = sums + torch.cat([*target_rows, sums.new_zeros(len(free), C.NET_WIDTH)])

        clipped = functional.hardtanh(sums, 0.0, 1.0)
        output = (clipped * clipped * (in_context @ tables["heads"])).sum(1, dtype=torch.float32)
        return (output + tables["biases"][contexts]) * math.log(2)

    @torch.no_grad()
    def keep_within_limits(self) -> None:
        """Clip the weights to what the library's integers hold."""
        for name, (_, _, limit, _) in TABLES.items():
            self.tables[name].clamp_(-limit, limit)

    @torch.no_grad()
    def rounded(self) -> list[Weights]:
        """Give the members of struct net_weights."""
        tables = self._whole_tables()
        return [
            (tables[name] * one).round().short().numpy() for name, (_, one, *_) in TABLES.items()
        ]


def fit(network: Network, samples: Records, showings: int, rate: float, seed: int) -> None:
    """Lower the cross-entropy with AdamW, at a rate that falls to zero."""
    chance, steps = np.random.default_rng(seed), max(showings // BATCH, 1)
    optimizer = torch.optim.AdamW(
        network.parameters(), rate, betas=(0.9, 0.98), weight_decay=WEIGHT_DECAY, fused=True
    )
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / WARM_UP_STEPS, 1 - step / steps)
    )
    for _ in range(steps):
        chosen = chance.integers(len(samples), size=BATCH)
        examples = examples_of(samples, chosen, int(chance.integers(1 << 63)))
        labels = torch.from_numpy(examples["label"].copy())
        optimizer.zero_grad()
        torch.autograd.backward(
            functional.binary_cross_entropy_with_logits(network(examples), labels)
        )
        optimizer.step()
        schedule.step()
        network.keep_within_limits()


@torch.no_grad()
def error(network: Network, samples: Records) -> float:
    """Measure the root of the mean square error of the scores."""
    examples = examples_of(samples, np.arange(len(samples)), 0)
    scores = network(examples).sigmoid().numpy()
    return float(np.sqrt(np.mean((scores - examples["label"]) ** 2)))
