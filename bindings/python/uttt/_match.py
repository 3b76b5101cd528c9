"""The `Match` class."""

from __future__ import annotations

import os
import time as system_clock
from collections.abc import Callable, MutableMapping
from numbers import Real
from typing import Any

from . import _uttt
from ._enums import PLAYERS, Player, player_number
from ._errors import IllegalMoveError
from ._files import replace_file
from ._game import Game
from ._handle import handle_of, new_handle
from ._language import Language, language_of
from ._move import MoveLike
from ._reading import Kind, Reading, Source
from ._tags import MatchTags

_LONGEST_CONTROL = 1e9
_FURTHEST_NOW = 1e12
_MICROSECOND = 1e-6


def _seconds(name: str, value: float, least: float, most: float) -> float:
    if type(value) is not float and (isinstance(value, bool) or not isinstance(value, Real)):
        raise TypeError(f"{name} must be a number of seconds, not {value!r}")
    if not least <= value <= most:
        raise ValueError(f"{name} must be from {least:g} to {most:g} seconds, not {value}")
    return float(value)


def _moment(now: float | None) -> float:
    if now is None:
        return system_clock.time()
    return _seconds("now", now, -_FURTHEST_NOW, _FURTHEST_NOW)


def _read_match(handle: _uttt.MatchHandle, _format: int, text: bytes) -> None:
    _uttt.match_read(handle, text)


def _new_match(game: Game, time: float | None, increment: float) -> _uttt.MatchHandle:
    gained = _seconds("increment", increment, 0, _LONGEST_CONTROL)
    if time is None and gained:
        raise ValueError("an increment needs a clock, so give a time too")
    allowed = 0.0 if time is None else _seconds("time", time, _MICROSECOND, _LONGEST_CONTROL)
    return _uttt.match_new(handle_of(game), allowed, gained)


