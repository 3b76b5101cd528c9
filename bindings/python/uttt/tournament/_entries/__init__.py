"""From what the user names to bots that are ready to play."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..._escape import escape_controls
from .._folder import Entrant, Unmarked
from .._functions.fingerprint import code_fingerprint, fingerprint
from .._job import Bot, Kind
from .._stage import Stage
from .contents import listed
from .entry import BotLike, Bots, Entry, read
from .names import give_names
from .neighbours import Neighbours
from .survey import Student, Survey

__all__ = ["BotLike", "Bots", "Field", "find"]


@dataclass
class Field:
    """The bots of a tournament or an exam, by name.

    Attributes:
        entrants: What a folder is to remember of each.
        students: Those that came as files, and those that have no bot, who are also ``unmarked``.
        other_kinds: For a file that could be meant in two ways, the second.
        places: The files, folders and zips that they came in.
        changes: How bots differ from those that the folder knows.
        passed_over: What their folders hold that is no bot, and that no bot imports.
        notes: What else could make a mark other than the instructor expects.
    """

    bots: dict[str, Bot] = field(default_factory=dict)
    entrants: dict[str, Entrant] = field(default_factory=dict)
    students: dict[str, Student] = field(default_factory=dict)
    unmarked: dict[str, Unmarked] = field(default_factory=dict)
    other_kinds: dict[str, Kind] = field(default_factory=dict)
    places: set[Path] = field(default_factory=set)
    changes: list[str] = field(default_factory=list)
    passed_over: list[Path] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def _once_each(entries: list[Entry]) -> list[Entry]:
    """Keep a file that is named from being entered again by its folder."""
    paths = {os.path.abspath(e.path) for e in entries if e.student and not e.is_from_folder}
    kept = []
    for entry in reversed(entries):
        path = os.path.abspath(entry.path)
        is_listed = entry.is_named and not entry.is_baseline  # two rows may share a bot
        if not entry.is_from_folder or is_listed or path not in paths:
            kept.append(entry)
        paths.add(path)
    return kept[::-1]


def _identity(entry: Entry, bot: Bot, entrant: Entrant | None) -> dict[str, str]:
    """Get the digest of the bot itself, in the way that its entrant's was taken."""
    if entry.function is None:
        return {bot.entry: bot.file.digest if bot.file else ""}
    if entrant is None or entrant.neighbours is not None:
        return {"function": fingerprint(entry.function)}
    digest = code_fingerprint(entry.function)
    return {} if digest is None else {"function": digest}


def _change(entry: Entry, entrant: Entrant, neighbours: Neighbours) -> str:
    """Say how a bot differs from the one that has played, in words that follow its name."""
    if entry.bot is None:
        return f"has played {entrant.path}, which is no longer chosen"
    if entry.bot.kind is Kind.NOTEBOOK and f"{entry.bot.entry}.py" in entrant.files:
        return "is a notebook, of which libuttt 1.1 ran only a part"
    if entry.source and entry.bot.entry not in entrant.files:
        return f"has changed from {entrant.path or listed(entrant.files)} to {entry.path}"
    identity = _identity(entry, entry.bot, entrant)
    changed = [name for name, digest in identity.items() if entrant.files.get(name) != digest]
    if entry.source:
        recalled = neighbours.then(entry.source, entrant)
        changed += recalled.changed
        if entrant.neighbours is not None:
            changed += entry.source.uses.intersection(recalled.added)
    return f"has changed ({listed(sorted(changed))})" if changed else ""


def _enrol(entries: list[Entry], known: Mapping[str, Entrant], neighbours: Neighbours) -> Field:
    found = Field()
    wave = max((entrant.wave + 1 for entrant in known.values()), default=0)
    for entry in entries:
        name, source, student = entry.name, entry.source, entry.student
        if entrant := known.get(name):
            if entrant.baseline != entry.is_baseline:
                found.changes.append(f"{name} was {'a' if entrant.baseline else 'no'} baseline")
            elif change := _change(entry, entrant, neighbours):
                found.changes.append(f"the bot {name} {change}")
        if student:
            found.students[name] = replace(student, name=name)
            if not source and entry.is_baseline:
                raise ValueError(f"the baseline {entry.path} has no bot. {student.why}")
            if not source:
                found.unmarked[name] = Unmarked(entry.path, entry.id, escape_controls(student.why))
        if entry.bot is None:
            continue
        bot = replace(entry.bot, name=name)
        if entrant is None:
            digests = {}
            if source:
                now = neighbours.now[source.path.parent]
                bot, digests = replace(bot, contents=now.contents), now.digests
                if len(kinds := source.kinds) > 1:
                    found.other_kinds[name] = kinds[1]
            files, note = (
                _identity(entry, bot, None),
                escape_controls(student.note if student else ""),
            )
            entrant = Entrant(
                bot.kind.value, entry.is_baseline, files, wave, "", digests, note=note
            )
        elif source and student:
            recalled = neighbours.then(source, entrant)
            kind = Kind.NOTEBOOK if source.is_notebook else Kind(entrant.kind)
            bot = replace(bot, kind=kind, contents=recalled.contents)
            if recalled.added:
                found.notes.append(
                    f"The bots in {student.path.parent} that have played go on with the files that "
                    f"they had, without {listed(recalled.added)}. A new folder for the results "
                    "would give them those."
                )
        elif entry.function and entrant.neighbours is None:
            found.notes.append(f"A folder from libuttt 1.0 cannot show that {name} is unchanged.")
        found.bots[name] = replace(bot, may_use_engine=bot.may_use_engine or entry.is_baseline)
        found.entrants[name] = replace(entrant, path=entry.path, id=entry.id or entrant.id)
    return found


def find(
    bots: Bots,
    baselines: Bots,
    stage: Stage,
    out: Path | None,
    known: Mapping[str, Entrant],
    entry: str | None = None,
    is_everyone: bool = True,
) -> Field:
    """Read the bots into a stage's store.

    ``known`` has those that have played in ``out``, and ``is_everyone`` whether all must be here.
    """
    survey = Survey(stage, out, entry)
    entries = list(read(bots, survey, stage.store))
    entries += (replace(each, is_baseline=True) for each in read(baselines, survey, stage.store))
    entries = _once_each(entries)
    neighbours = Neighbours([each.student for each in entries if each.student], survey, stage.store)
    give_names(entries, known, lambda now, then: not _change(now, then, neighbours), is_everyone)

    found = _enrol(entries, known, neighbours)
    found.places = survey.places
    entered = {student.path for student in found.students.values()}
    found.passed_over = [path for path in survey.passed_over if path not in entered]
    found.notes = list(map(escape_controls, dict.fromkeys(found.notes + survey.notes)))
    return found
