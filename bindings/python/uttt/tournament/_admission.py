"""The steps between finding bots and their first game: confining, trying and running them."""

from __future__ import annotations

import base64
import hashlib
import json
import os
import sys
from collections.abc import Iterable, Mapping
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import TypeAlias

from .._escape import escape_controls
from .._files import replace_file
from .._game import Game
from .._reading import loads
from ._dispatch import Dispatcher
from ._entries import Field
from ._folder import NOTEBOOKS_FOLDER, Entrant, Unmarked
from ._job import Confinement, Job, Kind
from ._records import forfeits_of
from ._settings import Settings, seconds
from ._stage import Stage
from ._systems import bubblewrap, module_path

Paths: TypeAlias = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]


def tell(*notices: str) -> None:
    """Print what the instructor should know."""
    for notice in notices:
        print(escape_controls(notice), file=sys.stderr)


def tell_what_is_left_out(field: Field) -> None:
    """Name the files that are no bots, and those that bots do not get."""
    if names := ", ".join(map(str, field.passed_over)):
        tell(f"Not bots, and passed over: {names}")
    tell(*field.notes)


class Admission:
    """Makes a field ready to play. What the user must mend first is raised when it is made."""

    def __init__(
        self,
        field: Field,
        settings: Settings,
        dispatcher: Dispatcher,
        stage: Stage,
        confine: bool,
        allow: Paths,
        notebook_time: float,
    ) -> None:
        self._field = field
        self._settings = settings
        self._dispatcher = dispatcher
        self._stage = stage
        self._is_confining = confine
        self._notebook_time = seconds("notebook_time", notebook_time)
        paths = [allow] if isinstance(allow, str | os.PathLike) else list(allow)
        self._allowed = tuple(map(os.path.abspath, paths))
        for path in paths:
            os.stat(path)
        for name, bot in field.bots.items():
            if bot.kind in (Kind.PROGRAM, Kind.SCRIPT) and not dispatcher.has_processes:
                raise ValueError(f"{name} needs a process of its own, which cannot be had here")
            if bot.kind is Kind.NOTEBOOK and not all(map(find_spec, ("IPython", "cloudpickle"))):
                extra = '"libuttt[notebook]"' if find_spec("cloudpickle") else "ipython cloudpickle"
                path = field.entrants[name].path
                raise ImportError(f"the notebook {path} needs IPython: pip install {extra}")

    def admit(self, out: Path | None, known: Mapping[str, Entrant]) -> None:
        """Give the notices, and change the field to what will play. ``out`` must be locked."""
        field = self._field
        has_files = any(student.source for student in field.students.values())
        if self._is_confining and has_files and self._dispatcher.has_processes:
            self._confine(out)
        tell_what_is_left_out(field)
        tell(*(f"{name}: {each.note}" for name, each in field.students.items() if each.note))
        tell(*(f"{name} cannot be marked. {each.note}" for name, each in field.unmarked.items()))
        if self._dispatcher.has_processes:
            self._settle_kinds()
        self._run_notebooks(out, known)

    def _confine(self, out: Path | None) -> None:
        field = self._field
        if obstacle := bubblewrap.obstacle():
            field.notes.append(
                f"Bots are not confined, and have your files and network. {obstacle}"
            )
            return
        private = field.places | {self._stage.folder, *filter(None, [out])}
        script = getattr(sys.modules.get("__main__"), "__file__", None) or "script"
        scripts = os.path.dirname(os.path.realpath(script))
        confinement = Confinement(self._allowed, tuple(sorted(map(str, private))), scripts)
        for name in field.students.keys() & field.bots.keys():
            field.bots[name] = replace(field.bots[name], confinement=confinement)

    def _able_to_move(self, kinds: dict[str, Kind]) -> set[str]:
        """Ask some bots, each run in a given way, for the second move of a game."""
        bots = (replace(self._field.bots[n], kind=k, may_use_engine=True) for n, k in kinds.items())
        first_move = (int(Game().legal_moves()[0]),)
        records: list[str] = []
        if kinds:
            jobs = (Job((bot,), 0, self._settings, module_path(), first_move) for bot in bots)
            self._dispatcher.run(jobs, self._stage, records.append)
        return {game.tags["O"] for game in map(loads, records) if not forfeits_of(game)}

    def _settle_kinds(self) -> None:
        """Try each file that could play in two ways. It plays in the second if only that works."""
        field = self._field
        able = self._able_to_move({name: field.bots[name].kind for name in field.other_kinds})
        doubtful = {name: kind for name, kind in field.other_kinds.items() if name not in able}
        for name in self._able_to_move(doubtful):
            field.bots[name] = replace(field.bots[name], kind=doubtful[name])
            field.entrants[name] = replace(field.entrants[name], kind=doubtful[name].value)

    def _kept_at(self, name: str, folder: Path) -> Path:
        entrant = self._field.entrants[name]
        key = [name, entrant.files, entrant.neighbours, self._settings.seed, sys.version_info[:2]]
        return folder / hashlib.sha256(json.dumps(key).encode()).hexdigest()

    def _run_notebooks(self, out: Path | None, known: Mapping[str, Entrant]) -> None:
        """Run each notebook, unless the folder has what it left. One that fails is not marked."""
        field = self._field
        folder = out / NOTEBOOKS_FOLDER if out else self._stage.new_folder()
        notebooks = (name for name, bot in field.bots.items() if bot.kind is Kind.NOTEBOOK)
        kept = {name: self._kept_at(name, folder) for name in notebooks}

        def save(answer: str) -> None:
            name, failure, result = json.loads(answer)
            if not failure:
                return replace_file(kept[name], base64.b64decode(result))
            entrant = field.entrants.pop(name)
            note = escape_controls(f"The notebook could not be run. {failure}")
            if entrant.baseline or name in known:
                raise ValueError(f"{name} must play. {note}")
            del field.bots[name], kept[name]
            field.unmarked[name] = Unmarked(entrant.path, entrant.id, note)
            tell(f"{name} cannot be marked. {note}")

        if bots := [field.bots[name] for name, path in kept.items() if not path.exists()]:
            folder.mkdir(exist_ok=True)
            limit, path = self._notebook_time, module_path()
            tell(f"Each notebook is run once, for at most {limit:g} s.")
            bots = [replace(bot, may_use_engine=True) for bot in bots]  # as a cell may try a level
            jobs = (Job((bot,), 0, self._settings, path, notebook_time=limit) for bot in bots)
            with self._dispatcher.counting(save, 0, len(bots), "notebook") as save_and_count:
                self._dispatcher.run(jobs, self._stage, save_and_count)
        for name, place in kept.items():
            field.bots[name] = replace(field.bots[name], file=self._stage.store.add_path(place))
            with place.open("rb") as file:
                errors = escape_controls(file.readline(2000).decode(errors="replace").strip())
            if errors and name not in known:
                entrant = field.entrants[name]
                field.entrants[name] = replace(entrant, note=f"{entrant.note} {errors}".strip())
                tell(f"{name}: {errors}")