class Match:
    """A game between two players, with turns, clocks, offers and a result that stays decided.

    ``now`` is in seconds from any origin; if it is left out, it is `time.time()`. Every call that
    takes it first checks whether the player to move has run out of time. Apart from that, a call
    that is refused changes nothing. After the end, each refuses with `IllegalMoveError`.

    >>> match = Match(time=300, increment=2)
    >>> match.play("X", "C/C", now=12.0)
    >>> match.time_left("O", now=20.0)
    292.0
    """

    def __init__(
        self,
        rules: str = "standard",
        first: str = "X",
        time: float | None = None,
        increment: float = 0,
        *,
        language: str = "en",
    ) -> None:
        """Give each player ``time`` seconds, or no clock, and ``increment`` more for each move.

        The first move is free: it takes no time, gains none, and starts the other clock.
        """
        self._handle = _new_match(Game(rules, first, language=language), time, increment)

    @classmethod
    def _from_handle(cls, handle: _uttt.MatchHandle) -> Match:
        match = cls.__new__(cls)
        match._handle = handle
        return match

    @classmethod
    def from_game(cls, game: Game, time: float | None = None, increment: float = 0) -> Match:
        """Go on from a copy of a game. If it has moves, the clock starts at the first ``now``."""
        return cls._from_handle(_new_match(game, time, increment))

    @classmethod
    def _reading(cls, language: str) -> Reading[Match]:
        kind = Kind(
            lambda rules, spoken: _uttt.match_new(new_handle(rules, spoken), 0.0, 0.0),
            _read_match,
            cls._from_handle,
            8 * _uttt.RECORD_LIMIT,
        )
        return Reading(kind, "auto", None, language, None)

    @classmethod
    def loads(cls, text: str | bytes, *, language: str = "en") -> Match:
        """Restore what `dumps` wrote, or raise `ParseError`. A plain game has no clocks."""
        return cls._reading(language).of_text(text)

    @classmethod
    def load(cls, path: Source, *, language: str = "en") -> Match:
        """Read a file that `save` wrote."""
        return cls._reading(language).of_file(path)

    def dumps(self) -> str:
        """Write a record that restores all of the match. `uttt.loads` reads it as a plain game."""
        return _uttt.match_write(self._handle)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write `dumps` to a file, which is replaced whole or not at all."""
        replace_file(path, self.dumps().encode())

    @property
    def game(self) -> Game:
        """A copy of the game, with its result, its termination and each move's time."""
        return Game._from_handle(_uttt.match_game(self._handle))

    @property
    def tags(self) -> MutableMapping[str, str]:
        """The game's tags, as a live mapping: ``tags["X"] = "Zoë"``."""
        return MatchTags(self._handle)

    @property
    def language(self) -> Language:
        """The language of its game and its refusals. It may be set."""
        return self.game.language

    @language.setter
    def language(self, language: str) -> None:
        _uttt.match_set_language(self._handle, language_of(language)._handle)

    @property
    def time(self) -> float | None:
        """The seconds that each player starts with; None if there are no clocks."""
        return _uttt.match_time(self._handle) or None

    @property
    def increment(self) -> float:
        """The seconds that a move adds to its player's clock."""
        return _uttt.match_increment(self._handle)

    @property
    def running_clock(self) -> Player | None:
        """The player whose clock is running, if one's is."""
        return PLAYERS[_uttt.match_running_clock(self._handle)]

    @property
    def is_paused(self) -> bool:
        """Whether the match is paused."""
        return bool(_uttt.match_is_paused(self._handle))

    @property
    def draw_offer(self) -> Player | None:
        """The player whose offer of a draw stands, if one does."""
        return PLAYERS[_uttt.match_draw_offer(self._handle)]

    def update(self, *, now: float | None = None) -> None:
        """Let time pass. A player whose clock reaches 0 loses."""
        _uttt.match_update(self._handle, _moment(now))

    def time_left(self, player: str, *, now: float | None = None) -> float | None:
        """Get a player's seconds; None if there are no clocks."""
        left = _uttt.match_time_left(self._handle, player_number(player), _moment(now))
        if left < 0:
            raise MemoryError
        return left if self.time else None

    def play(self, player: str, move: MoveLike, *, now: float | None = None) -> None:
        """Play a player's move, or raise `IllegalMoveError`. It declines the opponent's offer."""
        square = self._square(move)
        try:
            _uttt.match_play(self._handle, player_number(player), square, _moment(now))
        except IllegalMoveError as error:
            raise IllegalMoveError(self.explain(player, square), error.reason) from None

    def explain(self, player: str, move: MoveLike) -> str:
        """Say why `play` would refuse a move, in words for a child. Empty if it would not."""
        return _uttt.match_explain(self._handle, player_number(player), self._square(move))

    def resign(self, player: str, *, now: float | None = None) -> None:
        """Give the match up. Either player may do so at any time, also during a pause."""
        self._act(_uttt.match_resign, player_number(player), _moment(now))

    def forfeit(self, player: str, *, now: float | None = None) -> None:
        """As the referee, make a player lose, as when they have left."""
        self._act(_uttt.match_forfeit, player_number(player), _moment(now))

    def offer_draw(self, player: str, *, now: float | None = None) -> None:
        """Offer a draw, until the opponent answers or moves. Two offers are an agreement."""
        self._act(_uttt.match_offer_draw, player_number(player), _moment(now))

    def accept_draw(self, player: str, *, now: float | None = None) -> None:
        """Accept the opponent's offer. Raises `ValueError` if there is none."""
        self._act(_uttt.match_accept_draw, player_number(player), _moment(now))

    def decline_draw(self, player: str, *, now: float | None = None) -> None:
        """Decline the opponent's offer. Raises `ValueError` if there is none."""
        self._act(_uttt.match_decline_draw, player_number(player), _moment(now))

    def pause(self, *, now: float | None = None) -> None:
        """Stop the clocks. No move can be made until `resume`."""
        self._act(_uttt.match_pause, _moment(now))

    def resume(self, *, now: float | None = None) -> None:
        """Go on after a pause."""
        self._act(_uttt.match_resume, _moment(now))

    def _square(self, move: MoveLike) -> MoveLike:
        """Read a name here, so that a bad one is refused in the match's language."""
        if not isinstance(move, str):
            return move
        return _uttt.game_read_move(_uttt.match_game(self._handle), move.encode(errors="replace"))

    def _act(self, call: Callable[..., object], *arguments: float) -> None:
        try:
            call(self._handle, *arguments)
        except IllegalMoveError as error:
            raise IllegalMoveError(self.game.explain(0), error.reason) from None
        except ValueError:
            raise ValueError(self.language.say("error.no-offer")) from None

    def __getstate__(self) -> tuple[str, Language, dict[str, Any]]:
        attributes = {key: value for key, value in vars(self).items() if key != "_handle"}
        return self.dumps(), self.language, attributes

    def __setstate__(self, state: tuple[str, Language, dict[str, Any]]) -> None:
        record, language, attributes = state
        vars(self).update(attributes, _handle=Match.loads(record, language=language)._handle)

    def _repr_svg_(self) -> str:
        return self.game._repr_svg_()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}{', paused' * self.is_paused} of {self.game!r}>"
