"""A bot, and a piece of work for a referee, as plain values that can go to another machine."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property

from ._settings import Settings


class Kind(Enum):
    """How a bot is run."""

    BUILT_IN = "built-in"
    FUNCTION = "function"
    PYTHON = "python"  # a file with choose(game)
    PROGRAM = "program"  # an executable that speaks CodinGame's protocol
    SCRIPT = "script"  # the same, as a Python file that needs an interpreter
    NOTEBOOK = "notebook"  # its file has the cells until they are run, and then what they left


@dataclass(frozen=True)
class File:
    """A file in a `Store`, which knows it by its SHA-256."""

    digest: str
    size: int
    is_executable: bool = False


@dataclass(frozen=True)
class Contents:
    """What a bot finds beside its own file, by relative path. The bots of a folder share one."""

    files: dict[str, File] = field(default_factory=dict)
    folders: tuple[str, ...] = ()

    @cached_property
    def key(self) -> tuple[frozenset[tuple[str, File]], tuple[str, ...]]:
        """A value to look the contents up by."""
        return frozenset(self.files.items()), self.folders


@dataclass(frozen=True)
class Confinement:
    """What a confined bot sees besides the system, and what it must not see even there.

    ``scripts`` is the folder of the runner's script, which Python imports from without being asked.
    """

    allowed: tuple[str, ...] = ()
    private: tuple[str, ...] = ()
    scripts: str = ""


@dataclass(frozen=True)
class Bot:
    """A player. ``entry`` is the name of a built-in, or the name of its ``file``.

    ``folder`` is its working folder, once it has been lent one. The folder above is its own too.
    """

    name: str
    kind: Kind
    entry: str
    file: File | None = None
    contents: Contents = field(default_factory=Contents, repr=False)
    may_use_engine: bool = True
    has_a_librarys_name: bool = False
    confinement: Confinement | None = field(default=None, repr=False)
    folder: str = ""

    def files(self) -> dict[str, File]:
        """List all that its working folder holds."""
        return {**self.contents.files, self.entry: self.file} if self.file else {}


@dataclass(frozen=True)
class Job:
    """A game between two bots, or a question for one: what would it play after ``moves``?

    ``number`` is the game's round, or the question's. ``path`` is the runner's ``sys.path``.
    With a ``notebook_time``, the work is instead to run a notebook, within so many seconds.
    """

    bots: tuple[Bot, ...]
    number: int
    settings: Settings
    path: list[str] = field(repr=False)
    moves: tuple[int, ...] = ()
    notebook_time: float = 0

    def __str__(self) -> str:
        return " against ".join(bot.name for bot in self.bots)
