"""Time `Search` with a free model, beside OpenSpiel and mctx, and the arrays of lists.

The programs take turns for some rounds, by processor time, and each keeps its best. The roots are
those of random games at all stages. mctx has no game at all: its states are zeros.
"""

from __future__ import annotations

import random
import timeit
from collections.abc import Callable
from functools import partial
from time import process_time
from typing import Any

import numpy as np

import uttt

SIZES = ((256, 64), (1, 64), (16, 64), (4096, 64), (256, 800))  # trees and simulations
ROUNDS, TURN_SECONDS = 3, 0.2

Job = Callable[[], int]  # which returns how many units it did


def seconds_each(job: Job) -> float:
    """Repeat a job for a turn, and give the time of a unit."""
    units, start = 0, process_time()
    while (seconds := process_time() - start) < TURN_SECONDS:
        units += job()
    return seconds / units


def roots(count: int) -> list[uttt.Game]:
    """Make games at all stages, in which the mover cannot win at once, as that is not searched."""
    chance, games = random.Random(0), list[uttt.Game]()
    while len(games) < count:
        game, length = uttt.Game(), chance.randrange(50)
        while len(game.moves) < length and not game.is_over:
            game.play(chance.choice(game.legal_moves()))
        after = map(game.position.after, game.legal_moves())
        if not game.is_over and not any(position.winner for position in after):
            games.append(game)
    return games


def ours(algorithm: str, trees: int, simulations: int) -> Job:
    """Search a batch. The model's answers are made in advance, and differ from row to row."""
    chance, batch = np.random.default_rng(0), uttt.Batch(trees)
    for index, game in enumerate(roots(trees)):
        batch[index] = game
    logits = chance.normal(size=(trees + simulations, 81)).astype("float32")
    values = chance.uniform(-1, 1, trees + simulations).astype("float32")
    first = 0

    def model(planes: Any, masks: Any) -> tuple[Any, Any]:
        nonlocal first
        first = (first + 1) % simulations
        return logits[first : first + trees], values[first : first + trees]

    search = uttt.Search(model, simulations, algorithm=algorithm)
    return lambda: len(search.run(batch).moves) * simulations


def open_spiel(simulations: int) -> Job:
    """Run the Python MCTSBot, with PUCT and an evaluator of even priors."""
    import pyspiel  # type: ignore[import-not-found]
    from open_spiel.python.algorithms import mcts  # type: ignore[import-untyped]

    class Evaluator:
        def evaluate(self, state: Any) -> list[float]:
            return [0.0, 0.0]

        def prior(self, state: Any) -> list[tuple[int, float]]:
            actions = state.legal_actions()
            return [(action, 1 / len(actions)) for action in actions]

    game, chance, states = pyspiel.load_game("ultimate_tic_tac_toe"), random.Random(0), list[Any]()
    while len(states) < 32:
        state = game.new_initial_state()
        for _ in range(chance.randrange(50)):
            if not state.is_terminal():
                state.apply_action(chance.choice(state.legal_actions()))
        states += [] if state.is_terminal() else [state]
    puct = mcts.SearchNode.puct_value
    bot = mcts.MCTSBot(game, 1.5, simulations, Evaluator(), solve=False, child_selection_fn=puct)
    return lambda: sum(
        bot.mcts_search(state).explore_count for state in states[: 2048 // simulations]
    )


def jax_search(algorithm: str, trees: int, simulations: int) -> Job:
    """Run one of mctx's policies, compiled in advance."""
    import jax
    import mctx  # type: ignore[import-untyped]

    logits, zeros = jax.random.normal(jax.random.key(0), (trees, 81)), jax.numpy.zeros(trees)
    root = mctx.RootFnOutput(prior_logits=logits, value=zeros, embedding=zeros)
    step = mctx.RecurrentFnOutput(
        reward=zeros, discount=zeros - 1, prior_logits=logits, value=zeros
    )
    policy = mctx.gumbel_muzero_policy if algorithm == "gumbel" else mctx.muzero_policy
    search = jax.jit(
        lambda key: policy((), key, root, lambda *_: (step, zeros), simulations).action
    )

    def job() -> int:
        search(jax.random.key(1)).block_until_ready()
        return trees * simulations

    job()
    return job


def compare_searches() -> None:
    """Print the microseconds of a simulation."""
    for trees, simulations in SIZES:
        jobs = {"OpenSpiel": open_spiel(simulations)}
        for algorithm in map(str, uttt.Algorithm):
            jobs[algorithm] = ours(algorithm, trees, simulations)
            if trees * simulations <= 256 * 64:  # beyond that, a turn takes it many seconds
                jobs[f"mctx's {algorithm}"] = jax_search(algorithm, trees, simulations)
        turns = [[seconds_each(job) for job in jobs.values()] for _ in range(ROUNDS)]
        best = dict(zip(jobs, np.min(turns, axis=0), strict=True))
        times = (
            f"{name} {1e6 * s:.2f} µs (1/{best['OpenSpiel'] / s:.1f})" for name, s in best.items()
        )
        print(f"{trees} trees, {simulations} simulations:", ", ".join(times), flush=True)


def compare_arrays() -> None:
    """Print how much quicker a list's arrays are than those of its members, stacked."""
    positions = [game.position for game in roots(1024)]
    for name in "observe", "legal_mask":
        singly = partial(
            lambda call: np.stack([*map(call, positions)]), getattr(uttt.Position, name)
        )
        stacked, whole = (
            min(timeit.repeat(job, timer=process_time, repeat=5, number=20)) / 20 / len(positions)
            for job in (singly, partial(getattr(uttt, name), positions))
        )
        print(f"{name} of a list: {1e9 * whole:.0f} ns each, {stacked / whole:.0f} times as fast")


if __name__ == "__main__":
    compare_arrays()
    compare_searches()
