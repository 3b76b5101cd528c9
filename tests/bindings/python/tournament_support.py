"""What the tournament's tests share."""

import csv
import json
import subprocess
import sys
import textwrap
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest

import uttt
from uttt import tournament

needs_posix = pytest.mark.skipif(
    sys.platform in ("win32", "emscripten"), reason="it uses a shell, signals or many processes"
)

ROOT = Path(__file__).parents[3]

# Long enough for any machine, however loaded. A test of a limit sets its own.
PATIENT = {"time": 60, "startup": 60, "progress": False}

FIRST = "def choose(game):\n    return game.legal_moves()[0]\n"
LAST = "def choose(game):\n    return game.legal_moves()[-1]\n"
RANDOM = "import random\ndef choose(game):\n    return random.choice(game.legal_moves())\n"

CODINGAME = """
while True:
    input()
    moves = [input() for _ in range(int(input()))]
    print(moves[0], "and a remark")
"""

# A shell function that reads one turn, and leaves its last legal move in $move.
SHELL = """#!/bin/sh
turn() {
    read last && read count || exit
    while [ "$count" -gt 0 ]; do read move; count=$((count - 1)); done
}
"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text), encoding="utf-8")
    if text.startswith("#!"):
        path.chmod(0o755)
    return path


def write_all(folder, files):
    for name, text in files.items():
        write(folder / name, text)
    return folder


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def notebook(*cells):
    code = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    cells = [{**code, "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": cells})


def rows_of(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return {row["name"]: row for row in csv.DictReader(file)}


def names(results):
    return sorted(row.name for row in results)


def once_each(bots, out=None, **options):
    """Play one short game for each bot."""
    return play(bots, out, **{"against": "random", "games": 1, "rules": "first-board", **options})


def play(bots, out=None, **options):
    return tournament.run(bots, out, **{"games": 2, "jobs": 1, **PATIENT, **options})


def sit(bots, out=None, **options):
    return tournament.exam(bots, out, **{"questions": 1, "jobs": 1, **PATIENT, **options})


def assert_clean(results):
    forfeits = "\n".join(map(str, results.forfeits()))
    assert not forfeits, forfeits
    assert results.is_complete


def records(results):
    return sorted(game.dumps() for game in results.games())


@contextmanager
def started(*arguments, command="tournament"):
    start = [sys.executable, "-m", "uttt", command, "--time", "60", "--startup", "60"]
    with subprocess.Popen(
        [*start, *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def run_command(*arguments, **options):
    with started(*arguments, **options) as process:
        out, errors = process.communicate(timeout=120)
    return process.returncode, out, errors


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)


def state(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0]
    except OSError:
        return None


def is_alive(pid):
    return state(pid) not in (None, "Z")


def saved_games(folder):
    return list(uttt.load_all(folder / "games.uttt"))
