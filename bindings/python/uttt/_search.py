"""The Python face of <uttt/learning.h>. NumPy is imported at its first use."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from . import _uttt
from ._arrays import MASK_SHAPE, OBSERVATION_SHAPE
from ._bulk import Positions, packed
from ._checks import LARGEST_SEED, seed_number, whole_number
from ._enums import Algorithm, number
from ._game import Game
from ._handle import handle_of
from ._move import Move
from ._position import Position

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Model: TypeAlias = Callable[[Any, Any], tuple[Any, Any]]

_SEED_STEP = 0x9E3779B97F4A7C15  # from one run to the next, so that nearby seeds share no run


class SearchResults(NamedTuple):
    """What a `Search` found in each position.

    Attributes:
        moves: The move to play, as int32 of shape (n,); -1 in a finished game.
        policies: The policy for the model to learn, as float32 of shape (n, 81).
        values: From -1 to 1 for the player to move, as float32 of shape (n,).
    """

    moves: NDArray[np.intc]
    policies: NDArray[np.float32]
    values: NDArray[np.float32]


class Search:
    """A tree search for your own model, which grows a tree for each of many positions at once.

    >>> import numpy as np, uttt
    >>> def model(planes, masks):
    ...     return np.zeros(masks.shape), np.zeros(len(masks))
    >>> batch = uttt.Batch(8)
    >>> rewards, ended = batch.step(Search(model).run(batch).moves)

    Args:
        model: Takes ``planes`` and ``masks``, as a `Batch` gives them. Returns logits of shape
            (n, 81), and values of shape (n,) from -1 to 1 for the player to move, as arrays of
            NumPy, PyTorch or JAX. Within a run, n stays the same.
        simulations: For each position. The model is called once more than this, at most.
        seed: Of the noise. Each run draws new noise. None draws a fresh seed.
        algorithm: "gumbel", which learns from few simulations, or AlphaZero's "puct".
        noise: Whether `run` adds noise at the roots, so that games of self-play differ.
        candidates: The most moves that Gumbel search tries at a root.
        exploration: The weight of PUCT's bonus for few visits.

    A search is also a bot: call it with a game, or enter it wherever a function can play.
    """

    def __init__(
        self,
        model: Model,
        simulations: int = 64,
        seed: int | None = 0,
        *,
        algorithm: str = "gumbel",
        noise: bool = True,
        candidates: int = 16,
        exploration: float = 1.5,
    ) -> None:
        if not callable(model):
            raise TypeError(f"model must be a function, not {type(model).__name__}")
        if not 1e-6 <= exploration <= 1e6:
            raise ValueError(f"exploration must be from 1e-6 to 1e6, not {exploration}")
        self._model = model
        self._simulations = whole_number(
            "simulations", simulations, 1, _uttt.SEARCH_MAX_SIMULATIONS
        )
        self._seed = seed_number(seed)
        self._algorithm = Algorithm(algorithm)
        self._noise = bool(noise)
        self._candidates = whole_number("candidates", candidates, 1, MASK_SHAPE[0])
        self._exploration = float(exploration)
        self._runs = 0

    def run(self, positions: Positions) -> SearchResults:
        """Search a `Batch`, or a list of positions or games. None of them is changed.

        Raises:
            ValueError: The model gave a wrong shape, a NaN or a value out of range. After this or
                an exception of the model's own, the search is as it was before the run.
        """
        found = self._search(positions, self._noise)
        self._runs += 1
        return found

    def best_moves(self, positions: Positions) -> NDArray[np.intc]:
        """Choose a move in each position, without noise."""
        return self._search(positions, False).moves

    def best_move(self, game: Game | Position) -> Move:
        """Choose a move, without noise and without playing it.

        Raises:
            IllegalMoveError: The game is over.
        """
        move = self.best_moves([game])[0]
        if move < 0:
            _uttt.game_play(_uttt.game_copy(handle_of(game)), 0)  # for its refusal
        return Move(move)

    __call__ = best_move

    def _search(self, positions: Positions, is_noisy: bool) -> SearchResults:
        import numpy as np

        array, count = packed(positions)
        found = SearchResults(
            np.empty(count, np.intc),
            np.empty((count, *MASK_SHAPE), np.float32),
            np.empty(count, np.float32),
        )
        if count:
            options: _uttt.SearchOptions = {
                "simulations": self._simulations,
                "algorithm": number(Algorithm, self._algorithm),
                "candidates": self._candidates,
                "without_noise": not is_noisy,
                "exploration": self._exploration,
                "seed": (self._seed + self._runs * _SEED_STEP) & LARGEST_SEED,
            }
            search = _uttt.search_new(array, options)
            _grow(search, count, self._model)
            _uttt.search_results(search, *found)
        return found

    def __repr__(self) -> str:
        name = getattr(self._model, "__name__", type(self._model).__name__)
        return (
            f"Search({name}, simulations={self._simulations}, seed={self._seed}, "
            f"algorithm={str(self._algorithm)!r})"
        )


def _grow(search: _uttt.SearchHandle, count: int, model: Model) -> None:
    """Answer a search's leaves until it has none."""
    import numpy as np

    def as_floats(array: Any) -> NDArray[np.float32]:
        if hasattr(array, "detach"):  # PyTorch's, which may have a gradient or be on a GPU
            array = array.detach().float().cpu().numpy()
        return np.asarray(array, np.float32, "C")

    shapes = (count, *OBSERVATION_SHAPE), (count, *MASK_SHAPE)
    rows = 0
    while True:
        # New arrays each time, as the model may keep them.
        planes, masks = np.empty(shapes[0], np.int8), np.empty(shapes[1], np.bool_)
        leaves = _uttt.search_leaves(search, planes, masks)
        if not leaves:
            return
        rows = rows or leaves
        if leaves < count:
            # Trees finish at different times, but JAX would compile the model for each new shape.
            planes, masks = planes[:rows], masks[:rows]
            planes[leaves:], masks[leaves:] = planes[0], masks[0]

        answer = model(planes, masks)
        if not isinstance(answer, tuple | list) or len(answer) != 2:
            raise TypeError(f"the model must return (logits, values), not {type(answer).__name__}")
        logits, values = as_floats(answer[0]), as_floats(answer[1])
        if logits.shape != (rows, *MASK_SHAPE) or values.shape not in ((rows,), (rows, 1)):
            raise ValueError(
                f"the model must return logits of shape ({rows}, 81) and values of shape "
                f"({rows},), not {logits.shape} and {values.shape}"
            )
        culprit = _uttt.search_answer(search, logits, values)
        if culprit is not None:
            fault = _fault_in(logits[culprit], values.item(culprit))
            raise ValueError(f"in row {culprit}, the model returned {fault}")


def _fault_in(logits: NDArray[np.float32], value: float) -> str:
    if any(map(math.isnan, logits)):
        return "NaN as a logit"
    if math.isnan(value):
        return "NaN as the value"
    if not -1 <= value <= 1:
        return f"the value {value:.8g}, which is not from -1 to 1; tanh would keep it there"
    return "logits whose greatest, among the legal moves, is infinite"
