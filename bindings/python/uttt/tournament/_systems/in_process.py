"""A browser, which has no processes: Python bots play inside this one, with no limits.

Around each turn, what a process would keep for a bot is swapped in and out: its folder, its
modules, its random numbers and its output.
"""

from __future__ import annotations

import io
import os
import random
import sys
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import IO, Any

from ... import _uttt
from ..._game import Game
from ..._move import Move
from .. import _engine_guard, _python_bot
from .._job import Bot, Job
from .._players import Submitted
from .._records import Fault
from .._referee import perform

HAS_PROCESSES = False

_OUTPUT_KEPT = 1 << 14


def lock_file(file: IO[bytes]) -> None:
    """Do nothing, as there is no other process to keep out."""


@contextmanager
def _patched(mapping: MutableMapping[str, Any], changes: dict[str, Any]) -> Iterator[None]:
    before = {key: mapping[key] for key in changes if key in mapping}
    mapping.update(changes)
    try:
        yield
    finally:
        for key in changes:
            mapping.pop(key, None)
        mapping.update(before)


class _Guest(Submitted):
    def __init__(self, bot: Bot, job: Job, seed: int) -> None:
        super().__init__(bot, job, seed)
        self._choose: Callable[[Game], object] | None = None
        self._output = ""
        self._modules: dict[str, ModuleType] = {}
        self._generators: dict[str, object] = {}
        self._system = {
            "path": list(sys.path),
            "meta_path": list(sys.meta_path),
            "path_importer_cache": {},
            "argv": [],
            "stdin": io.StringIO(),
        }

    @contextmanager
    def _own_modules(self) -> Iterator[None]:
        before = dict(sys.modules)
        sys.modules.update(self._modules)
        try:
            yield
        finally:
            for name, module in list(sys.modules.items()):
                if before.get(name) is not module:
                    home = getattr(module, "__file__", None) or getattr(module, "__path__", "")
                    if self.bot.folder in str(home) or name in before:
                        self._modules[name] = sys.modules.pop(name)
            sys.modules.update(before)

    @contextmanager
    def _own_generators(self) -> Iterator[None]:
        def states() -> dict[str, Any]:
            numpy = sys.modules.get("numpy.random")
            return {"random": random.getstate(), **({"numpy": numpy.get_state()} if numpy else {})}

        def restore(saved: dict[str, Any]) -> None:
            if "random" in saved:
                random.setstate(saved["random"])
            if "numpy" in saved:
                sys.modules["numpy.random"].set_state(saved["numpy"])

        before = states()
        restore(self._generators)
        try:
            yield
        finally:
            self._generators = states()
            restore(before)

    @contextmanager
    def _turn(self) -> Iterator[None]:
        output = io.StringIO()
        with ExitStack() as stack:
            stack.callback(os.chdir, os.getcwd())
            os.chdir(self.bot.folder)
            stack.enter_context(_patched(os.environ, self.environment))
            stack.enter_context(_patched(vars(sys), self._system))
            stack.enter_context(self._own_modules())
            stack.enter_context(self._own_generators())
            stack.enter_context(redirect_stdout(output))
            stack.enter_context(redirect_stderr(output))
            if self.verdict:
                stack.enter_context(_patched(vars(_uttt), _engine_guard.traps(_uttt)))
            try:
                yield
            finally:
                if not output.closed:
                    self._output = (self._output + output.getvalue())[-_OUTPUT_KEPT:]

    def _ask(self, game: Game, opening: Move | None) -> Move:
        if opening is not None:
            return opening
        untagged = Game(game.rules)
        for move in game.moves:
            untagged.play(move)
        with self._turn():
            try:
                self._choose = self._choose or _python_bot.load(self.bot, self.job, self.seed)
                move = _python_bot.as_move(self._choose(untagged))
            except (Exception, SystemExit) as error:
                raise _python_bot.as_fault(error) from None
        self.has_answered = True
        return move

    def _run_cells(self) -> None:
        with self._turn():
            try:
                _python_bot.load(self.bot, self.job, self.seed)
            except (Exception, SystemExit) as error:
                raise _python_bot.as_fault(error) from None

    def printed(self, fault: Fault) -> str:
        return self._output


class Referees:
    """Does each job on the spot."""

    def __init__(self, stage: Path) -> None:
        pass

    def play(self, job: Job) -> str:
        """Do a job and return its record."""
        return perform(job, _Guest)

    def close(self) -> None:
        """Do nothing, as no job outlasts its call."""
