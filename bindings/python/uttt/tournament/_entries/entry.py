"""From each thing that the user names to the bots that it stands for."""

from __future__ import annotations

import errno
import io
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from ..._engine import Engine, Opponent, Strategy, chooser_of
from ..._escape import escape_controls
from .. import _built_in
from .._job import Bot, Kind
from .._stage import Store
from . import functions
from .sources import Source, is_library
from .survey import Found, Survey, is_zip

BotLike: TypeAlias = str | os.PathLike[str] | Opponent
"""A built-in's name; the path of a bot, or of a folder or zip of bots; an `Engine`; a function."""

Bots: TypeAlias = BotLike | Iterable[BotLike] | Mapping[str, BotLike]


@dataclass
class Entry:
    """A bot that has yet to be given its name and its neighbours."""

    bot: Bot
    names: list[str]  # the usual one, then those to fall back on if it is taken
    function: Callable[..., object] | None = None
    source: Source | None = None
    shown: Path | None = None
    is_from_folder: bool = False
    is_named: bool = False
    is_baseline: bool = False
    name: str = ""

    @property
    def path(self) -> str:
        """Where its file is, as the standings show it."""
        return escape_controls(self.shown.as_posix()) if self.shown else ""


def _name_of(bot: Opponent) -> str:
    if not isinstance(bot, Engine):
        return functions.name_of(bot)
    return f"level:{bot.level}" if bot.strategy is Strategy.BEST_FIRST else str(bot.strategy)


def entry_of(found: Found, store: Store, is_from_folder: bool) -> Entry:
    """Read a bot's file."""
    source = found.source
    file = store.add(io.BytesIO(source.code)) if source.is_notebook else store.add_path(source.path)
    # A notebook's code takes a name that a traceback can show and no import can mean.
    name = source.path.name + (".py" if source.is_notebook else "")
    kind, clashes = (*source.kinds, Kind.PYTHON)[0], is_library(source.path.stem)
    bot = Bot("", kind, name, file, may_use_engine=False, has_a_librarys_name=clashes)
    return Entry(bot, [found.name], None, source, found.shown, is_from_folder)


def _read(bot: BotLike, survey: Survey, store: Store) -> list[Entry]:
    if isinstance(bot, str) and _built_in.is_built_in(bot):
        try:
            _built_in.make(bot, seed=0)
        except ValueError as error:
            raise ValueError(f"{bot}: {error}") from None
        return [Entry(Bot("", Kind.BUILT_IN, bot), [bot, f"{bot} (built-in)"])]
    if isinstance(bot, Engine) or callable(bot):
        choose = chooser_of(bot)
        file = store.add(io.BytesIO(functions.freeze(choose)))
        frozen = Bot("", Kind.FUNCTION, "function", file, may_use_engine=isinstance(bot, Engine))
        return [Entry(frozen, [_name_of(bot)], choose)]
    if not isinstance(bot, str | os.PathLike):
        raise TypeError(
            f"a bot is a name, a path, an Engine or a function, not {type(bot).__name__}"
        )
    path = Path(bot)
    if not bot or not path.exists():
        message = f"no such file or folder (the built-in bots are {_built_in.NAMES})"
        raise FileNotFoundError(errno.ENOENT, message, os.fspath(bot))
    if path.is_dir() or is_zip(path):
        return [entry_of(found, store, is_from_folder=True) for found in survey.collection(path)]
    return [entry_of(survey.file(path), store, is_from_folder=False)]


def read(bots: Bots, survey: Survey, store: Store) -> Iterator[Entry]:
    """Turn an argument of `run` into entries."""
    if isinstance(bots, Mapping):
        for name, bot in bots.items():
            if not isinstance(name, str) or not name.strip():
                raise ValueError(f"a bot's name must be some text, not {name!r}")
            entry, *others = _read(bot, survey, store)
            if others:
                raise ValueError(f"the name {name!r} is given to a folder of several bots")
            entry.names, entry.is_named, entry.is_from_folder = [name], True, False
            yield entry
    elif isinstance(bots, str) or not isinstance(bots, Iterable):
        yield from _read(bots, survey, store)
    else:
        for bot in bots:
            yield from _read(bot, survey, store)
