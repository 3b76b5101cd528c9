"""The Python face of <uttt/engine.h>."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from threading import RLock
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from . import _uttt
from ._arrays import MASK_SHAPE, output_array
from ._bulk import Positions, packed
from ._checks import memory_limit, node_limit, seed_number, time_limit, whole_number
from ._enums import Result, Scorer, members, number
from ._enums import Strategy as Strategy
from ._game import Game
from ._handle import handle_of, snapshot_of
from ._move import Move, MoveLike
from ._position import Position, position_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

LEVELS = _uttt.ENGINE_LEVELS
_MAX_DEPTH = 81
_OPTIONS = ("level", "seed", "threads", "memory", "strategy", "depth", "evaluate")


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
        scored_by: Whose the scores and proofs are. It is "network" from the baselines and levels 1
            and 2: they are then the network's first impression, and had no part in the choice.
            It is "book" where they come from the `opening_book`.
        value: A baseline's own verdict, for the player to move: alpha-beta's value, or the mean
            score of the playouts of MCTS through ``move``. Otherwise None.
        depth: How many moves alpha-beta looked ahead in full. Otherwise None.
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
    scored_by: Scorer = Scorer.SEARCH
    value: float | None = None
    depth: int | None = None


class BatchAnalysis(NamedTuple):
    """What the engine found in each of many positions. Scores are as in `Analysis`.

    Attributes:
        moves: The engine's choices, as int32 of shape (n,); -1 in a finished game.
        scores: Of the positions, as float32 of shape (n,).
        move_scores: Of every move, as float32 of shape (n, 81); NaN for an illegal one.
    """

    moves: NDArray[np.intc]
    scores: NDArray[np.float32]
    move_scores: NDArray[np.float32]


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
        scored_by=members(Scorer)[raw["scored_by"]],
        value=None if math.isnan(raw["value"]) else raw["value"],
        depth=raw["depth"] or None,
    )


def opening_book(game: Game | Position) -> Analysis | None:
    """Look a position up in the opening book, which is for "standard" and "most-boards".

    The analysis has an estimate for each legal move, so a new game gives the value of each first
    move. It is None if the book does not hold the position.

    >>> len(opening_book(Game()).scores)
    81
    """
    raw = _uttt.opening_book(handle_of(game))
    return None if raw is None else _analysis(raw)


def _limits(
    time: float | None, nodes: int | None, keep_level: bool, every_move: bool = False
) -> _uttt.SearchLimits:
    return {
        "time": time_limit(time),
        "nodes": node_limit(nodes),
        "keep_level": bool(keep_level),
        "every_move": bool(every_move),
    }


def _value_by(evaluate: Callable[[Position], float], leaf: _uttt.PositionValue) -> float:
    value = evaluate(position_of(leaf))
    if not hasattr(value, "__float__"):
        raise TypeError(f"evaluate must return a number, not {value!r}")
    if math.isnan(value):
        raise ValueError(f"evaluate returned NaN for {position_of(leaf)!r}")
    return value


class Engine:
    """An opponent and an adviser, for any game under any rules.

    >>> game = Game()
    >>> game.play(Engine(level=3, seed=None).best_move(game))

    Args:
        level: From 1, a beginner, to 8, which takes about a tenth of a second.
        seed: New engines with the same seed play the same game. None draws a fresh seed.
        threads: How many threads search at once, in one position or in many.
        memory: The most bytes that the engine may hold; by default 48 MiB.
        strategy: "random", "greedy", "alpha-beta" or "mcts" gives a baseline, which has no levels.
        depth: How many moves alpha-beta looks ahead; by default 4.
        evaluate: For alpha-beta, a function that says how good a `Position` is for the player to
            move. The search is then the textbook's negamax: moves in ascending order, and infinity,
            0 or minus infinity for a finished game. `analyse` gives its ``value``, and ``nodes``
            counts every position visited, so you can check your own search against it.

    Threads that share an engine take turns. A copy or a pickle starts afresh from the seed.
    """

    def __init__(
        self,
        level: int = LEVELS,
        seed: int | None = 0,
        threads: int = 1,
        *,
        memory: int | None = None,
        strategy: str = "best-first",
        depth: int | None = None,
        evaluate: Callable[[Position], float] | None = None,
    ) -> None:
        self._level = whole_number("level", level, 1, LEVELS)
        self._seed = seed_number(seed)
        self._threads = whole_number("threads", threads, 1, _uttt.ENGINE_MAX_THREADS)
        self._strategy = Strategy(strategy)
        self._memory = memory
        self._depth = depth
        if evaluate is not None and not callable(evaluate):
            raise TypeError(f"evaluate must be a function, not {type(evaluate).__name__}")
        if evaluate is not None and self._strategy is not Strategy.ALPHA_BETA:
            raise ValueError("evaluate needs strategy='alpha-beta'")
        self._evaluate = evaluate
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
    def seed(self) -> int:
        """The seed; for ``seed=None`` the one that was drawn, with which a game can be repeated."""
        return self._seed

    @property
    def strategy(self) -> Strategy:
        """How the engine chooses."""
        return self._strategy

    def reseed(self, seed: int | None) -> None:
        """Play on as a new engine with this seed would."""
        with self._lock:
            self._seed = seed_number(seed)
            _uttt.engine_reseed(self._handle, self._seed)

    def best_move(
        self,
        game: Game | Position,
        time: float | None = None,
        nodes: int | None = None,
        *,
        keep_level: bool = False,
    ) -> Move:
        """Choose a move, without playing it.

        A limit in seconds or in nodes replaces the level: the engine then plays as well as it can.
        With ``keep_level`` it plays at its level, and a limit can only cut its work short.
        Level 8 uses the `opening_book`, and a limit that replaces the level does not.
        On one thread, a search by nodes gives the same answer every time and on every machine.

        Raises:
            IllegalMoveError: The game is over.
        """
        limits = _limits(time, nodes, keep_level)
        with self._lock:
            return _uttt.engine_best_move(self._handle, snapshot_of(game), limits, self._of_leaf())

    def analyse(
        self,
        game: Game | Position,
        time: float | None = None,
        nodes: int | None = None,
        *,
        keep_level: bool = False,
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
        limits = _limits(time, nodes, keep_level, every_move)
        with self._lock:
            raw = _uttt.engine_analyse(
                self._handle, snapshot_of(game), limits, self._of_leaf(), report
            )
        return _analysis(raw)

    def best_moves(
        self,
        positions: Positions,
        time: float | None = None,
        nodes: int | None = None,
        *,
        keep_level: bool = False,
        progress: Callable[[float], object] | None = None,
    ) -> NDArray[np.intc]:
        """Choose a move in each game of a `Batch`, or each of a list of positions or games.

        The moves are int32 of shape (n,), with -1 for a finished game. The limits are those of
        `best_move`, for each position. The engine's threads share the positions out, and
        ``progress`` is called now and then with the share that is done, from 0 to 1.
        """
        return self._search_all(positions, _limits(time, nodes, keep_level), False, progress).moves

    def analyse_batch(
        self,
        positions: Positions,
        time: float | None = None,
        nodes: int | None = None,
        *,
        keep_level: bool = False,
        every_move: bool = False,
        progress: Callable[[float], object] | None = None,
    ) -> BatchAnalysis:
        """Search as `best_moves` does, and also give the scores, as `analyse` does."""
        limits = _limits(time, nodes, keep_level, every_move)
        return self._search_all(positions, limits, True, progress)

    def _search_all(
        self,
        positions: Positions,
        limits: _uttt.SearchLimits,
        scores: bool,
        progress: Callable[[float], object] | None,
    ) -> BatchAnalysis:
        array, count = packed(positions)
        scored = count if scores else 0
        found = BatchAnalysis(
            output_array(None, (count,), "intc"),
            output_array(None, (scored,), "float32"),
            output_array(None, (scored, *MASK_SHAPE), "float32"),
        )
        with self._lock:
            _uttt.engine_best_moves(self._handle, array, limits, self._of_leaf(), *found, progress)
        return found

    def _of_leaf(self) -> Callable[[_uttt.PositionValue], float] | None:
        return None if self._evaluate is None else partial(_value_by, self._evaluate)

    def __getstate__(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """Pickle as the options and a subclass's attributes, as its ``__init__`` may differ."""
        attributes = vars(self).copy()
        del attributes["_handle"], attributes["_lock"]
        return {name: attributes.pop(f"_{name}") for name in _OPTIONS}, attributes

    def __setstate__(self, state: tuple[dict[str, Any], dict[str, Any]]) -> None:
        options, attributes = state
        Engine.__init__(self, **options)
        vars(self).update(attributes)

    def __repr__(self) -> str:
        if self._strategy is Strategy.BEST_FIRST:
            return f"Engine(level={self._level}, seed={self._seed}, threads={self._threads})"
        depth = "" if self._depth is None else f", depth={self._depth}"
        name = getattr(self._evaluate, "__name__", type(self._evaluate).__name__)
        evaluate = "" if self._evaluate is None else f", evaluate={name}"
        return f"Engine(strategy={str(self._strategy)!r}{depth}{evaluate}, seed={self._seed})"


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
