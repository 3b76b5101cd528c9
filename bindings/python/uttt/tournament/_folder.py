"""A tournament's folder. The settings and the games are the truth; the rest is made from them."""

from __future__ import annotations

import errno
import fcntl
import json
import os
import re
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TextIO

from .._errors import ParseError
from .._game import Game
from .._reading import loads
from ._job import Bot
from ._settings import Schedule, Settings

FORMAT = 1
SETTINGS_FILE = "tournament.json"
GAMES_FILE = "games.uttt"
STANDINGS_FILE = "standings.csv"
REPORT_FILE = "report.html"
OWN_FILES = (SETTINGS_FILE, GAMES_FILE, STANDINGS_FILE, REPORT_FILE)

_LAST_LINE = re.compile(rb"(?!\[)(.* )?(1-0|0-1|1/2-1/2)\s*\n")

# The system's lock ends with its process and is not passed to children, but it ignores threads.
_locked: set[str] = set()
_locking = threading.Lock()


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """Write a text file whole or not at all."""
    draft = path.with_name(f".{path.name}.draft")
    try:
        with draft.open("w", encoding="utf-8", newline="") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def lock(path: Path) -> Iterator[None]:
    """Make a folder if need be, and keep other runs out of it."""
    path.mkdir(parents=True, exist_ok=True)
    key = os.path.realpath(path)
    busy = OSError(errno.EBUSY, "another tournament is running in this folder", str(path))
    with ExitStack() as stack:
        with _locking:
            if key in _locked:
                raise busy
            _locked.add(key)
            stack.callback(_locked.remove, key)
        file = stack.enter_context((path / ".lock").open("ab"))
        try:
            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            raise busy from None
        yield


@dataclass(frozen=True)
class Entrant:
    """What a folder remembers of a bot. ``files`` gives each file's SHA-256."""

    kind: str
    baseline: bool
    files: dict[str, str]


def _changes(name: str, then: Entrant | None, now: Entrant | None) -> list[str]:
    if then is None or now is None:
        return [f"the bot {name} is {'new' if then is None else 'missing'}"]
    if then.baseline != now.baseline:
        return [f"{name} was {'a' if then.baseline else 'no'} baseline"]
    # Data that has appeared since is more likely some program's output than a part of the bot.
    files = {*then.files, *(file for file in now.files if file.endswith(".py"))}
    changed = sorted(file for file in files if then.files.get(file) != now.files.get(file))
    return [f"the bot {name} has changed ({', '.join(changed)})"] if changed else []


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
                self.entrants = {name: Entrant(**bot) for name, bot in saved["bots"].items()}
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise ValueError(f"{file} is damaged: {error}") from None
        if is_later:
            raise ValueError(f"{file} has format {saved['format']}, which needs a later libuttt")
        baselines = {name: entrant.baseline for name, entrant in self.entrants.items()}
        self.schedule = Schedule(baselines, self.settings.games)

    @classmethod
    def prepare(cls, path: Path, settings: Settings, bots: list[Bot]) -> Folder:
        """Start a tournament in a locked folder, or check that it is the one that is there."""
        entrants = {bot.name: Entrant(bot.kind.value, bot.is_baseline, bot.digests) for bot in bots}
        if not (path / SETTINGS_FILE).exists():
            for name in OWN_FILES:
                if (path / name).exists():
                    raise ValueError(
                        f"{path} has a {name} but no {SETTINGS_FILE}; use a new folder"
                    )
            described = {name: asdict(entrants[name]) for name in sorted(entrants)}
            saved = {"format": FORMAT, "settings": asdict(settings), "bots": described}
            with replacing(path / SETTINGS_FILE) as file:
                print(json.dumps(saved, indent=2), file=file)

        folder = cls(path)
        differences = [
            f"{name} was {then}, not {getattr(settings, name)}"
            for name, then in asdict(folder.settings).items()
            if then != getattr(settings, name)
        ]
        for name in sorted({*entrants, *folder.entrants}):
            differences += _changes(name, folder.entrants.get(name), entrants.get(name))
        if differences:
            listed = "; ".join(differences[:5]) + ("; and more" if differences[5:] else "")
            raise ValueError(
                f"{path} holds a tournament with different settings: {listed}. Use a new folder."
            )
        return folder

    def _records(self) -> Iterator[tuple[int, bytes]]:
        """Give each whole record and the count of lines before it. A kill can tear the last."""
        if not (self.path / GAMES_FILE).exists():
            return
        with (self.path / GAMES_FILE).open("rb") as file:
            lines: list[bytes] = []
            for number, line in enumerate(file, 1):
                lines.append(line)
                if _LAST_LINE.fullmatch(line):
                    yield number - len(lines), b"".join(lines)
                    lines.clear()

    def games(self) -> Iterator[tuple[int, Game]]:
        """Read the finished games, each with its number in the schedule."""
        file = self.path / GAMES_FILE
        seen = bytearray(len(self.schedule))
        for lines_before, record in self._records():
            try:
                game = loads(record, "record")
            except ParseError as error:
                error.filename = str(file)
                error.line += lines_before
                raise
            x, o, round = (game.tags.get(name, "") for name in ("X", "O", "Round"))
            number = self.schedule.number(x, o, int(round)) if round.isdecimal() else None
            if number is None or seen[number]:
                problem = "is not of this tournament" if number is None else "is there twice"
                raise ValueError(f"{file}: the game at line {lines_before + 1} {problem}")
            seen[number] = True
            yield number, game

    @contextmanager
    def appending(self) -> Iterator[Log]:
        """Open the games for more, without the torn end that a kill may have left."""
        with (self.path / GAMES_FILE).open("ab", buffering=0) as file:
            size = sum(len(record) for _, record in self._records())
            file.truncate(size)
            yield Log(file.fileno(), is_empty=size == 0)


@dataclass
class Log:
    """The open end of the games file."""

    descriptor: int
    is_empty: bool

    def append(self, record: str) -> None:
        """Put a game on the disk."""
        data = (("" if self.is_empty else "\n") + record.rstrip("\n") + "\n").encode()
        while data:
            data = data[os.write(self.descriptor, data) :]
        self.is_empty = False
        os.fsync(self.descriptor)
