"""What each open page shows now: regions of HTML by their ids, and a view for its board."""

from __future__ import annotations

import html
import json
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import jinja2

import uttt

from . import tournaments
from .room import Room, Screen
from .rows import Child, Question, Table, now

templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    auto_reload=False,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.filters["points"] = lambda points: re.sub(r"(^0)?\.5", "½", f"{points:g}")
templates.tests["right_in"] = lambda square, puzzle: puzzle.is_right_square(square)
templates.filters["code"] = lambda code: f"{code[:4]}-{code[4:]}"
templates.globals.update(now=now, last_move_text=uttt.last_move_text)

_child: Any = templates.get_template("child_regions.html").module
_teacher: Any = templates.get_template("teacher_regions.html").module


@dataclass
class Shown:
    """A tap on the board sends ``tap`` back, with its square. ``mode`` picks what is shown."""

    mode: str
    regions: dict[str, str] = field(default_factory=dict)
    view: str = "null"
    tap: dict[str, str] | None = None


def _wall_board(room: Room, table: Table) -> str:
    if "wall" not in table.drawn:
        table.drawn["wall"] = str(_teacher.board(room, table))
    return table.drawn["wall"]


def _child_game(room: Room, child: Child, table: Table) -> Shown:
    game, side = table.match.game, table.side_of(child)
    regions = {
        "players": _child.players(room, table, game),
        "news": _child.news(room, table, game, side),
        "choices": _child.choices(room, table, side),
    }
    if table.match.is_paused:
        return Shown("game", regions)
    tap = {"act": "move", "game": table.id, "ply": str(len(game.moves))}
    return Shown(
        "game", regions, table.boards.to_play if game.turn == side else table.boards.to_watch, tap
    )


def _child_question(room: Room, child: Child, question: Question) -> Shown:
    own, puzzle = question.answers.get(child.id), question.puzzle
    is_asked, is_target = question.stage == "asked", question.kind == "target"
    view = uttt.view_of(
        question.game,
        mode="watch" if not is_asked else "point" if is_target else "play",
        playable=not (is_target and is_asked),
        stars=[puzzle.move] if puzzle and puzzle.move is not None and not is_asked else [],
    )
    if own is not None:
        view["squares"][own]["draft"] = str(question.game.turn)
    regions = {"players": "", "news": _child.question(room, question, own), "choices": ""}
    tap = {"act": "answer", "game": question.id} if is_asked else None
    return Shown("game", regions, json.dumps(view), tap)


def _child_screen(room: Room, child: Child) -> Shown:
    if room.question:
        return _child_question(room, child, room.question)
    if table := room.seats.get(child.id):
        return _child_game(room, child, table)
    free = [room.children[id] for id in room.online - {child.id} if room.is_free(id)]
    regions = {
        "lobby": _child.lobby(room, child),
        "classmates": _child.classmates(room, sorted(free, key=lambda other: other.name)),
    }
    return Shown("free" if room.is_free(child.id) else "waiting", regions)


def _teacher_question(room: Room) -> Shown:
    question = room.question
    regions = {"earlier": _teacher.earlier_questions(room), "asked": ""}
    if not question:
        return Shown("choosing", regions)
    heat = Counter(square for id, square in question.answers.items() if id in room.children)
    move = question.puzzle.move if question.puzzle and question.stage == "answered" else None
    picture: dict[str, Any] = {"heat": heat, "heat_values": True} if heat else {}
    view = uttt.view_of(
        question.game,
        mode="watch",
        playable=question.kind != "target",
        stars=[] if move is None else [move],
        **picture,
    )
    regions["asked"] = _teacher.question(room, question, list(heat.elements()))
    return Shown("asking", regions, json.dumps(view))


def _teacher_screen(room: Room, screen: Screen) -> Shown:
    if screen.page == "question":
        return _teacher_question(room)
    if screen.page == "children":
        online = room.online
        regions = {"register": _teacher.register(room)}
        for child in room.children.values():
            regions[f"child-{child.id}"] = _teacher.child(room, child)
            regions[f"online-{child.id}"] = _teacher.online(room, child.id in online)
        return Shown("", regions)
    if screen.page == "tournament":
        current = room.tournament
        stopped = tournaments.resumable(room, len(current.rounds)) if current else set()
        regions = {
            "round": _teacher.round(room, current, stopped) if current else "",
            "standings": _teacher.all_standings(room),
        }
        return Shown("running" if current else "starting", regions)
    if screen.page == "wall":
        seen = set(room.seats.values())
        tables = [table for table in room.tables.values() if table in seen]
        boards = {f"board-{table.id}": _wall_board(room, table) for table in tables}
        return Shown("", {"wall": _teacher.wall(room, tables)} | boards)
    if screen.page == "board":
        table = room.tables.get(screen.game_id)
        if not table:
            return Shown("", {"players": "", "news": _teacher.gone(room)})
        players = _child.players(room, table, table.match.game)
        regions = {"players": players, "news": _teacher.watching(room, table)}
        return Shown("", regions, table.boards.to_watch)
    return Shown("", {"report": _teacher.report(room)})


def shown_on(room: Room, screen: Screen) -> Shown | None:
    """Work out a screen, or give None if its card or its class is no more."""
    if room.is_deleted:
        return None
    if screen.token:
        child = room.child_with(screen.token)
        if not child:
            return None
        shown = _child_screen(room, child)
        shown.regions["name"] = html.escape(child.name)
    else:
        shown = _teacher_screen(room, screen)
        shown.regions["pause"] = _teacher.pause(room)
    return shown
