"""The last steps before the first game or question: trying doubtful files, and the notices."""

from __future__ import annotations

import sys
from dataclasses import replace

from .._escape import escape_controls
from .._game import Game
from .._reading import loads
from ._dispatch import Dispatcher
from ._entries import Field
from ._job import Job, Kind
from ._records import forfeits_of
from ._settings import Settings
from ._stage import Stage
from ._systems import module_path


def _able_to_move(
    kinds: dict[str, Kind], field: Field, settings: Settings, dispatcher: Dispatcher, stage: Stage
) -> set[str]:
    """Ask some bots, each run in a given way, for the second move of a game."""
    bots = (
        replace(field.bots[name], kind=kind, may_use_engine=True) for name, kind in kinds.items()
    )
    first_move = (int(Game().legal_moves()[0]),)
    records: list[str] = []
    if kinds:
        jobs = (Job((bot,), 0, settings, module_path(), first_move) for bot in bots)
        dispatcher.run(jobs, stage, records.append)
    return {game.tags["O"] for game in map(loads, records) if not forfeits_of(game)}


def settle_kinds(field: Field, settings: Settings, dispatcher: Dispatcher, stage: Stage) -> None:
    """Try each file that has a choose and also reads input. It is a program if only that works."""
    if not dispatcher.has_processes:
        for bot in field.bots.values():
            if bot.kind in (Kind.PROGRAM, Kind.SCRIPT):
                raise ValueError(f"{bot.name} needs a process of its own, which cannot be had here")
        return
    trial = field, settings, dispatcher, stage
    choosing = _able_to_move(dict.fromkeys(field.other_kinds, Kind.PYTHON), *trial)
    doubtful = {name: kind for name, kind in field.other_kinds.items() if name not in choosing}
    for name in _able_to_move(doubtful, *trial):
        field.bots[name] = replace(field.bots[name], kind=doubtful[name])
        field.entrants[name] = replace(field.entrants[name], kind=doubtful[name].value)


def announce(field: Field) -> None:
    """Say what has been left out."""
    notices = list(field.notes)
    if names := ", ".join(map(str, field.passed_over)):
        notices.insert(0, escape_controls(f"Not bots, and passed over: {names}"))
    for notice in notices:
        print(notice, file=sys.stderr)
