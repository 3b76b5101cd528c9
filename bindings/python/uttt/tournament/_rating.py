"""Rating one bot against the levels, in the caller's process."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .._checks import seed_number, whole_number
from .._engine import Opponent, chooser_of
from .._errors import IllegalMoveError
from .._following import Progress, follower
from .._game import Game
from .._move import MoveLike
from .._search import Search
from . import _built_in
from ._scale import OPENING, Belief, level_ratings
from ._settings import opening_of

_FIRST_PAIRS, _MOST_PAIRS = 4, 64  # that are played side by side, before the belief is updated

_Bot = Callable[[list[Game]], Sequence[MoveLike]]


@dataclass(frozen=True)
class Rating:
    """A bot's strength, on the scale of `level_ratings`.

    Attributes:
        elo: The rating.
        elo_low: The lower end of its 95 % interval.
        elo_high: The upper end.
        games: The number that it played against each opponent.
        points: What it scored in those, with 1 for a win and 0.5 for a draw.
    """

    elo: int
    elo_low: int
    elo_high: int
    games: dict[str, int]
    points: dict[str, float]

    def __str__(self) -> str:
        return f"{self.elo} Elo (95 %: {self.elo_low} to {self.elo_high})"


def _in_many_games(bot: Opponent | str, seed: int) -> _Bot:
    if isinstance(bot, Search):
        search = bot
        return lambda games: search.best_moves(games).tolist()
    if isinstance(bot, str) and _built_in.is_built_in(bot):
        bot = _built_in.make(bot, seed)
    if isinstance(bot, str) or hasattr(bot, "__fspath__"):
        raise ValueError(
            f"rate takes a function, an Engine, a Search or one of {_built_in.NAMES}, "
            f"not {bot!r}; for a file, use uttt.tournament.run"
        )
    choose = chooser_of(bot)
    return lambda games: [choose(game.copy()) for game in games]


def _play(bot: _Bot, tables: list[tuple[Game, str, Callable[[Game], MoveLike]]]) -> None:
    """Play games to their ends side by side. Each comes with the bot's side and its opponent."""
    while tables:
        for game, side, opponent in tables:
            if game.turn != side:
                game.play(opponent(game))
        games = [game for game, _, _ in tables if not game.is_over]
        for game, move in zip(games, bot(games), strict=True):
            try:
                game.play(move)
            except IllegalMoveError as error:
                where = game.dumps("position")
                raise IllegalMoveError(
                    f"the bot's move in {where}: {error}", error.reason
                ) from None
        tables = [table for table in tables if not table[0].is_over]


def rate(
    bot: Opponent | str,
    games: int = 200,
    *,
    rules: str = "standard",
    seed: int | None = 0,
    progress: Progress = True,
) -> Rating:
    """Rate a bot on the scale of the levels, by playing those that tell most about it.

    The bot plays in this process, with no clock, and its exceptions come through. It has several
    games going at once, so it must choose by the game that it is given.

    >>> rate("level:2", games=20).elo > 0
    True

    Args:
        bot: A function from a game to a move, an `Engine`, a `Search`, or a built-in bot's name.
        games: An even number, as each random opening is played from both sides. Four times as
            many halve the interval.
        rules: One of `uttt.Rules`. Each rule set has a scale of its own.
        seed: Decides the openings and the opponents' moves. None draws a fresh one.
        progress: Whether to show a bar, or a function that is given the share that is done.
    """
    if whole_number("games", games, 2) % 2:
        raise ValueError(
            f"games must be even, as each opening is played from both sides, not {games}"
        )
    scale, chance = level_ratings(rules), random.Random(seed_number(seed))
    belief, choose = Belief(scale), _in_many_games(bot, chance.getrandbits(32))
    opponents = {name: _built_in.make(name, chance.getrandbits(32)) for name in scale}
    played, points = Counter[str](), dict.fromkeys(scale, 0.0)

    with follower(progress, "Rating") as report:
        while (done := played.total()) < games:
            pairs = min(max(done // 2, _FIRST_PAIRS), _MOST_PAIRS, (games - done) // 2)
            tables = []
            for name in belief.choose_opponents(pairs, chance):
                game = Game(rules)
                for move in opening_of(rules, *(chance.getrandbits(31) for _ in range(OPENING))):
                    game.play(move)
                tables += [(game, "X", name), (game.copy(), "O", name)]
            _play(choose, [(game, side, opponents[name]) for game, side, name in tables])
            for game, side, name in tables:
                score = 0.5 if game.winner is None else float(game.winner == side)
                belief.add(name, score)
                played[name] += 1
                points[name] += score
            if report:
                report(played.total() / games)

    met = [name for name in scale if played[name]]
    return Rating(
        elo=belief.quantile(0.5),
        elo_low=belief.quantile(0.025),
        elo_high=belief.quantile(0.975),
        games={name: played[name] for name in met},
        points={name: points[name] for name in met},
    )
