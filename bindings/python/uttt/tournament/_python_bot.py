"""What runs inside a Python bot's process.

A request is a line with the moves since the last one. An answer is a line of JSON: a move, or a
`Fault`'s arguments. The first answer, null, says that the bot has been imported.
"""

from __future__ import annotations

import faulthandler
import json
import os
import pickle
import random
import reprlib
import resource
import signal
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import module_from_spec, spec_from_file_location
from types import ModuleType
from typing import Any, cast

from .._checks import MEBIBYTE
from .._errors import IllegalMoveError
from .._game import Game
from .._move import Move
from ._job import Bot, Job, Kind
from ._records import Fault, Reason

WHERE_ARE_YOU = signal.SIGUSR1
"""Makes the bot print its stack and die."""

_LONGEST_MESSAGE = 300
_LONGEST_TRACEBACK = 4000


class _NumPySeeder:
    """An import hook that seeds NumPy's shared generator, without importing it for every bot."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == "numpy.random" else None
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_and_seed(module: ModuleType) -> None:
                execute(module)
                module.seed(self._seed)

            spec.loader.exec_module = execute_and_seed  # type: ignore[method-assign]
        return spec


def _limit_address_space(memory: int) -> None:
    """Make a wild request fail at once. The referee enforces the true limit, on memory in use."""
    limit = 2 * memory + 1024 * MEBIBYTE
    with suppress(ValueError, OSError):  # there is a lower one already
        resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))


def _import(bot: Bot, job: Job) -> Callable[[Game], object]:
    if bot.kind is Kind.FUNCTION:
        sys.path += [folder for folder in job.path if folder not in sys.path]
        choose = pickle.loads(bot.files[bot.entry].content)
    else:
        sys.path.insert(0, os.getcwd())
        name = bot.entry.removesuffix(".py")
        if name in sys.modules or name in sys.stdlib_module_names or "." in name:
            name = "__bot__"
        spec = spec_from_file_location(name, os.path.abspath(bot.entry))
        assert spec is not None
        assert spec.loader is not None
        module = sys.modules[name] = module_from_spec(spec)
        spec.loader.exec_module(module)
        choose = getattr(module, "choose", None)
    if not callable(choose):
        raise Fault(Reason.CRASH, "It defines no function choose(game).")
    return cast("Callable[[Game], object]", choose)


def _as_move(answer: Any) -> Move:
    try:
        return Move(answer)
    except IllegalMoveError as error:
        raise Fault(Reason.ILLEGAL_MOVE, f"It played {reprlib.repr(answer)}. {error}") from None
    except (TypeError, ValueError):
        message = f"It returned {reprlib.repr(answer)}, which is not a move."
        raise Fault(Reason.BAD_OUTPUT, message) from None


def _as_fault(error: BaseException) -> Fault:
    if isinstance(error, Fault):
        return error
    traceback.clear_frames(error.__traceback__)  # they may hold all the memory that there is
    account = traceback.TracebackException.from_exception(error)
    machinery = (os.path.dirname(__file__), "<frozen importlib")
    account.stack[:] = [
        frame for frame in account.stack if not frame.filename.startswith(machinery)
    ]
    text = "".join(account.format())[-_LONGEST_TRACEBACK:]
    if isinstance(error, MemoryError):
        return Fault(Reason.MEMORY, "It asked for more memory than it may have.", text)
    if isinstance(error, SystemExit):
        return Fault(Reason.EXIT, f"It called exit({reprlib.repr(error.code)}).", text)
    detail = str(account).partition("\n")[0][:_LONGEST_MESSAGE]
    summary = ": ".join(filter(None, (type(error).__name__, detail)))
    return Fault(Reason.CRASH, f"It raised {summary}", text)


def main(bot: Bot, job: Job, seed: int) -> None:
    """Import the bot and answer requests, on descriptors that the bot will not come across."""
    requests, answers, pid = os.fdopen(os.dup(0), "rb"), os.dup(1), os.getpid()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.argv = [bot.entry]
    if sys.version_info >= (3, 14):
        faulthandler.enable(2, c_stack=False)  # it would crowd the bot's own lines out
    else:
        faulthandler.enable(2)
    faulthandler.register(WHERE_ARE_YOU, 2, all_threads=False, chain=True)
    _limit_address_space(job.settings.memory)
    random.seed(seed)
    sys.meta_path.insert(0, _NumPySeeder(seed))

    def answer(value: object) -> None:
        if os.getpid() != pid:  # the bot forked, and its child has come this far
            os._exit(0)
        os.write(answers, json.dumps(value).encode() + b"\n")

    try:
        choose = _import(bot, job)
        answer(None)
        game = Game(job.settings.rules)
        for request in requests:
            for move in request.split():
                game.play(int(move))
            answer(int(_as_move(choose(game.copy()))))
    except BaseException as error:
        fault = _as_fault(error)
        with suppress(Exception):  # the bot may have closed or replaced them
            sys.stdout.flush()
            sys.stderr.flush()
        answer([fault.reason, fault.message, fault.traceback])
