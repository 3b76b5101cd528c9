"""Random playouts, and many games in step. NumPy is imported at its first use."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex, TypeVar

from . import _uttt
from ._arrays import MASK_SHAPE, OBSERVATION_SHAPE, output_array
from ._checks import seed_number, whole_number
from ._enums import Rules, number
from ._errors import IllegalMoveError
from ._game import Game
from ._handle import handle_of, snapshot_of
from ._move import MoveLike
from ._position import Position

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

B = TypeVar("B", bound="Batch")


class Tally(NamedTuple):
    """How many games X won, O won, and were drawn.

    Attributes:
        x: The games that X won.
        o: The games that O won.
        draws: The games that were drawn.
    """

    x: int
    o: int
    draws: int


def playouts(
    game: Game | Position,
    n: int,
    seed: int | None = 0,
    threads: int = 1,
    *,
    progress: Callable[[float], object] | None = None,
) -> Tally:
    """Play ``n`` uniformly random games from a position to their end, and count the results.

    A seed gives the same tally on every machine and for any number of threads, so pass
    ``seed=None`` for new games at each call. ``progress`` is called now and then with the share
    that is done, from 0 to 1.

    >>> sum(playouts(Game(), 1000, seed=None))
    1000
    """
    n, threads = whole_number("n", n, 0), whole_number("threads", threads, 1)
    tally = _uttt.playouts(snapshot_of(game), n, seed_number(seed), threads, progress)
    return Tally(x=tally["x"], o=tally["o"], draws=tally["draws"])


class Batch:
    """Many games that move in step, for learning agents.

    A game that ends starts again at once from the empty board, with X to move. Methods that give
    an array fill a new one, or ``out``. ``batch[i]`` is a copy of one game, and
    ``batch[i] = game`` puts one in.

    >>> batch = Batch(64)
    >>> rewards, ended = batch.step(batch.random_moves())
    >>> batch.observe().shape
    (64, 6, 9, 9)
    """

    def __init__(self, n: int, rules: str = "standard", seed: int | None = 0) -> None:
        """Start ``n`` games. The seed decides `random_moves`; None draws a fresh one."""
        self._handle = _uttt.batch_new(
            whole_number("n", n, 1), number(Rules, rules), seed_number(seed)
        )

    @property
    def rules(self) -> Rules:
        """The rule set of all the games."""
        return self[0].rules

    def reset(self, seed: int | None = None) -> None:
        """Start every game again. Without a seed, the random moves go on from where they were."""
        seed = _uttt.batch_seed(self._handle) if seed is None else seed_number(seed)
        _uttt.batch_reset(self._handle, seed)

    def copy(self: B) -> B:
        """Make an independent copy, which will draw the same random moves."""
        batch = self.__class__.__new__(self.__class__)
        batch.__dict__.update(self.__dict__, _handle=_uttt.batch_copy(self._handle))
        return batch

    def legal_mask(self, *, out: NDArray[np.bool_] | None = None) -> NDArray[np.bool_]:
        """Mark the legal moves, as bools of shape (n, 81)."""
        out = output_array(out, (len(self), *MASK_SHAPE), "bool")
        _uttt.batch_legal_mask(self._handle, out)
        return out

    def observe(self, *, out: NDArray[np.int8] | None = None) -> NDArray[np.int8]:
        """Describe each game from its mover's side, as int8 of shape (n, 6, 9, 9): see `Plane`."""
        out = output_array(out, (len(self), *OBSERVATION_SHAPE), "int8")
        _uttt.batch_observe(self._handle, out)
        return out

    def turns(self, *, out: NDArray[np.int8] | None = None) -> NDArray[np.int8]:
        """Get each game's player to move, as int8 of shape (n,): 1 for X and 2 for O."""
        out = output_array(out, (len(self),), "int8")
        _uttt.batch_turns(self._handle, out)
        return out

    def random_moves(self, *, out: NDArray[np.intc] | None = None) -> NDArray[np.intc]:
        """Pick, but do not play, a uniformly random legal move in each game: int32, shape (n,)."""
        out = output_array(out, (len(self),), "intc")
        _uttt.batch_random_moves(self._handle, out)
        return out

    def step(self, moves: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Play one move in each game, and return ``(rewards, ended)``, both of shape (n,).

        A reward is for the player who moved: 1 for a win, -1 for a loss and otherwise 0. A game
        that ended has already started again. If any move is illegal, none is played, and
        `IllegalMoveError` names the first such game.
        """
        numbers = _move_numbers(moves, len(self))
        rewards = output_array(None, numbers.shape, "float32")
        ended = output_array(None, numbers.shape, "bool")
        culprit = _uttt.batch_step(self._handle, numbers, rewards, ended)
        if culprit is not None:
            raise _refusal(culprit, self[culprit], numbers[culprit])
        return rewards, ended

    def _index(self, index: SupportsIndex) -> int:
        if not -len(self) <= operator.index(index) < len(self):
            raise IndexError(f"there is no game {index} in a batch of {len(self)}")
        return operator.index(index) % len(self)

    def __len__(self) -> int:
        return _uttt.batch_count(self._handle)

    def __getitem__(self, index: SupportsIndex) -> Game:
        game = Game()
        _uttt.batch_get_game(self._handle, self._index(index), handle_of(game))
        return game

    def __setitem__(self, index: SupportsIndex, game: Game) -> None:
        handle = handle_of(game)
        if game.rules != self.rules:
            raise ValueError(f"the game's rules are {game.rules}, but the batch's are {self.rules}")
        if game.is_over:
            raise ValueError("a finished game cannot be put in a batch")
        _uttt.batch_set_game(self._handle, self._index(index), handle)

    def __iter__(self) -> Iterator[Game]:
        return (self[index] for index in range(len(self)))

    def __copy__(self: B) -> B:
        return self.copy()

    def __getstate__(self) -> tuple[list[Game], int, dict[str, Any]]:
        attributes = {key: value for key, value in vars(self).items() if key != "_handle"}
        return list(self), _uttt.batch_seed(self._handle), attributes

    def __setstate__(self, state: tuple[list[Game], int, dict[str, Any]]) -> None:
        games, seed, attributes = state
        self._handle = _uttt.batch_new(len(games), number(Rules, games[0].rules), seed)
        for index, game in enumerate(games):
            _uttt.batch_set_game(self._handle, index, handle_of(game))
        self.__dict__.update(attributes)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self)} {self.rules} games>"


def _move_numbers(moves: ArrayLike, count: int) -> NDArray[np.intc]:
    """Copy moves into C's own type, where no other thread can change them once they are checked."""
    import numpy as np

    given = np.asarray(moves)
    if given.shape != (count,):
        raise ValueError(f"expected a move for each of {count} games, not shape {given.shape}")
    if given.dtype.kind not in "iu":
        raise TypeError(f"moves must be integers from 0 to 80, not of dtype {given.dtype}")
    numbers = given.astype(np.intc)
    if given.dtype != numbers.dtype:
        numbers[numbers != given] = -1  # a huge number must not wrap round to a square
    return numbers


def _refusal(index: int, game: Game, move: MoveLike) -> Exception:
    try:
        game.play(move)
    except IllegalMoveError as error:
        return IllegalMoveError(f"game {index}: {error}", error.reason)
    return RuntimeError(f"game {index} had an illegal move, and another thread then changed it")
