"""What the teacher can do in a class."""

from __future__ import annotations

import secrets
from collections.abc import Callable

import uttt
from uttt import coach

from . import reports, tournaments
from .forms import Form
from .limits import LONGEST_NAME, MOST_CHILDREN
from .room import Room
from .rows import Child, Question, Table, new_code
from .school import School

# Those that the library has a name for, in a report's advice.
KINDS = ("win-board", "block", "dual-threat", "safe-move", "forcing", "win-in-2", "win-in-3")
LAST_SEED = 999_999_999


def _child(room: Room, form: Form) -> Child:
    if form.text("child") not in room.children:
        raise room.refusal("command.serve.stale")
    return room.children[form.text("child")]


def _register(room: Room) -> uttt.Swiss:
    """A tournament reads a pasted list, and numbers namesakes."""
    return uttt.Swiss([child.name for child in room.children.values()], language=room.language)


def _add_children(room: Room, form: Form) -> None:
    text = form.text("names")
    too_many = room.refusal("command.serve.too-many-children", count=MOST_CHILDREN)
    try:
        names = _register(room).add_names(text)
    except ValueError:
        raise too_many from None
    if len(room.children) + len(names) > MOST_CHILDREN:
        raise too_many
    if any(len(name) > LONGEST_NAME for name in names):
        raise room.refusal("command.serve.too-long", count=LONGEST_NAME)
    for name in names:
        child = Child(class_id=room.settings.id, name=name)
        room.children[child.id] = child
        room.keep(child)


def _rename(room: Room, form: Form) -> None:
    child = _child(room, form)
    child.name = _register(room).rename_player(child.name, form.name())
    room.keep(child)
    for table in room.tables.values():
        table.refresh()


def _replace_card(room: Room, form: Form) -> None:
    child = _child(room, form)
    child.code, child.token = new_code(), secrets.token_urlsafe()
    room.keep(child)


def _stop(room: Room, table: Table) -> None:
    """Take a game that is no tournament's off its screens. Its moves are kept."""
    if not table.tournament and not table.is_over:
        table.clear()
        room.keep(table)


def _stop_game(room: Room, form: Form) -> None:
    if table := room.tables.get(form.text("game")):
        _stop(room, table)


def _set_present(room: Room, form: Form) -> None:
    child = _child(room, form)
    child.is_present = form.flag("present")
    room.keep(child)
    if not child.is_present:
        tournaments.give_walkover(room, child)
        for table in room.tables.values():
            if child.id in table.players.values():
                _stop(room, table)


def _change_settings(room: Room, form: Form) -> None:
    name, rules = form.name(), form.choice("rules", list(uttt.Rules))
    room.settings.language = form.choice("language", uttt.LANGUAGES)
    room.settings.name, room.settings.rules = name, rules
    room.settings.allows_challenges = form.flag("challenges")
    room.keep(room.settings)
    room.speak()


def _pause(room: Room, form: Form) -> None:
    room.settings.is_paused = form.flag("paused")
    room.keep(room.settings)


def _set_stage(room: Room, form: Form) -> None:
    if question := room.question:
        question.stage = form.choice("stage", ("answered", "closed"))
        room.keep(question)


def _question_in(room: Room, form: Form) -> Question:
    """Make a numbered puzzle, or read a position, which is a puzzle if its tags say so."""
    if form.text("act") == "puzzle":
        kind, difficulty = (
            form.choice("kind", KINDS),
            form.choice("difficulty", list(coach.Difficulty)),
        )
        seed = form.number("seed", 0, LAST_SEED)
        game = coach.puzzle(kind, difficulty, room.settings.rules, seed).game
        game.tags["Puzzle"] = kind
    else:
        game = uttt.loads(form.text("position"), language=room.language)
        if game.is_over:
            raise ValueError(game.explain(0))
    is_puzzle = "Puzzle" in game.tags or "Answer" in game.tags
    found = str(coach.own_puzzle(game).kind) if is_puzzle else None
    question = Question(class_id=room.settings.id, record=game.dumps(), kind=found)
    question.speak(room.language)
    return question


async def _ask(school: School, room: Room, form: Form) -> None:
    question = await school.in_thread("moves", lambda: _question_in(room, form))
    async with room.changing():
        if earlier := room.question:
            earlier.stage = "closed"
            room.keep(earlier)
        room.questions.append(question)
        room.keep(question)


async def _remove_child(_school: School, room: Room, form: Form) -> None:
    async with room.changing():
        child = _child(room, form)
        games = await room.store.read_games(room.settings.id)
        if any(child.id in table.players.values() for table in games):
            raise room.refusal("swiss.has-played")
        for each in room.tournaments:
            if child.id in each.swiss.players:
                each.swiss.remove_player(child.id)
                room.keep(each)
        room.delete(room.children.pop(child.id))


async def _delete_class(school: School, room: Room, form: Form) -> None:
    if form.name() != room.settings.name:
        raise room.refusal("command.serve.wrong-name")
    await school.delete_class(room)


async def _make_report(school: School, room: Room, _form: Form) -> None:
    school.start_job(room.settings.id, lambda: reports.make_report(school, room))


_CHANGES: dict[str, Callable[[Room, Form], None]] = {
    "add": _add_children,
    "rename": _rename,
    "card": _replace_card,
    "present": _set_present,
    "settings": _change_settings,
    "pause": _pause,
    "stop": _stop_game,
    "stage": _set_stage,
    "start": tournaments.start,
    "pair": tournaments.pair,
    "take-back": tournaments.take_back,
    "result": tournaments.correct,
    "end": tournaments.end,
}
_SLOW_ACTIONS = {
    "puzzle": _ask,
    "position": _ask,
    "remove": _remove_child,
    "delete": _delete_class,
    "report": _make_report,
}


async def act(school: School, room: Room, form: Form) -> None:
    """Do what a teacher's page asks, or raise `ValueError`."""
    name = form.choice("act", [*_CHANGES, *_SLOW_ACTIONS])
    if name in _SLOW_ACTIONS:
        await _SLOW_ACTIONS[name](school, room, form)
    else:
        async with room.changing():
            _CHANGES[name](room, form)
