"""What the teacher can do in a tournament."""

from __future__ import annotations

import uttt

from .forms import Form
from .room import Room
from .rows import Child, Table, Tournament


def _open(room: Room) -> Tournament:
    if not room.tournament:
        raise room.refusal("command.serve.stale")
    return room.tournament


def _tables(room: Room, tournament: Tournament, round: int | None = None) -> list[Table]:
    own = [table for table in room.tables.values() if table.tournament == tournament.id]
    return [table for table in own if round in (None, table.round)]


def _pair(room: Room, tournament: Tournament) -> None:
    """Pair a copy, so that a refusal changes nothing."""
    swiss = uttt.Swiss.loads(tournament.swiss.dumps(), language=room.language)
    for child in room.children.values():
        if child.id in swiss.players:
            swiss.set_present(child.id, bool(child.is_present))
        elif child.is_present:
            swiss.add_player(child.id)
    pairings = swiss.pair()
    tournament.swiss, round = swiss, len(swiss.rounds)
    room.keep(tournament)
    for pairing in pairings:
        if pairing.o:
            x, o = room.children[pairing.x], room.children[pairing.o]
            table = room.start_game(x, o, tournament.minutes)
            table.tournament, table.round = tournament.id, round
            table.match.tags.update(Event=swiss.name, Round=str(round))


def start(room: Room, form: Form) -> None:
    """Start a tournament, with its first round."""
    if room.tournament:
        raise room.refusal("command.serve.stale")
    text = uttt.Swiss(name=form.name(), seed=None).dumps()
    tournament = Tournament(class_id=room.settings.id, minutes=form.minutes(), text=text)
    tournament.speak(room.language)
    _pair(room, tournament)
    room.tournaments.append(tournament)


def pair(room: Room, form: Form) -> None:
    """Pair the round that the page names, unless that has been done."""
    if form.number("round", 1, 999) == len(_open(room).rounds) + 1:
        _pair(room, _open(room))


def take_back(room: Room, form: Form) -> None:
    """Take the last round back, unless somebody has moved."""
    tournament = _open(room)
    if form.number("round", 1, 999) != len(tournament.rounds):
        raise room.refusal("command.serve.stale")
    tables = _tables(room, tournament, len(tournament.rounds))
    if any(table.match.game.moves or table.is_over for table in tables):
        raise room.refusal("command.serve.has-moves")
    tournament.swiss.remove_round()
    room.keep(tournament)
    for table in tables:
        room.delete(room.tables.pop(table.id))


def _set_result(room: Room, round: int, pairing: uttt.Pairing, result: str) -> None:
    """An unfinished game stops while the teacher's result stands. A finished one keeps its own."""
    tournament = _open(room)
    tournament.swiss.set_result(pairing.table, result, round=round)
    room.keep(tournament)
    for table in _tables(room, tournament, round):
        if table.x == pairing.x and not table.is_over:
            table.is_stopped = result != "ongoing"
            room.keep(table)


def correct(room: Room, form: Form) -> None:
    """Set a result. Only in the last round can one be cleared."""
    rounds = _open(room).rounds
    round = form.number("round", 1, len(rounds))
    games = [pairing for pairing in rounds[round - 1] if pairing.o]
    pairing = games[form.number("table", 1, len(games)) - 1]
    result = form.choice("result", list(uttt.Result))
    if result != "ongoing" or pairing.x in resumable(room, round):
        _set_result(room, round, pairing, result)


def resumable(room: Room, round: int) -> set[str | None]:
    """Find the games of a round that were stopped and could go on, by who has X."""
    tournament = _open(room)
    tables = _tables(room, tournament, round) if round == len(tournament.rounds) else []
    return {table.x for table in tables if table.is_stopped}


def give_walkover(room: Room, child: Child) -> None:
    """Give the opponent of a child who leaves the point, which can be corrected like any other."""
    rounds = room.tournament.rounds if room.tournament else []
    for pairing in rounds[-1] if rounds else []:
        if pairing.result == "ongoing" and child.id in (pairing.x, pairing.o):
            _set_result(room, len(rounds), pairing, "O" if child.id == pairing.x else "X")


def end(room: Room, _form: Form) -> None:
    """End the tournament, whose standings are kept."""
    tournament = _open(room)
    if any(it.result == "ongoing" for round in tournament.rounds for it in round):
        raise room.refusal("command.serve.needs-results")
    tournament.is_open = False
    room.keep(tournament)
    for table in _tables(room, tournament):
        if table.is_stopped:
            table.clear()
            room.keep(table)
