"""What a child can do. Who they are, and so which side they have, never comes from the page."""

from __future__ import annotations

import secrets
from collections.abc import Callable

from .forms import Form
from .room import Room
from .rows import Child, Table, now
from .school import School

HARDEST_LEVEL = 8


def _own_table(room: Room, child: Child, form: Form) -> Table:
    table = room.seats.get(child.id)
    if not table or table.id != form.text("game"):
        raise room.refusal("command.serve.stale")
    return table


def _move(room: Room, child: Child, form: Form, moment: float) -> None:
    """A move says which it is in the game, so one that is sent again is known."""
    table = _own_table(room, child, form)
    side, game = table.side_of(child), table.match.game
    ply, move = form.number("ply", 0, 81), form.number("square", 0, 80)
    if game.moves[ply : ply + 1] == [move] and game.mark(move) == side:
        return
    if ply != len(game.moves):
        raise room.refusal("command.serve.stale")
    room.check_flag(table, moment)
    table.match.play(side, move, now=moment)
    room.keep_game(table)


def _decide(room: Room, child: Child, form: Form, moment: float) -> None:
    table = _own_table(room, child, form)
    decisions = {"resign": table.match.resign}
    if not table.level:
        decisions["offer"] = table.match.offer_draw
        decisions["accept"] = table.match.accept_draw
        decisions["decline"] = table.match.decline_draw
    decide = decisions[form.choice("decision", decisions)]
    room.check_flag(table, moment)
    decide(table.side_of(child), now=moment)
    room.keep_game(table)


def _leave(room: Room, child: Child, form: Form, _moment: float) -> None:
    table = _own_table(room, child, form)
    if table.is_over:
        table.leave(child.id)
        room.keep(table)


def _check_free(room: Room, *ids: str) -> None:
    if len(set(ids)) < len(ids) or not all(map(room.is_free, ids)):
        raise room.refusal("command.serve.not-free")


def _challenge(room: Room, child: Child, form: Form, _moment: float) -> None:
    _check_free(room, child.id, form.text("child"))
    room.challenges[child.id] = form.text("child"), form.minutes()


def _withdraw(room: Room, child: Child, form: Form, _moment: float) -> None:
    """Take one's own challenge back, or turn another's down."""
    challenger = form.text("child")
    if child.id in (challenger, room.challenges.get(challenger, ("", 0))[0]):
        room.challenges.pop(challenger, None)


def _accept(room: Room, child: Child, form: Form, _moment: float) -> None:
    opponent, minutes = room.challenges.get(form.text("child"), ("", 0))
    if opponent != child.id:
        raise room.refusal("command.serve.not-free")
    x, o = secrets.SystemRandom().sample([child, room.children[form.text("child")]], 2)
    room.start_game(x, o, minutes)


def _play_computer(room: Room, child: Child, form: Form, _moment: float) -> None:
    _check_free(room, child.id)
    level = form.number("level", 1, HARDEST_LEVEL)
    room.start_game(child, None, form.minutes()).level = level


def _answer(room: Room, child: Child, form: Form, _moment: float) -> None:
    question, square = room.question, form.number("square", 0, 80)
    if not question or question.id != form.text("game") or question.stage != "asked":
        raise room.refusal("command.serve.stale")
    if question.kind != "target" and not question.game.is_legal(square):
        raise ValueError(question.game.explain(square))
    question.answers[child.id] = square
    room.keep(question)


_ACTIONS: dict[str, Callable[[Room, Child, Form, float], None]] = {
    "move": _move,
    "decide": _decide,
    "leave": _leave,
    "challenge": _challenge,
    "withdraw": _withdraw,
    "accept": _accept,
    "computer": _play_computer,
    "answer": _answer,
}


async def act(school: School, room: Room, token: str, form: Form) -> None:
    """Do what a child's page asks, as of now, or raise `ValueError`."""
    name, moment = form.choice("act", _ACTIONS), now()
    if name in ("accept", "computer") and not school.new_games.take(token):
        raise room.refusal("command.serve.too-fast")
    async with room.changing(room.tables.get(form.text("game"))):
        if not (child := room.child_with(token)):
            raise room.refusal("command.serve.stale")
        _ACTIONS[name](room, child, form, moment)
