"""The process that plays games.

It is small and has one thread, so it can fork a new process for each bot in each game, which takes
a millisecond where starting Python takes fifty. Its standard input is a socket, on which it gets
pickled jobs and returns records. Above it waits a keeper, which clears up when the referee ends or
the socket closes.
"""

from __future__ import annotations

import gc
import os
import pickle
import select
import signal
import socket
import tempfile
import traceback
from contextlib import ExitStack, suppress
from pathlib import Path
from shutil import rmtree
from typing import NoReturn

from .._game import Game
from . import _system
from ._job import Job
from ._players import Player, Venue, seat
from ._records import Fault, Reason, tag_forfeit

_POLITE_SIGNALS = (signal.SIGHUP, signal.SIGINT, signal.SIGTERM)
_SECONDS_TO_STOP = 0.5


def _play_out(game: Game, players: dict[str, Player], job: Job) -> None:
    opening = job.settings.opening_moves(job.round)
    ply = followed = 0
    while not game.is_over:
        player = players[game.turn]
        prescribed = opening[ply] if followed == ply < len(opening) else None
        try:
            move = player.choose(game, prescribed)
            if not game.is_legal(move):
                played = f"It played {move} (row {move.row}, column {move.column})."
                raise Fault(Reason.ILLEGAL_MOVE, f"{played} {game.explain(move)}")
        except Fault as fault:
            tag_forfeit(game, fault, player.last_words(fault))
            break
        game.play(move)
        ply += 1
        # A program that keeps its own board may ignore the list of moves, and is right to.
        if move == prescribed:
            followed += 1
        elif prescribed is not None:
            game.tags["OpeningLeftBy"] = game.turn.opponent
    game.tags["OpeningMoves"] = str(followed)


def _play(job: Job, venue: Venue) -> str:
    game = Game(job.settings.rules)
    game.tags.update(X=job.x.name, O=job.o.name, Round=str(job.round))
    with ExitStack() as stack:
        folder = Path(tempfile.mkdtemp(dir=venue.folder))
        stack.callback(rmtree, folder, ignore_errors=True)
        stack.callback(_system.end_descendants)
        players = {}
        for side, bot in ("X", job.x), ("O", job.o):
            players[side] = seat(bot, job, side, Venue(folder, venue.family))
            stack.callback(players[side].close)
        _play_out(game, players, job)
    return game.dumps()


def _serve(folder: Path) -> NoReturn:
    _system.die_with_parent()
    _system.adopt_orphans()
    runner = socket.socket(fileno=os.dup(0))
    venue = Venue(folder, _system.Family())
    gc.freeze()  # so that bots do not copy these pages by collecting them
    jobs = runner.makefile("rb")
    with suppress(EOFError, pickle.UnpicklingError, ConnectionError):
        while True:
            job = pickle.load(jobs)
            answer: str | OSError
            try:
                answer = _play(job, venue)
            except OSError as error:  # such as a full disk, which is no bot's fault
                answer = error
            runner.sendall(pickle.dumps(answer))
    os._exit(0)  # SIGINT is on its way, and Python would complain if it hit a closing file


def _wait_for_the_end(referee: int, heartbeat: int) -> None:
    """Wait until the referee ends, which closes ``heartbeat``. End it if the runner goes first."""
    poll = select.poll()
    poll.register(0, select.POLLHUP)
    poll.register(heartbeat, select.POLLIN)
    poll.poll()
    os.kill(referee, signal.SIGINT)  # only on Linux could we find its bots ourselves
    select.select([heartbeat], [], [], _SECONDS_TO_STOP)
    os.kill(referee, signal.SIGKILL)
    os.waitpid(referee, 0)


def main() -> None:
    """Fork the referee, wait for its end, and remove every process and file that is left."""
    _system.adopt_orphans()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.pthread_sigmask(signal.SIG_SETMASK, _POLITE_SIGNALS)
    folder = Path(tempfile.mkdtemp(prefix="uttt-")).resolve()
    heartbeat, referees_end = os.pipe()
    referee = os.fork()
    if referee == 0:
        try:
            signal.pthread_sigmask(signal.SIG_SETMASK, ())
            _serve(folder)
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(0)
    os.close(referees_end)
    _wait_for_the_end(referee, heartbeat)
    _system.end_descendants()
    rmtree(folder, ignore_errors=True)
    os._exit(0)
