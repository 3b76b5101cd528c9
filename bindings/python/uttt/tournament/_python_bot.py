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
import signal
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any, cast

from .._errors import IllegalMoveError
from .._game import Game
from .._move import Move
from . import _engine_guard
from ._job import Bot, Job, Kind
from ._records import Fault, Reason

_LONGEST_MESSAGE = 300
_LONGEST_TRACEBACK = 4000


class _Elsewhere:
    """An import hook that finds a library, though the bot's own file has the same name."""

    def __init__(self, spec: ModuleSpec) -> None:
        self._spec = spec

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return self._spec if name == self._spec.name else None


def _forget_hidden_modules(bot: Bot) -> None:
    """Let a bot's own queue.py be found as in a new Python, where the library's is not loaded."""
    names = {name.removesuffix(".py") for name in os.listdir() if name != bot.entry}
    for name in names.intersection(sys.modules) - {"uttt", "__main__"}:
        is_module = os.path.isfile(f"{name}.py") or os.path.isfile(f"{name}/__init__.py")
        if is_module and getattr(sys.modules[name].__spec__, "has_location", False):
            for loaded in [key for key in sys.modules if key.partition(".")[0] == name]:
                del sys.modules[loaded]


def _run_file(bot: Bot) -> ModuleType:
    name = bot.entry.removesuffix(".py")
    if "." in name or name in sys.modules or bot.has_a_librarys_name:
        if library := PathFinder.find_spec(name):
            sys.meta_path.insert(0, _Elsewhere(library))
        name = "__bot__"
    _forget_hidden_modules(bot)
    sys.path.insert(0, bot.folder)
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = os.path.join(bot.folder, bot.entry)
    with open(module.__file__, "rb") as file:
        code = compile(file.read(), module.__file__, "exec", dont_inherit=True)
    exec(code, vars(module))
    return module


def load(bot: Bot, job: Job, seed: int) -> Callable[[Game], object]:
    """Seed the generators and import a bot, whose folder must be the current one."""
    sys.argv = [bot.entry]
    random.seed(seed)
    _engine_guard.after_import("numpy.random", lambda module: module.seed(seed))
    if bot.kind is Kind.NOTEBOOK:
        from . import _notebook

        _forget_hidden_modules(bot)
        sys.path.insert(0, bot.folder)
        choose = _notebook.run(bot.entry) if job.notebook_time else _notebook.restore(bot.entry)
    elif bot.kind is Kind.FUNCTION:
        sys.path += [folder for folder in job.path if folder not in sys.path]
        with open(bot.entry, "rb") as file:
            choose = pickle.load(file)
    else:
        choose = getattr(_run_file(bot), "choose", None)
    if not callable(choose):
        raise Fault(Reason.CRASH, "It defines no function choose(game).")
    return cast("Callable[[Game], object]", choose)


def as_move(answer: Any) -> Move:
    """Check what a bot has returned."""
    try:
        return Move(answer)
    except IllegalMoveError as error:
        raise Fault(Reason.ILLEGAL_MOVE, f"It played {reprlib.repr(answer)}. {error}") from None
    except (TypeError, ValueError):
        message = f"It returned {reprlib.repr(answer)}, which is not a move."
        raise Fault(Reason.BAD_OUTPUT, message) from None


def as_fault(error: BaseException) -> Fault:
    """Tell what an exception in a bot amounts to."""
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
    if sys.version_info >= (3, 14):
        faulthandler.enable(2, c_stack=False)  # it would crowd the bot's own lines out
    else:
        faulthandler.enable(2)
    if sys.platform != "win32":  # the referee asks so where a bot is, which ends it
        faulthandler.register(signal.SIGUSR1, 2, all_threads=False, chain=True)
    if job.settings.no_engine and not bot.may_use_engine:
        _engine_guard.install()

    def answer(value: object) -> None:
        if os.getpid() != pid:  # the bot forked, and its child has come this far
            os._exit(0)
        os.write(answers, json.dumps(value).encode() + b"\n")

    try:
        choose = load(bot, job, seed)
        answer(None)
        game = Game(job.settings.rules)
        for request in requests:
            for move in request.split():
                game.play(int(move))
            answer(int(as_move(choose(game.copy()))))
    except BaseException as error:
        fault = as_fault(error)
        with suppress(Exception):  # the bot may have closed or replaced them
            sys.stdout.flush()
            sys.stderr.flush()
        answer([fault.reason, fault.message, fault.output])
