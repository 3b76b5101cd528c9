"""From what the user names to bots that are ready to play."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..._escape import escape_controls
from .._folder import Entrant
from .._job import Bot, Kind
from .._stage import Stage
from .contents import listed
from .entry import BotLike, Bots, Entry, entry_of, read
from .fingerprint import code_fingerprint, fingerprint
from .names import give_names
from .neighbours import Neighbours
from .survey import Survey

__all__ = ["BotLike", "Bots", "Field", "find"]


@dataclass
class Field:
    """The bots of a tournament or an exam, by name.

    Attributes:
        entrants: What a folder is to remember of each.
        other_kinds: For a file that could be meant in two ways, the second.
        changes: How bots differ from those that the folder knows.
        passed_over: What their folders hold that is no bot, and that no bot imports.
        notes: What else could make a mark other than the instructor expects.
    """

    bots: dict[str, Bot] = field(default_factory=dict)
    entrants: dict[str, Entrant] = field(default_factory=dict)
    other_kinds: dict[str, Kind] = field(default_factory=dict)
    changes: list[str] = field(default_factory=list)
    passed_over: list[Path] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def _once_each(entries: list[Entry]) -> list[Entry]:
    """Keep a file that is named from being entered again by its folder."""
    paths = {entry.source.path for entry in entries if entry.source and not entry.is_from_folder}
    kept = []
    for entry in reversed(entries):
        if entry.source and entry.is_from_folder:
            if entry.source.path in paths:
                continue
            paths.add(entry.source.path)
        kept.append(entry)
    return kept[::-1]


def _former_entries(survey: Survey, stage: Stage, known: Mapping[str, Entrant]) -> list[Entry]:
    """Find the helpers that a folder of format 1 took for bots, as its games need them."""
    names = {
        file
        for name, entrant in known.items()
        if entrant.neighbours is None
        for file in entrant.files
        if name in (file, Path(file).stem)
    }
    return [
        entry_of(found, stage.store, is_from_folder=True)
        for found in survey.not_entered
        if found.source.path.name in names and (found.source.is_python or found.source.kinds)
    ]


def _identity(entry: Entry, entrant: Entrant | None) -> dict[str, str]:
    """Get the digest of the bot itself, in the way that its entrant's was taken."""
    if entry.function is None:
        return {entry.bot.entry: entry.bot.file.digest if entry.bot.file else ""}
    if entrant is None or entrant.neighbours is not None:
        return {"function": fingerprint(entry.function)}
    digest = code_fingerprint(entry.function)
    return {} if digest is None else {"function": digest}


def _changed_files(entry: Entry, entrant: Entrant, neighbours: Neighbours) -> list[str]:
    changed = [
        n for n, digest in _identity(entry, entrant).items() if entrant.files.get(n) != digest
    ]
    if entry.source:
        recalled = neighbours.then(entry.source, entrant)
        changed += recalled.changed
        if entrant.neighbours is not None:
            imported = {f"{name}.py" for name in entry.source.imports}
            changed += imported.intersection(recalled.added)
    return sorted(changed)


def _enrol(entries: list[Entry], known: Mapping[str, Entrant], neighbours: Neighbours) -> Field:
    found = Field()
    wave = max((entrant.wave + 1 for entrant in known.values()), default=0)
    added: dict[Path, set[str]] = defaultdict(set)
    for entry in entries:
        name, source, entrant = entry.name, entry.source, known.get(entry.name)
        bot = replace(entry.bot, name=name)
        if entrant is None:
            digests = neighbours.now(source).digests if source else {}
            files = _identity(entry, None)
            entrant = Entrant(bot.kind.value, entry.is_baseline, files, wave, neighbours=digests)
            if source:
                bot = replace(bot, contents=neighbours.now(source).contents)
                if len(source.kinds) > 1:
                    found.other_kinds[name] = source.kinds[1]
        else:
            if entrant.baseline != entry.is_baseline:
                found.changes.append(f"{name} was {'a' if entrant.baseline else 'no'} baseline")
            elif changed := _changed_files(entry, entrant, neighbours):
                found.changes.append(f"the bot {name} has changed ({listed(changed)})")
            if source:
                recalled = neighbours.then(source, entrant)
                bot = replace(bot, kind=Kind(entrant.kind), contents=recalled.contents)
                if recalled.added:
                    added[source.path.parent].update(recalled.added)
            elif entry.function and entrant.neighbours is None:
                found.notes.append(
                    f"A folder from libuttt 1.0 cannot show that {name} is unchanged."
                )
        found.bots[name] = replace(bot, may_use_engine=bot.may_use_engine or entry.is_baseline)
        found.entrants[name] = replace(entrant, path=entry.path)
    neighbours.note_additions(added)
    return found


def find(
    bots: Bots, baselines: Bots, stage: Stage, out: Path | None, known: Mapping[str, Entrant]
) -> Field:
    """Read the bots into a stage's store. ``known`` has those that have played in ``out``."""
    survey = Survey(stage, out)
    entries = [*read(bots, survey, stage.store), *_former_entries(survey, stage, known)]
    entries += (replace(entry, is_baseline=True) for entry in read(baselines, survey, stage.store))
    entries = _once_each(entries)
    neighbours = Neighbours(entries, survey, stage, out)
    give_names(
        entries, known, lambda entry, entrant: not _changed_files(entry, entrant, neighbours)
    )

    found = _enrol(entries, known, neighbours)
    entered = {entry.source.path for entry in entries if entry.source}
    found.passed_over = [survey.shown(path) for path in survey.passed_over if path not in entered]
    found.notes += survey.notes + neighbours.notes
    for entry in entries:
        if entry.source and entry.source.is_notebook and (cells := entry.source.notebook.left_out):
            found.notes.append(
                f"{entry.shown}: code that comes after choose and sets nothing that it uses is "
                f"not run (cell{'s' * (len(cells) > 1)} {listed(cells)})."
            )
    found.notes = list(map(escape_controls, found.notes))
    return found
