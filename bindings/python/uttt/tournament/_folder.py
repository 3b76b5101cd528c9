"""A tournament's folder. The settings and the games are the truth; the rest is made from them."""

from __future__ import annotations

import errno
import json
import os
import re
import threading
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from .._game import Game
from . import _log
from ._records import is_finished
from ._saving import DIGEST_FILE, replacing
from ._settings import Schedule, Settings
from ._systems import system

if TYPE_CHECKING:
    from typing_extensions import Self

FORMAT = 1.2
SETTINGS_FILE = "tournament.json"
GAMES_FILE = "games.uttt"
STANDINGS_FILE = "standings.csv"
REPORT_FILE = "report.html"
TOURNAMENT_FILES = (SETTINGS_FILE, GAMES_FILE, STANDINGS_FILE, REPORT_FILE)

EXAM_FILE = "exam.json"
SCORES_FILE = "scores.csv"
MISTAKES_FILE = "mistakes.uttt"
ANSWERS_FILE = "answers.uttt"
EXAM_FILES = (EXAM_FILE, ANSWERS_FILE, SCORES_FILE, MISTAKES_FILE, REPORT_FILE)

NOTEBOOKS_FOLDER = ".notebooks"
_LOCK_FILE = ".lock"
_OWN_FILES = (*TOURNAMENT_FILES, *EXAM_FILES, NOTEBOOKS_FOLDER, DIGEST_FILE, _LOCK_FILE)
_DRAFT_OR_COPY = re.compile(r"\.(.*)\.(?:draft|old)|(.*)\.\d+\.bak")

# The system's lock ends with its process, but it may ignore threads.
_locked: set[str] = set()
_locking = threading.Lock()


def is_own_file(name: str) -> bool:
    """Ask whether a tournament or an exam writes a file of this name."""
    match = _DRAFT_OR_COPY.fullmatch(name)
    return (match[1] or match[2] if match else name) in _OWN_FILES


def holds_results(folder: Path) -> bool:
    """Ask whether a tournament or an exam has written to a folder."""

    def has(*names: str) -> bool:
        return any(os.path.exists(folder / name) for name in names)

    return has(SETTINGS_FILE, EXAM_FILE) and has(GAMES_FILE, SCORES_FILE, _LOCK_FILE)


def _busy(path: Path) -> OSError:
    return OSError(errno.EBUSY, "another tournament is running in this folder", str(path))


@contextmanager
def lock(path: Path) -> Iterator[None]:
    """Make a folder if need be, and keep other runs out of it."""
    path.mkdir(parents=True, exist_ok=True)
    key = os.path.realpath(path)
    with ExitStack() as stack:
        with _locking:
            if key in _locked:
                raise _busy(path)
            _locked.add(key)
            stack.callback(_locked.remove, key)
        file = stack.enter_context((path / _LOCK_FILE).open("ab"))
        try:
            system().lock_file(file)
        except (BlockingIOError, PermissionError):
            raise _busy(path) from None
        yield


@dataclass(frozen=True)
class Entrant:
    """What a folder remembers of a bot.

    Attributes:
        files: The SHA-256 of the bot's own file. In format 1, also of those that it was given.
        wave: 0 for the first bots, and one more for each run that brought late ones.
        neighbours: The SHA-256 of each file that it is given. None in format 1.
        id: The student's, on a learning platform.
        note: What could make its mark other than the instructor expects.
    """

    kind: str
    baseline: bool
    files: dict[str, str]
    wave: int = 0
    path: str = ""
    neighbours: dict[str, str] | None = None
    id: str = ""
    note: str = ""


@dataclass(frozen=True)
class Unmarked:
    """A student who has no bot that can play. ``note`` says why."""

    path: str
    id: str
    note: str


def _describe(entrants: Mapping[str, Entrant]) -> dict[str, object]:
    """Lay the bots out for JSON. Those of one folder refer to one list of its files."""
    places: dict[int, int] = {}
    folders: list[dict[str, str]] = []
    bots = {}
    for name, entrant in sorted(entrants.items()):
        bots[name] = dict(vars(entrant))
        if entrant.neighbours is not None:
            key = id(entrant.neighbours) if entrant.neighbours else 0
            if key not in places:
                places[key] = len(folders)
                folders.append(entrant.neighbours)
            bots[name]["neighbours"] = places[key]
    return {"bots": bots, "folders": folders}


def _entrant(bot: dict[str, Any], saved: dict[str, Any]) -> Entrant:
    place = bot.get("neighbours")
    return Entrant(**{**bot, "neighbours": None if place is None else saved["folders"][place]})


