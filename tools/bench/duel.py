"""Matches between two players, for the engine's benchmarks."""

from __future__ import annotations

import math
import random
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import NamedTuple

import psutil
from baseline import Baseline

import uttt

Chooser = Callable[[uttt.Game, list[uttt.Move]], uttt.Move]
"""Picks one of the moves on offer."""


class Player(NamedTuple):
    """A way to choose, and the clock of the processor time that it uses."""

    choose: Chooser
    clock: Callable[[], float] = time.process_time


Entrant = Callable[[int], AbstractContextManager[Player]]
"""Gives a fresh player for one game, from a seed."""


def engine(
    level: int = 8,
    strategy: str = "best-first",
    seconds: float | None = None,
    threads: int = 1,
    nodes: int | None = None,
) -> Entrant:
    """Enter one of the library's own players."""

    @contextmanager
    def enter(seed: int) -> Iterator[Player]:
        player = uttt.Engine(level, seed, threads, strategy=strategy)
        yield Player(
            lambda game, offer: (
                offer[0] if len(offer) == 1 else player.best_move(game, seconds, nodes)
            )
        )

    return enter


@lru_cache(maxsize=1)
def _engine_for_game(_rules: str, level: int, seed: int) -> uttt.Engine:
    return uttt.Engine(level, seed)


def _answer(
    rules: str, level: int, seed: int, moves: list[int], seconds: float | None, nodes: int | None
) -> int:
    """Choose a move in the baseline's process. Its engine lasts the game, and so keeps its tree."""
    game = uttt.Game(rules)
    for move in moves:
        game.play(move)
    return int(_engine_for_game(rules, level, seed).best_move(game, seconds, nodes))


def _processor_time() -> float:
    return time.process_time()


def other_build(
    baseline: Baseline, level: int = 8, seconds: float | None = None, nodes: int | None = None
) -> Entrant:
    """Enter the engine of another build, on one thread."""

    @contextmanager
    def enter(seed: int) -> Iterator[Player]:
        def choose(game: uttt.Game, offer: list[uttt.Move]) -> uttt.Move:
            if len(offer) == 1:
                return offer[0]
            moves = [int(move) for move in game.moves]
            return uttt.Move(
                baseline.call(_answer, str(game.rules), level, seed, moves, seconds, nodes)
            )

        yield Player(choose, partial(baseline.call, _processor_time))

    return enter


def program(command: Sequence[str]) -> Entrant:
    """Enter a command that speaks CodinGame's protocol. It keeps its own time."""

    @contextmanager
    def enter(_seed: int) -> Iterator[Player]:
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:

            def choose(game: uttt.Game, offer: list[uttt.Move]) -> uttt.Move:
                assert process.stdin is not None
                assert process.stdout is not None
                last = game.last_move
                lines = ["-1 -1" if last is None else f"{last.row} {last.column}", str(len(offer))]
                lines += [f"{move.row} {move.column}" for move in offer]
                print(*lines, sep="\n", file=process.stdin, flush=True)
                answer = process.stdout.readline()
                for move in offer:
                    if answer.split()[:2] == [str(move.row), str(move.column)]:
                        return move
                raise SystemExit(f"{command[0]} answered {answer!r}, which was not on offer")

            try:
                yield Player(choose, lambda: sum(psutil.Process(process.pid).cpu_times()[:2]))
            finally:
                process.kill()

    return enter


@dataclass
class Match:
    """The first player's points in each game, and what both players' moves took."""

    points: list[float] = field(default_factory=list)
    moves: list[int] = field(default_factory=lambda: [0, 0])
    wall_time: list[float] = field(default_factory=lambda: [0, 0])
    processor_time: list[float] = field(default_factory=lambda: [0, 0])

    @property
    def pairs(self) -> list[float]:
        """The score of each opening. Its two games are not independent, so they are one sample."""
        return [(a + b) / 2 for a, b in zip(self.points[::2], self.points[1::2], strict=True)]

    def __str__(self) -> str:
        pairs = self.pairs
        score = statistics.mean(pairs)
        margin = 1.96 * statistics.stdev(pairs) / math.sqrt(len(pairs)) if len(pairs) > 1 else 1
        wins, draws, losses = map(self.points.count, (1, 0.5, 0))
        times = " against ".join(
            f"{1000 * used / moves:.2f} ({used / passed:.0%} of the clock's)"
            for moves, used, passed in zip(
                self.moves, self.processor_time, self.wall_time, strict=True
            )
        )
        return (
            f"+{wins} ={draws} -{losses}: {score:.1%} (95%: {max(score - margin, 0):.1%} to "
            f"{min(score + margin, 1):.1%}); ms of processor time a move: {times}"
        )

    def play(self, entrants: tuple[Entrant, Entrant], rules: str, opening: int, seed: int) -> None:
        """Play a random opening from both sides. It is set by offering one move at a time."""
        for starter in (0, 1):
            game = uttt.Game(rules)
            chance = random.Random(seed)
            with entrants[0](4 * seed + starter) as one, entrants[1](4 * seed + 2 + starter) as two:
                while not game.is_over:
                    mover = (len(game.moves) + starter) % 2
                    offer = game.legal_moves()
                    if len(game.moves) < opening:
                        offer = [chance.choice(offer)]
                    player = (one, two)[mover]
                    used, start = player.clock(), time.perf_counter()
                    game.play(player.choose(game, offer))
                    if len(offer) > 1:
                        self.moves[mover] += 1
                        self.wall_time[mover] += time.perf_counter() - start
                        self.processor_time[mover] += player.clock() - used
            self.points.append(0.5 if game.winner is None else float(game.winner == "XO"[starter]))
