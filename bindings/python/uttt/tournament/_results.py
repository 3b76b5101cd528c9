"""A tournament's results."""

from __future__ import annotations

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from .._game import Game
from . import _report
from ._folder import REPORT_FILE, STANDINGS_FILE, Folder
from ._records import Forfeit, forfeits_of
from ._saving import save_marks
from ._standings import Standing, Table
from ._tables import as_text


class Results:
    """The outcome of `run`, `match` or `load`. It prints, and shows in a notebook, as a table.

    ``results["name"]`` is a bot's `Standing`. Games stay on the disk until they are asked for.
    """

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._table = Table(folder)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Fill in what the pickles of 1.0 and 1.1 lack."""
        vars(self).update(state)
        vars(self._folder).setdefault("notes", [])
        vars(self._table).setdefault("_folder", self._folder)
        vars(self._table).setdefault("unmarked", {})

    @property
    def folder(self) -> Path:
        """Where games.uttt, standings.csv and report.html are."""
        return self._folder.path

    @property
    def standings(self) -> list[Standing]:
        """Each bot's figures, from the highest rating down."""
        return list(self._table.standings)

    @property
    def unmarked(self) -> dict[str, str]:
        """The students who have no standing, as no bot of theirs could play, and why."""
        return dict(self._table.unmarked)

    @property
    def seed(self) -> int:
        """The seed that was given, or drawn."""
        return self._folder.settings.seed

    @property
    def is_complete(self) -> bool:
        """Whether every game has been played."""
        return self._table.played == len(self._folder.schedule)

    def games(self) -> Iterator[Game]:
        """Read the games in the order in which they ended. The tags X and O name the bots.

        A forfeited game has a result and the ``termination`` "forfeit", unless both bots
        forfeited it.
        """
        return (game for _, game in self._folder.games())

    def forfeits(self) -> Iterator[Forfeit]:
        """Read the games that were lost by a fault. One that both bots lost comes twice."""
        return (forfeit for game in self.games() for forfeit in forfeits_of(game))

    def __getitem__(self, name: str) -> Standing:
        named = {standing.name: standing for standing in self._table.standings}
        if name in self._table.unmarked:
            raise KeyError(f"{name!r} is not marked. {self._table.unmarked[name]}")
        if name not in named:
            raise KeyError(f"no bot is called {name!r}; there are {list(named)}")
        return named[name]

    def __iter__(self) -> Iterator[Standing]:
        return iter(self._table.standings)

    def __repr__(self) -> str:
        notes = "\n".join(self._table.notes())
        return f"{as_text(*self._table.rows())}\n\n{notes}".rstrip()

    def _repr_html_(self) -> str:
        return _report.summary(self._table)


def load(folder: str | os.PathLike[str]) -> Results:
    """Open the results in a tournament's folder, also while it runs. Nothing is changed."""
    return Results(Folder(Path(folder).absolute()))


def publish(folder: Folder) -> Results:
    """Write the standings and the report from a folder's games."""
    results = Results(folder)
    report = partial(_report.write, folder, results._table)
    save_marks(folder.path / STANDINGS_FILE, results._table.as_csv(), {REPORT_FILE: report})
    return results
