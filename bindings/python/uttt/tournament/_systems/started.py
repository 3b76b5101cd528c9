"""A Python bot in a new Python, where it cannot be a fork: on Windows, or when it is confined."""

from __future__ import annotations

import pickle
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from .. import _python_bot
from . import python_command

if TYPE_CHECKING:
    from .process import Launch

_FILE = "launch"


def command(launch: Launch) -> list[str]:
    """Make the command that starts a bot."""
    bot = replace(launch.bot, folder=launch.home, confinement=None)
    # The seed would give an exam's questions away.
    job = replace(launch.job, bots=(), settings=replace(launch.job.settings, seed=0))
    Path(launch.bot.folder).with_name(_FILE).write_bytes(pickle.dumps((bot, job, launch.seed)))
    return python_command("started", str(Path(launch.home).with_name(_FILE)))


def main(path: str) -> None:
    """Be the bot."""
    arguments = pickle.loads(Path(path).read_bytes())
    Path(path).unlink()
    _python_bot.main(*arguments)
