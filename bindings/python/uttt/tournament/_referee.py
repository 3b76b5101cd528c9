"""Playing a job's game, or asking its question, on any system."""

from __future__ import annotations

import base64
import json
from contextlib import ExitStack, closing

from .._game import Game
from .._move import Move
from ._job import Job, Kind
from ._players import BuiltIn, Player, Seating, Submitted
from ._records import Fault, Reason, tag_double_forfeit, tag_forfeit


def _legal_move(player: Player, game: Game, prescribed: Move | None) -> Move:
    move = player.choose(game, prescribed)
    if not game.is_legal(move):
        played = f"It played {move} (row {move.row}, column {move.column})."
        fault = Fault(Reason.ILLEGAL_MOVE, f"{played} {game.explain(move)}")
        raise player.with_last_words(fault) if isinstance(player, Submitted) else fault
    return move


def _forfeit(game: Game, fault: Fault, opponent: Player) -> None:
    """End a game by a fault. An opponent that has yet to give a move must give one, to win."""
    if isinstance(opponent, Submitted) and not opponent.has_answered:
        trial = game.copy()
        trial.play(trial.legal_moves()[0])
        try:
            if not trial.is_over:
                _legal_move(opponent, trial, None)
        except Fault as opponents_fault:
            return tag_double_forfeit(game, fault, opponents_fault)
    tag_forfeit(game, fault)


def _play_out(game: Game, players: dict[str, Player], job: Job) -> None:
    opening = job.settings.opening_moves(job.number)
    ply = followed = 0
    while not game.is_over:
        player = players[game.turn]
        prescribed = opening[ply] if followed == ply < len(opening) else None
        try:
            move = _legal_move(player, game, prescribed)
        except Fault as fault:
            _forfeit(game, fault, players[game.turn.opponent])
            break
        game.play(move)
        ply += 1
        # A program that keeps its own board may ignore the list of moves, and is right to.
        if move == prescribed:
            followed += 1
        elif prescribed is not None:
            game.tags["OpeningLeftBy"] = game.turn.opponent
    game.tags["OpeningMoves"] = str(followed)


def _ask(game: Game, player: Player, side: str, job: Job) -> None:
    """Lead a bot to a position, as in an opening, and add its move there."""
    try:
        for move in map(Move, job.moves):
            if game.turn == side and _legal_move(player, game, move) != move:
                message = "It ignored the list of moves, so it cannot be led to a set position."
                raise Fault(Reason.ILLEGAL_MOVE, message)
            game.play(move)
        game.play(_legal_move(player, game, None))
    except Fault as fault:
        tag_forfeit(game, fault)


def _run_notebook(job: Job, seat: Seating) -> str:
    """Give the bot's name, the cause if the run failed, and what it left, as JSON."""
    (bot,) = job.bots
    with closing(seat(bot, job, job.settings.random_bits("notebook"))) as player:
        try:
            return json.dumps([bot.name, "", base64.b64encode(player.run_notebook()).decode()])
        except Fault as fault:
            return json.dumps([bot.name, fault.message or fault.reason, ""])


def perform(job: Job, seat: Seating) -> str:
    """Do a job whose bots have been lent their folders, and return its record."""
    if job.notebook_time:
        return _run_notebook(job, seat)
    game = Game(job.settings.rules)
    names = [bot.name for bot in job.bots]
    sides = "XO" if len(names) == 2 else "XO"[len(job.moves) % 2]
    game.tags.update(zip(sides, names, strict=True), Round=str(job.number))
    with ExitStack() as stack:
        players: dict[str, Player] = {}
        for side, bot in zip(sides, job.bots, strict=True):
            # In an exam, a bot's luck does not depend on its name.
            seed = job.settings.random_bits(side, *(names if len(names) == 2 else ()), job.number)
            make = BuiltIn if bot.kind is Kind.BUILT_IN else seat
            players[side] = stack.enter_context(closing(make(bot, job, seed)))
        if len(players) == 2:
            _play_out(game, players, job)
        else:
            _ask(game, players[sides], sides, job)
    return game.dumps()
