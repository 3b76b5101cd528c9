"""What decides a tournament's games: its settings, its pairs and its openings."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from numbers import Real

from .._checks import MEBIBYTE, seed_number, whole_number
from .._enums import Rules
from .._game import Game
from .._move import Move

_LEAST_MEMORY = 32 * MEBIBYTE
_LONGEST_OPENING = 16


def seconds(name: str, value: object) -> float:
    """Check an argument that is a time."""
    if isinstance(value, bool) or not isinstance(value, Real):
        raise TypeError(f"{name} must be a number of seconds, not {value!r}")
    if not 0 < float(value) < math.inf:
        raise ValueError(f"{name} must be a positive number of seconds, not {value}")
    return float(value)


@dataclass
class Settings:
    """All that two runs must agree on, besides the bots, to be one tournament."""

    rules: str
    games: int
    seed: int
    opening: int
    time: float
    startup: float
    memory: int
    no_engine: bool = False
    shuffle: bool = False  # the moves that a program is offered; not so in a folder of format 1

    def __post_init__(self) -> None:
        self.rules = Rules(self.rules).value
        self.games = whole_number("games", self.games, 1)
        self.seed = seed_number(self.seed)
        self.opening = whole_number("opening", self.opening, 0, _LONGEST_OPENING)
        self.time = seconds("time", self.time)
        self.startup = seconds("startup", self.startup)
        self.no_engine = bool(self.no_engine)
        self.memory = whole_number("memory", self.memory, 0, 1 << 60)
        if self.memory < _LEAST_MEMORY:
            raise ValueError(f"memory must be at least 32 MiB, not {self.memory} bytes")

    def random_bits(self, *purpose: object) -> int:
        """Get 31 bits that depend only on the seed and the purpose, in every version of Python."""
        text = "\0".join(map(str, (self.seed, *purpose)))
        return int.from_bytes(hashlib.sha256(text.encode()).digest()[:4], "big") >> 1

    def opening_moves(self, round: int) -> tuple[Move, ...]:
        """Get the opening that all pairs play in a round. Rounds 1 and 2 share one, and so on."""
        plies = range(self.opening)
        return opening_of(
            self.rules, *(self.random_bits("opening", (round - 1) // 2, n) for n in plies)
        )


@lru_cache(maxsize=4)
def opening_of(rules: str, *choices: int) -> tuple[Move, ...]:
    """Turn random numbers into as many moves, none of which ends the game."""
    game = Game(rules)
    for choice in choices:
        moves = [move for move in game.legal_moves() if not _ends(game, move)]
        if not moves:
            break
        game.play(moves[choice % len(moves)])
    return tuple(game.moves)


def _ends(game: Game, move: Move) -> bool:
    after = game.copy()
    after.play(move)
    return after.is_over


class Schedule:
    """Numbers the games from 0, round by round, so that an unfinished tournament is still even.

    Who starts depends on the bots' order, so late entries must come last in ``is_baseline``.
    """

    def __init__(self, is_baseline: Mapping[str, bool], rounds: int) -> None:
        has_baselines = any(is_baseline.values())
        names, kinds = list(is_baseline), list(is_baseline.values())
        # Sides alternate along the list, which evens out the last round if it is an odd one.
        # By distance, games that run at once have different bots, and need few copies of each.
        self._pairs = [
            (names[i], names[i + distance]) if distance % 2 else (names[i + distance], names[i])
            for distance in range(1, len(names))
            for i in range(len(names) - distance)
            if not has_baselines or kinds[i] != kinds[i + distance]
        ]
        self._places = {pair: place for place, pair in enumerate(self._pairs)}
        self._rounds = rounds

    def __len__(self) -> int:
        return len(self._pairs) * self._rounds

    def game(self, number: int) -> tuple[str, str, int]:
        """Get the names of X and O, and the round, from 1."""
        rounds_before, place = divmod(number, len(self._pairs))
        a, b = self._pairs[place]
        return (b, a, rounds_before + 1) if rounds_before % 2 else (a, b, rounds_before + 1)

    def number(self, x: str, o: str, round: int) -> int | None:
        """Do the reverse of `game`. None if there is no such game."""
        place = self._places.get((x, o) if round % 2 else (o, x))
        if place is None or not 1 <= round <= self._rounds:
            return None
        return (round - 1) * len(self._pairs) + place