class Register:
    """What a folder's first file says: its settings, and who has been entered."""

    HOLDS: ClassVar[str]
    FILES: ClassVar[tuple[str, ...]]

    def __init__(self, path: Path) -> None:
        self.path = path
        file = path / self.FILES[0]
        try:
            saved = json.loads(file.read_bytes())
            is_later = saved["format"] > FORMAT
            if not is_later:
                self._read(saved)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise ValueError(f"{file} is damaged: {error}") from None
        if is_later:
            raise ValueError(f"{file} has format {saved['format']}, which needs a later libuttt")

    def _read(self, saved: dict[str, Any]) -> None:
        self.options: dict[str, Any] = dict(saved["settings"])
        self.seed = int(self.options["seed"])
        self.entrants = {name: _entrant(bot, saved) for name, bot in saved["bots"].items()}
        self.unmarked = {name: Unmarked(**row) for name, row in saved.get("unmarked", {}).items()}
        self.notes: list[str] = list(saved.get("notes", ()))

    @classmethod
    def at(cls, path: Path) -> Self | None:
        """Open a folder, or give None if it is free. One that has others' files is refused."""
        if (path / cls.FILES[0]).exists():
            return cls(path)
        for name in *cls.FILES, SETTINGS_FILE, EXAM_FILE:
            if (path / name).exists():
                raise ValueError(f"{path} has a {name} but no {cls.FILES[0]}; use a new folder")
        return None

    def check(self, options: Mapping[str, object], changes: list[str]) -> None:
        """Refuse to go on with other settings, or after changes to the bots."""
        differences = [
            f"{name} was {then}, not {options.get(name)}"
            for name, then in self.options.items()
            if then != options.get(name)
        ] + changes
        if differences:
            listed = "; ".join(differences[:5]) + ("; and more" if differences[5:] else "")
            raise ValueError(
                f"{self.path} holds {self.HOLDS} with different settings: {listed}. "
                "Use a new folder."
            )

    @classmethod
    def prepare(
        cls,
        path: Path,
        before: Self | None,
        options: Mapping[str, object],
        entrants: Mapping[str, Entrant],
        unmarked: Mapping[str, Unmarked],
        notes: list[str],
    ) -> Self:
        """Write the first file of a locked folder. ``before`` is what it held before the lock."""
        now = cls.at(path)
        if (now and now.entrants) != (before and before.entrants):
            raise _busy(path)
        saved = {"format": FORMAT, "settings": options, **_describe(entrants)}
        saved["unmarked"] = {name: asdict(row) for name, row in sorted(unmarked.items())}
        saved["notes"] = list(dict.fromkeys((now.notes if now else []) + notes))
        with replacing(path / cls.FILES[0]) as (file,):
            print(json.dumps(saved, indent=2), file=file)
        return cls(path)

    def remarks(self) -> list[str]:
        """Say what could make a mark other than the instructor expects."""
        own = [f"{name}: {each.note}" for name, each in self.entrants.items() if each.note]
        return own + self.notes


class Folder(Register):
    """A folder that holds a tournament, finished or not."""

    HOLDS = "a tournament"
    FILES = TOURNAMENT_FILES

    def _read(self, saved: dict[str, Any]) -> None:
        super()._read(saved)
        self.settings = Settings(**self.options)
        self.options = asdict(self.settings)
        order = sorted(self.entrants, key=lambda name: (self.entrants[name].wave, name))
        baselines = {name: self.entrants[name].baseline for name in order}
        self.schedule = Schedule(baselines, self.settings.games)

    def absences(self, entrants: Mapping[str, Entrant]) -> list[str]:
        """Say why these bots cannot be the tournament's old ones with some late ones."""
        late = [name for name in entrants if name not in self.entrants]
        if missing := [name for name in self.entrants if name not in entrants]:
            return [f"the bot {n} is missing" for n in missing] + [
                f"the bot {n} is new" for n in late
            ]
        if any(entrant.baseline for entrant in self.entrants.values()):
            return []
        return [f"{name} was no baseline" for name in late if entrants[name].baseline]

    def games(self) -> Iterator[tuple[int, Game]]:
        """Read the finished games, each with its number in the schedule."""
        file = self.path / GAMES_FILE
        seen = bytearray(len(self.schedule))
        for line, game in _log.read(file):
            x, o, round = (game.tags.get(name, "") for name in ("X", "O", "Round"))
            number = self.schedule.number(x, o, int(round)) if round.isdecimal() else None
            if number is None or seen[number] or not is_finished(game):
                problem = "is not of this tournament"
                if number is not None:
                    problem = "is there twice" if seen[number] else "has no result"
                raise ValueError(f"{file}: the game at line {line} {problem}")
            seen[number] = True
            yield number, game

    def played(self) -> bytearray:
        """Mark each game of the schedule that is finished."""
        is_played = bytearray(len(self.schedule))
        for number, _ in self.games():
            is_played[number] = True
        return is_played
