"""Tournaments inside one process. These run in a browser's Python, and as if in one elsewhere."""

import os
import random
import sys

import pytest
from tournament_support import (
    CODINGAME,
    FIRST,
    PATIENT,
    RANDOM,
    assert_clean,
    once_each,
    play,
    records,
    write,
    write_all,
)

import uttt
from uttt import tournament
from uttt.tournament import _systems

NATIVE = _systems.NAME


@pytest.fixture(autouse=True)
def _in_process(monkeypatch):
    monkeypatch.setattr(_systems, "NAME", "in_process")


def test_bots_keep_their_own_modules_files_and_luck(tmp_path, monkeypatch):
    for name in "ab":
        check = f"import helper\nassert helper.NAME == open('name').read() == {name!r}\n"
        files = {"bot.py": check + RANDOM, "helper.py": f"NAME = {name!r}", "name": name}
        write_all(tmp_path / "class" / name, files)
    before = os.getcwd(), list(sys.path), random.getstate(), dict(os.environ)
    results = play(tmp_path / "class", tmp_path / "out")
    assert_clean(results)
    assert (os.getcwd(), sys.path, random.getstate(), dict(os.environ)) == before
    assert "helper" not in sys.modules
    assert str(tournament.load(tmp_path / "out")) == str(results)
    monkeypatch.setattr(_systems, "NAME", NATIVE)
    assert records(play(tmp_path / "class")) == records(results)


def test_faults_are_forfeits(tmp_path):
    files = {
        "crash.py": "def choose(game): print('so far'); input()",
        "exit.py": "raise SystemExit",
        "engine.py": "import uttt\ndef choose(game): return uttt.Engine().best_move(game)",
    }
    forfeits = list(once_each(write_all(tmp_path, files), no_engine=True).forfeits())
    assert sorted(f.reason for f in forfeits if f.bot == f.reason) == ["crash", "engine", "exit"]
    assert any(forfeit.output.startswith("so far") for forfeit in forfeits)
    assert uttt.Engine(level=1).best_move(uttt.Game()) in range(81)


def test_a_notebooks_function_plays_and_sits_an_exam():
    def first(game):
        return game.legal_moves()[0]

    assert_clean(tournament.match(first, uttt.Engine(level=1), games=2, **PATIENT))
    assert tournament.exam(first, questions=1, **PATIENT)["first"].forfeits == 0


def test_a_program_is_refused(tmp_path):
    bots = write(tmp_path / "a.py", CODINGAME), write(tmp_path / "b.py", FIRST)
    with pytest.raises(ValueError, match="a needs a process of its own"):
        play(bots)
