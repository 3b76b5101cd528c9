"""An exam's positions: the coach's puzzles, or the moves before one, as the solver proves them.

A position is used only if every move is proven, and if the right moves are all those that keep its
result. So a bot that finds a slower win, or another safe move, is never marked wrong.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from ..._checks import MEBIBYTE
from ..._enums import Named, Result
from ..._game import Game
from ..._move import Move
from ..._solver import solve
from .._settings import Settings

_NODES = 20_000  # for each move; a position that needs more is passed over
_SOLVER_MEMORY = MEBIBYTE
_DIFFICULTIES = ("easy", "medium", "hard")
_LOSS, _DRAW, _WIN = range(3)


class QuestionKind(Named):
    """What a question of an exam asks of a bot."""

    WIN_IN_1 = "win-in-1"
    AVOID_LOSS = "avoid-loss"
    WIN_IN_2 = "win-in-2"
    WIN_IN_3 = "win-in-3"
    ENDGAME = "endgame"


# The puzzle that each kind starts from, and the moves that are taken back from it.
_ORIGINS = {
    QuestionKind.WIN_IN_1: ("win-in-1", 0),
    QuestionKind.AVOID_LOSS: ("win-in-1", 1),
    QuestionKind.WIN_IN_2: ("win-in-2", 0),
    QuestionKind.WIN_IN_3: ("win-in-3", 0),
    QuestionKind.ENDGAME: ("win-in-2", 4),
}


@dataclass(frozen=True, kw_only=True)
class Question:
    """A position of an exam. In a notebook it shows as a board, with stars on the right moves.

    Attributes:
        number: Its place in the exam, from 1.
        kind: What it asks.
        right_moves: All the moves that keep the result. Each other is proven to be worse.
        result: The result under best play: a win for the player to move, or a draw.
        game: The position, with the moves that lead to it.
    """

    number: int
    kind: QuestionKind
    right_moves: tuple[Move, ...]
    result: Result
    game: Game = field(repr=False)

    def _repr_svg_(self) -> str:
        return self.game.to_svg(width=380, labels=True, stars=self.right_moves)


def _after(game: Game, move: Move) -> Game:
    after = game.copy()
    after.play(move)
    return after


def _values(game: Game) -> dict[Move, int] | None:
    """Prove what each move is worth to the player who makes it."""
    values, win = {}, Result(game.turn)
    for move in game.legal_moves():
        result = solve(_after(game, move), nodes=_NODES, memory=_SOLVER_MEMORY).result
        if result is None:
            return None
        values[move] = _DRAW if result is Result.DRAW else _WIN if result is win else _LOSS
    return values


def _can_win_at_once(game: Game) -> bool:
    return any(_after(game, move).winner == game.turn for move in game.legal_moves())


def _question(kind: QuestionKind, game: Game, number: int) -> Question | None:
    """Make a question of a position, if it is a fair one of its kind."""
    is_puzzle = not _ORIGINS[kind][1]
    if (not is_puzzle and _can_win_at_once(game)) or not (values := _values(game)):
        return None
    best = max(values.values())
    right = tuple(move for move, value in values.items() if value == best)
    if best == _LOSS or len(right) > (1 if is_puzzle else len(values) // 2):
        return None
    wrong = (_after(game, move) for move in values if move not in right)
    if not is_puzzle and all(map(_can_win_at_once, wrong)) != (kind is QuestionKind.AVOID_LOSS):
        return None
    result = Result(game.turn) if best == _WIN else Result.DRAW
    return Question(number=number, kind=kind, right_moves=right, result=result, game=game)


def _positions(kind: QuestionKind, settings: Settings) -> Iterator[Game]:
    from ...coach import puzzle

    origin, taken_back = _ORIGINS[kind]
    for attempt in count():
        difficulty = _DIFFICULTIES[attempt % len(_DIFFICULTIES)]
        seed = settings.random_bits("question", kind, attempt)
        game = puzzle(origin, difficulty, settings.rules, seed).game
        if len(game.moves) > taken_back:
            for _ in range(taken_back):
                game.undo()
            yield game


def questions(settings: Settings, each: int) -> list[Question]:
    """Make so many different questions of each kind."""
    made: list[Question] = []
    seen = set()
    for kind in QuestionKind:
        positions = _positions(kind, settings)
        goal = len(made) + each
        while len(made) < goal:
            game = next(positions)
            if game.position_hash() not in seen and (new := _question(kind, game, len(made) + 1)):
                seen.add(game.position_hash())
                made.append(new)
    return made
