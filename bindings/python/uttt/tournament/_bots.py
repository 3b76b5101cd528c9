"""From what the user names to a list of bots."""

from __future__ import annotations

import errno
import hashlib
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from .._engine import Engine, Opponent, Strategy, chooser_of
from .._escape import escape_controls
from . import _built_in, _files, _functions
from ._job import Bot, File, Kind
from ._kinds import bots_in, kind_of

BotLike: TypeAlias = str | os.PathLike[str] | Opponent
"""A built-in's name, the path of a bot or of a folder of bots, an `Engine`, or a function."""

Bots: TypeAlias = BotLike | Iterable[BotLike] | Mapping[str, BotLike]


def _name_of(bot: Opponent) -> str:
    if not isinstance(bot, Engine):
        return _functions.name_of(bot)
    return f"level:{bot.level}" if bot.strategy is Strategy.BEST_FIRST else str(bot.strategy)


@dataclass
class _Entry:
    bot: Bot
    names: list[str]  # the usual one, then those to fall back on if it is taken
    path: Path | None = None
    is_from_folder: bool = False


class _Reader:
    """Turns each argument into entries."""

    def __init__(self) -> None:
        self.skipped: list[Path] = []
        self.shared: dict[Path, File] = {}

    def entries(self, bots: Bots) -> Iterator[_Entry]:
        if isinstance(bots, Mapping):
            for name, bot in bots.items():
                if not isinstance(name, str) or not name.strip():
                    raise ValueError(f"a bot's name must be some text, not {name!r}")
                entry, *others = self._read(bot)
                if others:
                    raise ValueError(f"the name {name!r} is given to a folder of several bots")
                yield _Entry(entry.bot, [name])
        elif isinstance(bots, str) or not isinstance(bots, Iterable):
            yield from self._read(bots)
        else:
            for bot in bots:
                yield from self._read(bot)

    def _read(self, bot: BotLike) -> list[_Entry]:
        if isinstance(bot, str) and _built_in.is_built_in(bot):
            try:
                _built_in.make(bot, seed=0)
            except ValueError as error:
                raise ValueError(f"{bot}: {error}") from None
            return [_Entry(Bot("", Kind.BUILT_IN, bot, {}, {bot: ""}), [bot, f"{bot} (built-in)"])]
        if isinstance(bot, Engine) or callable(bot):
            choose = chooser_of(bot)
            files = {"function": File(_functions.freeze(choose))}
            digests = {"function": _functions.fingerprint(choose)}
            return [_Entry(Bot("", Kind.FUNCTION, "function", files, digests), [_name_of(bot)])]
        if not isinstance(bot, str | os.PathLike):
            raise TypeError(
                f"a bot is a name, a path, an Engine or a function, not {type(bot).__name__}"
            )
        path = Path(bot)
        if not bot or not path.exists():
            message = f"no such file or folder (the built-in bots are {_built_in.NAMES})"
            raise FileNotFoundError(errno.ENOENT, message, os.fspath(bot))
        if not path.is_dir():
            return [self._read_file(path, is_from_folder=False)]
        found = [self._read_file(file, is_from_folder=True) for file in bots_in(path, self.skipped)]
        if not found:
            raise ValueError(f"{path} holds no Python file or executable that could be a bot")
        return found

    def _read_file(self, given: Path, is_from_folder: bool) -> _Entry:
        path = Path(os.path.abspath(given))
        kind = kind_of(path) if path.is_file() else None
        if kind is None and not (path.suffix == ".py" and path.is_file()):
            raise ValueError(
                f"{given} is neither a Python file nor an executable: compile it, "
                "or give it a #! line and run chmod +x on it"
            )
        files = _files.gather(path, self.shared)
        digests = {name: hashlib.sha256(file.content).hexdigest() for name, file in files.items()}
        names = [path.stem, f"{path.parent.name}/{path.stem}", path.name]
        bot = Bot("", kind or Kind.PYTHON, path.name, files, digests)
        return _Entry(bot, names, path, is_from_folder)


def _name(entries: list[_Entry]) -> None:
    """Give each bot a name of its own. A Python bot has the first claim to its stem."""
    for entry in entries:
        entry.names = [escape_controls(name) for name in entry.names]
    claims = Counter(name for entry in entries for name in set(entry.names))
    python_claims = Counter(entry.names[0] for entry in entries if entry.bot.kind is Kind.PYTHON)
    taken: set[str] = set()
    for entry in sorted(entries, key=lambda entry: entry.bot.kind is not Kind.PYTHON):
        usual = entry.names[0]
        if entry.bot.kind is Kind.PYTHON and python_claims[usual] == 1:
            base = usual
        else:
            base = next((name for name in entry.names if claims[name] == 1), usual)
        name, copy = base, 1
        while name in taken:
            copy += 1
            name = f"{base} ({copy})"
        taken.add(name)
        entry.bot.name = name


def find(bots: Bots, baselines: Bots) -> tuple[list[Bot], list[Path]]:
    """Read the bots. Also list what their folders hold that is no bot, and that no bot uses."""
    reader = _Reader()
    entries = list(reader.entries(bots))
    for entry in reader.entries(baselines):
        entry.bot.is_baseline = True
        entries.append(entry)

    # A file that is named is not entered again by its folder.
    paths = {entry.path for entry in entries if not entry.is_from_folder}
    kept: list[_Entry] = []
    for entry in reversed(entries):
        if not (entry.is_from_folder and entry.path in paths):
            paths.add(entry.path)
            kept.insert(0, entry)
    if len(kept) < 2 or all(entry.bot.is_baseline for entry in kept):
        raise ValueError("a tournament needs at least two bots, of which one is not a baseline")
    _name(kept)
    used = {path for file in reader.shared for path in (file, *file.parents)}
    unused = [path for path in reader.skipped if Path(os.path.abspath(path)) not in used]
    return [entry.bot for entry in kept], unused
