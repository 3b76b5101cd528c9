"""The two processes behind each thread of the runner, on POSIX.

The referee is small and has one thread, so it can fork a process for each bot in each game. Its
standard input is a socket, on which it gets pickled jobs and returns records. Above it waits a
keeper, which clears up when the referee or the runner ends.
"""

from __future__ import annotations

import gc
import json
import os
import pickle
import select
import signal
import socket
import traceback
from contextlib import suppress
from functools import partial
from shutil import rmtree
from typing import NoReturn

from .._players import in_processes
from .._referee import perform
from .census import Family
from .forked import adopt_orphans, die_with_parent, kill_all, start

_POLITE_SIGNALS = (signal.SIGHUP, signal.SIGINT, signal.SIGTERM)
_SECONDS_OF_DOUBT = 0.5


def _end_descendants() -> None:
    """Kill and reap all that is below this process."""
    with suppress(ChildProcessError):
        while True:
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
            kill_all(Family().below(os.getpid()))
            os.waitpid(-1, 0)


def _serve() -> NoReturn:
    die_with_parent()
    adopt_orphans()
    runner = socket.socket(fileno=os.dup(0))
    family = Family()
    family.below(os.getpid())  # so that psutil, if it is needed, is not imported on a bot's time
    seat = in_processes(partial(start, family))
    gc.freeze()  # so that bots do not copy these pages by collecting them
    jobs = runner.makefile("rb")
    with suppress(EOFError, pickle.UnpicklingError, ConnectionError):
        while True:
            job = pickle.load(jobs)
            answer: str | OSError
            try:
                answer = perform(job, seat)
            except OSError as error:  # such as a full disk, which is no bot's fault
                answer = error
            _end_descendants()
            runner.sendall(pickle.dumps(answer))
            del answer  # a notebook's may be large, and the next fork would be charged for it
    os._exit(0)  # SIGINT is on its way, and Python would complain if it hit a closing file


def _readable(descriptors: list[int], seconds: float | None) -> bool:
    poll = select.poll()  # as select() takes no high descriptors
    for descriptor in descriptors:
        poll.register(descriptor, select.POLLIN)
    return bool(poll.poll(None if seconds is None else 1000 * seconds))


def main(argument: str) -> None:
    """Fork the referee, wait for its end or the runner's, and remove what is left.

    The runner holds one end of a lifeline: a pipe that carries a byte when it has done, and
    nothing before. Its end is found by reading, since macOS does not always report a hang-up alone.
    """
    lifeline, stage = json.loads(argument)
    adopt_orphans()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.pthread_sigmask(signal.SIG_SETMASK, _POLITE_SIGNALS)
    heartbeat, referees_end = os.pipe()
    referee = os.fork()
    if referee == 0:
        try:
            signal.pthread_sigmask(signal.SIG_SETMASK, ())
            _serve()
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(0)
    os.close(referees_end)
    _readable([lifeline, heartbeat], None)
    os.kill(referee, signal.SIGSTOP)  # its bots can be found only while it lives, except on Linux
    kill_all(Family().below(referee))
    os.kill(referee, signal.SIGKILL)
    _end_descendants()
    # The referee may have seen the runner's socket close a moment before its lifeline does.
    if _readable([lifeline], _SECONDS_OF_DOUBT) and not os.read(lifeline, 1):
        rmtree(stage, ignore_errors=True)
    os._exit(0)
