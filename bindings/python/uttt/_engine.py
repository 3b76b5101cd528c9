"""The Python face of <uttt/engine.h>."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from threading import RLock
from typing import TypeAlias

from . import _uttt
from ._checks import memory_limit, node_limit, seed_number, time_limit, whole_number
from ._enums import Result, members, number
from ._enums import Strategy as Strategy
from ._game import Game
from ._handle import snapshot_of
from ._move import Move, MoveLike

LEVELS = _uttt.ENGINE_LEVELS
_MAX_DEPTH = 81


@dataclass(frozen=True, kw_only=True)
class Analysis:
    """What a search found.

    A score is what the player to move can expect: 1 for a win, 0.5 for a draw and 0 for a loss.

    Attributes:
        move: The engine's choice. It prefers a score that rests on more work to a slightly better
            one, and a low level or a baseline may choose any.
        score: The score of the position.
        proof: The result of perfect play, or None if the search did not prove it.
        line: The play that the engine expects, starting with ``move``.
        scores: The score of every legal move, the best first.
        proofs: The result of perfect play after each move for which it is proven.
        nodes: The work done.
        time: The seconds taken.
        stopped: Whether ``progress`` ended the search.
    """

    move: Move
    score: float
    proof: Result | None
    line: list[Move]
    scores: dict[Move, float]
    proofs: dict[Move, Result]
    nodes: int
    time: float
    stopped: bool


def _analysis(raw: _uttt.Analysis) -> Analysis:
    results, scores, proofs = members(Result), raw["scores"], raw["proofs"]
    legal = [_uttt.as_move(move) for move, proof in enumerate(proofs) if proof >= 0]
    legal.sort(key=scores.__getitem__, reverse=True)
    return Analysis(
        move=_uttt.as_move(raw["move"]),
        score=raw["score"],
        proof=results[raw["proof"]] if raw["proof"] else None,
        line=[*map(_uttt.as_move, raw["line"][: raw["line_length"]])],
        scores={move: scores[move] for move in legal},
        proofs={move: results[proofs[move]] for move in legal if proofs[move]},
        nodes=raw["nodes"],
        time=raw["time"],
        stopped=bool(raw["stopped"]),
    )


def _limits(time: float | None, nodes: int | None, every_move: bool = False) -> _uttt.SearchLimits:
    return {"time": time_limit(time), "nodes": node_limit(nodes), "every_move": bool(every_move)}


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
        self._level = whole_number("level", level, 1, LEVELS)
        self._seed = seed_number(seed)
        self._threads = whole_number("threads", threads, 1, _uttt.ENGINE_MAX_THREADS)
        self._strategy = Strategy(strategy)
        self._memory = memory
        self._depth = depth
        self._lock = RLock()
        self._handle = _uttt.engine_new(
            {
                "level": self._level,
                "seed": self._seed,
                "threads": self._threads,
                "memory": memory_limit(memory, self._threads * _uttt.ENGINE_MIN_MEMORY),
                "strategy": number(Strategy, strategy),
                "depth": 0 if depth is None else whole_number("depth", depth, 1, _MAX_DEPTH),
            }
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
            return _uttt.engine_best_move(self._handle, snapshot_of(game), _limits(time, nodes))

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
                self._handle, snapshot_of(game), _limits(time, nodes, every_move), report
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


Opponent: TypeAlias = Engine | Callable[[Game], MoveLike]
"""An engine, or a function that takes a game and returns a move."""


def chooser_of(opponent: Opponent) -> Callable[[Game], MoveLike]:
    """Get an opponent as a function."""
    if isinstance(opponent, Engine):
        return opponent.best_move
    if not callable(opponent):
        raise TypeError(
            "opponent must be an Engine or a function from a game to a move, "
            f"not {type(opponent).__name__}"
        )
    return opponent
