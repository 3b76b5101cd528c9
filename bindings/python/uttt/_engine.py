"""The Python face of <uttt/engine.h>."""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import partial
from threading import RLock
from typing import NamedTuple

from . import _uttt
from ._enums import Named, Result, members, number
from ._game import Game
from ._handle import snapshot_of
from ._move import Move

__all__ = ["Analysis", "Engine", "Strategy"]

LEVELS, _MAX_THREADS, _MIN_MEMORY = _uttt.engine_bounds()
_MAX_DEPTH = 81


class Strategy(Named):
    """How an engine chooses: by the library's own search, or as a textbook baseline."""

    BEST_FIRST = "best-first"
    RANDOM = "random"
    GREEDY = "greedy"
    ALPHA_BETA = "alpha-beta"
    MCTS = "mcts"


class Analysis(NamedTuple):
    """What a search found.

    A score is what the player to move can expect: 1 for a win, 0.5 for a draw and 0 for a loss.

    Attributes:
        move: The engine's choice. A low level or a baseline may not choose the best score.
        score: The score of the position.
        proof: The result of perfect play, or None if the search did not prove it.
        line: The play that the engine expects, starting with ``move``.
        scores: The score of every legal move, the best first.
        proofs: The result of perfect play after each move for which it is proven.
        nodes: The work done.
        seconds: The time taken.
        stopped: Whether ``progress`` ended the search.
    """

    move: Move
    score: float
    proof: Result | None
    line: list[Move]
    scores: dict[Move, float]
    proofs: dict[Move, Result]
    nodes: int
    seconds: float
    stopped: bool


def _analysis(raw: _uttt.RawAnalysis) -> Analysis:
    line, score, proof, values, nodes, seconds, stopped = raw
    results = members(Result)
    values.sort(key=operator.itemgetter(1), reverse=True)
    return Analysis(
        move=line[0],
        score=score,
        proof=results[proof] if proof else None,
        line=line,
        scores={move: value for move, value, _ in values},
        proofs={move: results[result] for move, _, result in values if result},
        nodes=nodes,
        seconds=seconds,
        stopped=bool(stopped),
    )


def _whole(name: str, value: int, least: int, most: int | None = None) -> int:
    """Check an option here, as C can only say that one of them is wrong."""
    if not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}")
    if value < least or (most is not None and value > most):
        allowed = f"at least {least}" if most is None else f"from {least} to {most}"
        raise ValueError(f"{name} must be {allowed}, but is {value}")
    return operator.index(value)


def _limits(time: float | None, nodes: int | None) -> tuple[float, int]:
    if time is not None and not time > 0:
        raise ValueError(f"time must be more than 0 seconds, but is {time}")
    return time or 0, 0 if nodes is None else _whole("nodes", nodes, 1)


class Engine:
    """An opponent and an adviser, for any game under any rules.

    >>> game = Game()
    >>> game.play(Engine(level=3).best_move(game))

    Args:
        level: From 1, a beginner, to 8, which takes about a tenth of a second.
        seed: Different seeds give different games.
        threads: How many threads search at once.
        memory: The most bytes that the engine may hold; by default 48 MiB.
        strategy: "random", "greedy", "alpha-beta" or "mcts" gives a baseline, which has no levels.
        depth: How many moves alpha-beta looks ahead; by default 4.

    Threads that share an engine take turns. A copy or a pickle starts afresh from the seed.
    """

    def __init__(
        self,
        level: int = LEVELS,
        seed: int = 0,
        threads: int = 1,
        *,
        memory: int | None = None,
        strategy: str = "best-first",
        depth: int | None = None,
    ) -> None:
        self._level = _whole("level", level, 1, LEVELS)
        self._seed = _whole("seed", seed, 0, 2**64 - 1)
        self._threads = _whole("threads", threads, 1, _MAX_THREADS)
        self._strategy = Strategy(strategy)
        self._memory = memory
        self._depth = depth
        self._lock = RLock()
        self._handle = _uttt.engine_new(
            self._level,
            self._seed,
            self._threads,
            0 if memory is None else _whole("memory", memory, self._threads * _MIN_MEMORY),
            number(Strategy, strategy),
            0 if depth is None else _whole("depth", depth, 1, _MAX_DEPTH),
        )

    @property
    def level(self) -> int:
        """The level at which the engine plays when it is given no limit."""
        return self._level

    @property
    def strategy(self) -> Strategy:
        """How the engine chooses."""
        return self._strategy

    def best_move(self, game: Game, time: float | None = None, nodes: int | None = None) -> Move:
        """Choose a move, without playing it.

        A limit in seconds or in nodes replaces the level: the engine then plays as well as it can.
        On one thread, a search by nodes gives the same answer every time and on every machine.

        Raises:
            IllegalMoveError: The game is over.
        """
        with self._lock:
            return _uttt.engine_best_move(self._handle, snapshot_of(game), *_limits(time, nodes))

    def analyse(
        self,
        game: Game,
        time: float | None = None,
        nodes: int | None = None,
        *,
        every_move: bool = False,
        progress: Callable[[Analysis], object] | None = None,
    ) -> Analysis:
        """Search as `best_move` does, and tell all that was found.

        Moves that look bad get little work and rough scores, unless ``every_move`` is set.
        ``progress`` is called many times a second with the analysis so far; if it returns true,
        the search stops there.
        """
        if progress is not None and not callable(progress):
            raise TypeError(f"progress must be a function, not {type(progress).__name__}")
        report = None if progress is None else lambda raw: progress(_analysis(raw))
        with self._lock:
            raw = _uttt.engine_analyse(
                self._handle, snapshot_of(game), *_limits(time, nodes), bool(every_move), report
            )
        return _analysis(raw)

    def __reduce__(self) -> tuple[Callable[..., Engine], tuple[int, int, int]]:
        make = partial(type(self), memory=self._memory, strategy=self._strategy, depth=self._depth)
        return make, (self._level, self._seed, self._threads)

    def __repr__(self) -> str:
        if self._strategy is Strategy.BEST_FIRST:
            return f"Engine(level={self._level}, seed={self._seed}, threads={self._threads})"
        depth = "" if self._depth is None else f", depth={self._depth}"
        return f"Engine(strategy={str(self._strategy)!r}{depth}, seed={self._seed})"


Analysis.__module__ = Engine.__module__ = Strategy.__module__ = "uttt"
