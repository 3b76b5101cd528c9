"""Running a notebook once, and bringing back its choose for each game, in the bot's own process.

What a run leaves is a line that tells of its errors, and then two pickles: the surroundings that
the notebook has changed, and its choose. Only a bot's process ever unpickles them.
"""

from __future__ import annotations

import builtins
import json
import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from ._functions.freezing import dump
from ._records import Fault, Reason
from ._stage import LONG_AGO

LEFT_BY_A_RUN = "notebook"
"""The file above the working folder that gets the result. Until then it names the cell."""

_SKIPPED = ("pip", "conda", "mamba", "micromamba", "uv", "matplotlib")
_LONGEST_ERROR = 200
_MOST_ERRORS = 5


def _shell(report: Callable[[BaseException | None], None]) -> Any:
    """Make an IPython that starts no shell command, installs nothing and shows no window."""
    from IPython.core.interactiveshell import InteractiveShell
    from IPython.utils.text import SList
    from traitlets.config import Config

    def skip(*arguments: object, **options: object) -> None:
        pass

    def show_error(*arguments: object, **options: object) -> None:
        report(sys.exc_info()[1])

    shows = dict.fromkeys(("showtraceback", "showsyntaxerror", "showindentationerror"), show_error)
    skips = dict.fromkeys(("system", "ask_exit", "enable_gui", "init_virtualenv"), skip)
    members = {**shows, **skips, "getoutput": lambda *_, **__: SList()}
    config = Config(HistoryManager={"enabled": False})
    home = os.path.abspath("../ipython")
    os.mkdir(home)
    shell = type("Shell", (InteractiveShell,), members)(config=config, ipython_dir=home)
    for name in _SKIPPED:
        shell.register_magic_function(skip, "line", name)
    for name in "script", "bash", "sh":
        shell.register_magic_function(skip, "cell", name)
    return shell


def _is_inside(path: object, folder: str) -> bool:
    return isinstance(path, str) and Path(os.path.abspath(path)).is_relative_to(folder)


def _own_data(folder: str) -> Iterator[tuple[object, str, object]]:
    """List what the student's modules and their classes hold, which a cell may have trained."""
    for name, module in list(sys.modules.items()):
        if name != "__main__" and _is_inside(
            getattr(module, "__dict__", {}).get("__file__"), folder
        ):
            classes = [
                v for v in vars(module).values() if isinstance(v, type) and v.__module__ == name
            ]
            for owner in module, *classes:
                for key, value in list(vars(owner).items()):
                    if not key.startswith("__"):
                        with suppress(Exception):  # such as a lock, which an import makes again
                            dump(value)
                            yield owner, key, value


def _surroundings(folder: str) -> tuple[object, ...]:
    files = {
        path.relative_to(folder).as_posix(): (path.read_bytes(), path.stat().st_mode)
        for path in Path(folder).rglob("*")
        if path.is_file() and path.stat().st_mtime != LONG_AGO and "__pycache__" not in path.parts
    }
    imports = [os.path.relpath(path, folder) for path in sys.path if _is_inside(path, folder)]
    here = os.path.relpath(os.curdir, folder) if _is_inside(os.curdir, folder) else os.curdir
    return files, imports, here, sys.getrecursionlimit()


def run(path: str) -> object:
    """Run the cells in a file of the current folder, leave the result, and get their choose."""
    folder = os.getcwd()
    result = Path(folder).with_name(LEFT_BY_A_RUN)
    errors: dict[str, str] = {}

    def report(error: BaseException | None) -> None:
        words = f"{type(error).__name__}: {getattr(error, 'msg', error)}".splitlines()[0]
        errors.setdefault(number, f"Cell {number} raised {words[:_LONGEST_ERROR].rstrip('.: ')}.")

    shell = _shell(report)
    for number, cell in json.loads(Path(path).read_bytes()).items():
        result.write_text(f"It was in cell {number}.")
        shell.run_cell(cell, store_history=False)
    result.unlink(missing_ok=True)
    told = list(errors.values())
    note = " ".join(told[:_MOST_ERRORS]) + " More cells failed." * (len(told) > _MOST_ERRORS)
    if not callable(choose := shell.user_ns.get("choose")):
        raise Fault(Reason.CRASH, f"It left no function choose(game). {note}".rstrip())
    try:
        frozen = dump((list(_own_data(folder)), choose))
    except (pickle.PicklingError, TypeError) as error:
        raise Fault(Reason.CRASH, f"Its choose uses what cannot be saved: {error}.") from None
    line = note.encode(errors="backslashreplace") + b"\n"
    result.write_bytes(line + pickle.dumps(_surroundings(folder)) + frozen)
    return choose


def restore(path: str) -> object:
    """Get the choose that a run has left in a file, and make the current folder as it was then."""
    with open(path, "rb") as file:
        file.readline()
        files, imports, here, depth = pickle.load(file)
        for name, (content, mode) in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content)
            os.chmod(name, mode)
        sys.path[:0] = map(os.path.abspath, imports)
        sys.setrecursionlimit(depth)
        vars(builtins).setdefault("display", print)
        os.makedirs(here, exist_ok=True)
        os.chdir(here)
        data, choose = pickle.load(file)
    for owner, key, value in data:
        with suppress(AttributeError, TypeError):  # as an enum's members are fixed
            setattr(owner, key, value)
    return choose
