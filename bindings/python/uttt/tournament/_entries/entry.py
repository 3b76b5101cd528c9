"""From each thing that the user names to the bots that it stands for."""

from __future__ import annotations

import errno
import io
import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

from ..._engine import Engine, Opponent, Strategy, chooser_of
from ..._escape import escape_controls
from .. import _built_in
from .._functions.freezing import freeze, name_of
from .._job import Bot, Kind
from .._stage import Store
from . import roster
from .sources import Source, is_library
from .survey import Student, Survey

BotLike: TypeAlias = str | os.PathLike[str] | Opponent
"""A built-in's name; a bot's file, or a folder, zip or CSV of bots; an `Engine`; a function."""

Bots: TypeAlias = BotLike | Iterable[BotLike] | Mapping[str, BotLike]


@dataclass
class Entry:
    """A bot that has yet to be given its name and its neighbours, or a student who has none."""

    bot: Bot | None
    names: list[str]  # the usual one, then those to fall back on if it is taken
    function: Callable[..., object] | None = None
    student: Student | None = None
    source: Source | None = None
    id: str = ""
    path: str = ""  # as the standings show it
    is_from_folder: bool = False
    is_named: bool = False
    is_baseline: bool = False
    name: str = ""

    @property
    def is_python(self) -> bool:
        """Whether it is a Python file."""
        return bool(self.source and self.source.is_python)


def _entry_of(student: Student, store: Store) -> Entry:
    source, bot = student.source, None
    if source and source.is_notebook and source.cells is None:
        why = f"{source.path.name} is damaged, and cannot be read as a notebook."
        source, student = None, replace(student, source=None, why=why)
    if source:
        if source.is_notebook:  # its outputs are no part of the bot
            file = store.add(io.BytesIO(json.dumps(source.cells).encode()))
        else:
            file = replace(store.add_path(source.path), is_executable=source.is_executable)
        clashes = is_library(source.path.stem)
        bot = Bot(
            "",
            source.kinds[0],
            source.path.name,
            file,
            may_use_engine=False,
            has_a_librarys_name=clashes,
        )
    id, path = map(escape_controls, (student.id, student.path.as_posix()))
    return Entry(bot, [student.name], None, student, source, id, path)


def _read(bot: BotLike, survey: Survey, store: Store) -> list[Entry]:
    if isinstance(bot, str) and _built_in.is_built_in(bot):
        try:
            _built_in.make(bot, seed=0)
        except ValueError as error:
            raise ValueError(f"{bot}: {error}") from None
        return [Entry(Bot("", Kind.BUILT_IN, bot), [bot, f"{bot} (built-in)"])]
    if isinstance(bot, Engine) or callable(bot):
        choose, name = chooser_of(bot), name_of(bot)
        if isinstance(bot, Engine):
            name = (
                f"level:{bot.level}" if bot.strategy is Strategy.BEST_FIRST else str(bot.strategy)
            )
        file = store.add(io.BytesIO(freeze(choose)))
        frozen = Bot("", Kind.FUNCTION, "function", file, may_use_engine=isinstance(bot, Engine))
        return [Entry(frozen, [name], choose)]
    if not isinstance(bot, str | os.PathLike):
        raise TypeError(
            f"a bot is a name, a path, an Engine or a function, not {type(bot).__name__}"
        )
    path = Path(bot)
    if not bot or not path.exists():
        message = f"no such file or folder (the built-in bots are {_built_in.NAMES})"
        raise FileNotFoundError(errno.ENOENT, message, os.fspath(bot))
    is_roster = path.suffix.lower() == ".csv" and path.is_file()
    students = roster.load(path, survey) if is_roster else survey.students(path)
    entries = [_entry_of(student, store) for student in students]
    for entry, student in zip(entries, students, strict=True):
        entry.is_named, entry.is_from_folder = is_roster, student.path != path
    return entries


def read(bots: Bots, survey: Survey, store: Store) -> Iterator[Entry]:
    """Turn an argument of `run` into entries."""
    if isinstance(bots, Mapping):
        for name, bot in bots.items():
            if not isinstance(name, str) or not name.strip():
                raise ValueError(f"a bot's name must be some text, not {name!r}")
            entries = _read(bot, survey, store)
            if len(entries) != 1:
                raise ValueError(f"the name {name!r} is given to a folder of several bots")
            yield replace(entries[0], names=[name], is_named=True, is_from_folder=False)
    elif isinstance(bots, str) or not isinstance(bots, Iterable):
        yield from _read(bots, survey, store)
    else:
        for bot in bots:
            yield from _read(bot, survey, store)
