"""One game as a plain value, which holds all that a distant worker needs to play it."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum

from ._settings import Settings


class Kind(Enum):
    """How a bot is run."""

    BUILT_IN = "built-in"
    FUNCTION = "function"
    PYTHON = "python"  # a file with choose(game)
    PROGRAM = "program"  # an executable that speaks CodinGame's protocol
    SCRIPT = "script"  # the same, as a Python file that needs an interpreter


@dataclass(frozen=True)
class File:
    """A file that travels with a bot."""

    content: bytes = field(repr=False)
    is_executable: bool = False


@dataclass
class Bot:
    """A player. ``entry`` is the name of a built-in, or the key of the main one of ``files``."""

    name: str
    kind: Kind
    entry: str
    files: dict[str, File] = field(default_factory=dict, repr=False)
    digests: dict[str, str] = field(default_factory=dict, repr=False)
    is_baseline: bool = False


@dataclass(frozen=True)
class Job:
    """A game to be played. ``path`` is the runner's ``sys.path``, for functions' imports."""

    x: Bot
    o: Bot
    round: int
    settings: Settings
    path: list[str] = field(repr=False)
