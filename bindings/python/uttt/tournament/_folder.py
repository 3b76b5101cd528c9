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
from typing import Any

from .._game import Game
from . import _log
from ._records import is_finished
from ._settings import Schedule, Settings
from ._systems import system

FORMAT = 1.1
SETTINGS_FILE = "tournament.json"
GAMES_FILE = "games.uttt"
STANDINGS_FILE = "standings.csv"
REPORT_FILE = "report.html"
TOURNAMENT_FILES = (SETTINGS_FILE, GAMES_FILE, STANDINGS_FILE, REPORT_FILE)

EXAM_FILE = "exam.json"
SCORES_FILE = "scores.csv"
MISTAKES_FILE = "mistakes.uttt"
EXAM_FILES = (EXAM_FILE, SCORES_FILE, MISTAKES_FILE, REPORT_FILE)

_LOCK_FILE = ".lock"
_DRAFT_OR_COPY = re.compile(r"\.(.*)\.draft|(.*)\.\d+\.bak")

# The system's lock ends with its process, but it may ignore threads.
_locked: set[str] = set()
_locking = threading.Lock()


def is_own_file(name: str) -> bool:
    """Ask whether a tournament or an exam writes a file of this name."""
    match = _DRAFT_OR_COPY.fullmatch(name)
    return (match[1] or match[2] if match else name) in (*TOURNAMENT_FILES, *EXAM_FILES, _LOCK_FILE)


def holds_results(folder: Path) -> bool:
    """Ask whether a tournament or an exam has written to a folder."""
    signs = (SETTINGS_FILE, GAMES_FILE), (SETTINGS_FILE, _LOCK_FILE), (EXAM_FILE, SCORES_FILE)
    return any(all(os.path.exists(folder / name) for name in names) for names in signs)


def check_is_free(path: Path, files: tuple[str, ...]) -> None:
    """Refuse a folder with any of some files, unless the first, which describes them, is there."""
    if not (path / files[0]).exists():
        for name in files:
            if (path / name).exists():
                raise ValueError(f"{path} has a {name} but no {files[0]}; use a new folder")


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
    """

    kind: str
    baseline: bool
    files: dict[str, str]
    wave: int = 0
    path: str = ""
    neighbours: dict[str, str] | None = None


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


class Folder:
    """A folder that holds a tournament, finished or not."""

    def __init__(self, path: Path) -> None:
        self.path = path
        file = path / SETTINGS_FILE
        try:
            saved = json.loads(file.read_bytes())
            is_later = saved["format"] > FORMAT
            if not is_later:
                self.settings = Settings(**saved["settings"])
                self.entrants = {name: _entrant(bot, saved) for name, bot in saved["bots"].items()}
                self.notes: list[str] = list(saved.get("notes", ()))
                order = sorted(self.entrants, key=lambda name: (self.entrants[name].wave, name))
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise ValueError(f"{file} is damaged: {error}") from None
        if is_later:
            raise ValueError(f"{file} has format {saved['format']}, which needs a later libuttt")
        baselines = {name: self.entrants[name].baseline for name in order}
        self.schedule = Schedule(baselines, self.settings.games)

    @classmethod
    def at(cls, path: Path) -> Folder | None:
        """Open the tournament in a folder, if there is one."""
        return cls(path) if (path / SETTINGS_FILE).exists() else None

    def check(
        self, settings: Settings, entrants: Mapping[str, Entrant], changes: list[str]
    ) -> None:
        """Refuse to go on with other settings, or with bots that are missing or have changed."""
        differences = [
            f"{name} was {then}, not {getattr(settings, name)}"
            for name, then in asdict(self.settings).items()
            if then != getattr(settings, name)
        ] + changes
        missing = [name for name in self.entrants if name not in entrants]
        late = [name for name in entrants if name not in self.entrants]
        differences += (f"the bot {name} is missing" for name in missing)
        if missing:
            differences += (f"the bot {name} is new" for name in late)
        elif not any(entrant.baseline for entrant in self.entrants.values()):
            differences += (f"{name} was no baseline" for name in late if entrants[name].baseline)
        if differences:
            listed = "; ".join(differences[:5]) + ("; and more" if differences[5:] else "")
            raise ValueError(
                f"{self.path} holds a tournament with different settings: {listed}. "
                "Use a new folder."
            )

    @classmethod
    def prepare(
        cls,
        path: Path,
        before: Folder | None,
        settings: Settings,
        entrants: Mapping[str, Entrant],
        notes: list[str],
    ) -> Folder:
        """Describe a tournament in a locked folder. ``before`` is what it held before the lock."""
        now = cls.at(path)
        if (now and now.entrants) != (before and before.entrants):
            raise _busy(path)
        check_is_free(path, TOURNAMENT_FILES)
        if now:
            now.played()  # a folder that cannot be read is left as it is
            notes = list(dict.fromkeys(now.notes + notes))
        saved = {"format": FORMAT, "settings": asdict(settings), **_describe(entrants)}
        with _log.replacing(path / SETTINGS_FILE) as file:
            print(json.dumps({**saved, "notes": notes}, indent=2), file=file)
        return cls(path)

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
