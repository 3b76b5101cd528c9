"""What is stored. Each class is a table of the database, and each of its fields a column."""

from __future__ import annotations

import json
import secrets
import time
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

import uttt
from uttt import coach

CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that can be taken for another
CODE_LENGTH = 8

_EPOCH = time.time() - time.monotonic()


def now() -> float:
    """Tell the time for the clocks. Setting the laptop's own clock does not move it."""
    return _EPOCH + time.monotonic()


def new_code() -> str:
    """Draw the code for a card."""
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


class Boards(NamedTuple):
    """The views as JSON, for the player to move and for anybody else; and the mere picture."""

    to_play: str
    to_watch: str
    picture: str


@dataclass(kw_only=True, eq=False)
class Row:
    """Anything that is stored."""

    TABLE: ClassVar[str]
    id: str = field(default_factory=lambda: secrets.token_hex(8))

    def columns(self) -> dict[str, Any]:
        """Get what is to be stored, as it is now."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def speak(self, language: uttt.Language) -> None:
        """Take up the class's language."""

    def refresh(self) -> None:
        """Forget what was worked out before a change."""
        for name, member in vars(type(self)).items():
            if isinstance(member, cached_property):
                vars(self).pop(name, None)


@dataclass(kw_only=True, eq=False)
class SchoolClass(Row):
    """A class's name and settings."""

    TABLE = "classes"
    name: str
    language: str
    rules: str = "standard"
    allows_challenges: bool = True
    is_paused: bool = False


@dataclass(kw_only=True, eq=False)
class Child(Row):
    """The code is on their card. A device that has given it gets the token, as its cookie."""

    TABLE = "children"
    class_id: str
    name: str
    code: str = field(default_factory=new_code)
    token: str = field(default_factory=secrets.token_urlsafe)
    is_present: bool = True
    last_game: str | None = None


@dataclass(kw_only=True, eq=False)
class Table(Row):
    """A game and who sits at it. A side without a child is the computer's.

    It is on a child's screen until they leave it, unless the teacher has stopped it.
    """

    TABLE = "games"
    class_id: str
    x: str | None
    o: str | None
    record: str
    level: int | None = None
    tournament: str | None = None
    round: int | None = None
    x_has_left: bool = False
    o_has_left: bool = False
    is_stopped: bool = False

    def __post_init__(self) -> None:
        self.match = uttt.Match.loads(self.record)
        self._told_at = 0.0

    def columns(self) -> dict[str, Any]:
        """Write the match as its record."""
        return super().columns() | {"record": self.match.dumps()}

    def speak(self, language: uttt.Language) -> None:
        """Pass the language to the match."""
        self.match.language = language

    @property
    def players(self) -> dict[str, str]:
        """The children's ids, by side."""
        return {side: child for side, child in (("X", self.x), ("O", self.o)) if child}

    @property
    def seated(self) -> list[str]:
        """The children who have not left."""
        seats = (self.x, self.x_has_left), (self.o, self.o_has_left)
        return [child for child, has_left in seats if child and not has_left]

    def side_of(self, child: Child) -> str:
        """Get the side of one of its players."""
        return "X" if child.id == self.x else "O"

    def leave(self, child_id: str) -> None:
        """Take the game off a child's screen."""
        self.x_has_left |= child_id == self.x
        self.o_has_left |= child_id == self.o

    def clear(self) -> None:
        """Take the game off both screens."""
        self.x_has_left = self.o_has_left = True

    @property
    def awaits_computer(self) -> bool:
        """Whether the game is running, and it is the computer's move."""
        if not self.level or self.is_over or self.match.is_paused:
            return False
        return self.match.game.turn not in self.players

    @cached_property
    def is_over(self) -> bool:
        """Whether the game has a result."""
        return self.match.game.is_over

    def update(self, moment: float) -> None:
        """Tell the match the time. This comes before anything else that is done to it."""
        self._told_at = max(self._told_at, moment)
        self.match.update(now=moment)

    @cached_property
    def deadline(self) -> float:
        """When the running clock's flag falls."""
        side = self.match.running_clock
        return self._told_at + self.seconds_left(side, self._told_at) if side else float("inf")

    def seconds_left(self, side: str, moment: float) -> float:
        """Read a clock without letting its flag fall, which would have to be stored."""
        then = self.match.time_left(side, now=self._told_at) or 0
        return max(then - (moment - self._told_at) * (side == self.match.running_clock), 0)

    @cached_property
    def boards(self) -> Boards:
        """The board, drawn once for every screen."""
        game = self.match.game
        view = uttt.view_of(game)
        to_play = json.dumps(view)
        for move in game.legal_moves():
            label = game.square_label(move, with_destination=False)
            view["squares"][move] = {"label": label, "legal": False, "sends": None}
        view.update(turn=None, refusal=view["refusal"] or game.language.text("element.watching"))
        return Boards(to_play, json.dumps(view), view["svg"])

    @cached_property
    def drawn(self) -> dict[str, str]:
        """The HTML that one screen has needed, which any other can use too."""
        return {}


@dataclass(kw_only=True, eq=False)
class Tournament(Row):
    """Its players are the children's ids, so that a child can be renamed."""

    TABLE = "tournaments"
    class_id: str
    minutes: int
    text: str
    is_open: bool = True

    def columns(self) -> dict[str, Any]:
        """Write the tournament as its file."""
        return super().columns() | {"text": self.swiss.dumps()}

    def speak(self, language: uttt.Language) -> None:
        """Read the tournament, in that language."""
        text = self.swiss.dumps() if "swiss" in vars(self) else self.text
        self.swiss: uttt.Swiss = uttt.Swiss.loads(text, language=language)

    @cached_property
    def rounds(self) -> list[list[uttt.Pairing]]:
        """As `Swiss.rounds`, once for all the screens."""
        return self.swiss.rounds

    @cached_property
    def standings(self) -> list[uttt.Standing]:
        """As `Swiss.standings`, likewise."""
        return self.swiss.standings


@dataclass(kw_only=True, eq=False)
class Question(Row):
    """A position that is put to the class. Its stage is "asked", "answered" or "closed"."""

    TABLE = "questions"
    class_id: str
    record: str
    kind: str | None
    stage: str = "asked"
    answers_text: str = "{}"

    def __post_init__(self) -> None:
        self.game = uttt.loads(self.record)
        self.answers: dict[str, int] = json.loads(self.answers_text)

    def columns(self) -> dict[str, Any]:
        """Write each child's square as JSON."""
        return super().columns() | {"answers_text": json.dumps(self.answers)}

    def speak(self, language: uttt.Language) -> None:
        """Make the puzzle, in that language. A mere position has no right answer."""
        self.game.language = language
        self.puzzle = coach.own_puzzle(self.game, self.kind) if self.kind else None
