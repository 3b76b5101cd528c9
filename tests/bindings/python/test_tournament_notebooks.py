"""Notebooks as bots."""

import sys

import pytest
from tournament_support import (
    FIRST,
    assert_clean,
    notebook,
    once_each,
    records,
    rows_of,
    write,
    write_all,
)

from uttt.tournament import _systems

TRAINED = notebook(
    "%matplotlib inline\n!touch touched \\\n  again\n%pip install nothing\nfiles = !touch touched",
    "pip install nothing",
    "%%bash\ntouch touched",
    "  import os, sys, uttt\n  sys.path.append('src')",
    "%%writefile written.py\nPLACE = 0",
    "%%time\nimport deep\nW, agent = [0], deep.Agent()",
    """def choose(game):
    import written
    deep.turn = game.turn
    assert (W, agent.steps, deep.Agent.rate, deep.seen(), deep.DEPTH) == ([1], 1, 1, game.turn, 1)
    assert not os.path.exists("touched") and sys.getrecursionlimit() == 4321
    display(game.turn)
    return game.legal_moves()[written.PLACE]""",
    "1 / 0",
    "this is no Python",
    "def train(weights): weights[0] += 1\ntrain(W)",
    "%%capture\nhistory = agent.fit()\nsys.setrecursionlimit(4321)",
    "import asyncio\nawait asyncio.sleep(0)\nuttt.Engine(level=1).best_move(uttt.Game())",
)
DEEP = """
import threading
DEPTH, lock = 0, threading.Lock()
def seen(): return turn
class Agent:
    steps = rate = 0
    def fit(self):
        global DEPTH
        self.steps = Agent.rate = DEPTH = 1
"""


@pytest.mark.parametrize("confine", [True, False])
def test_a_notebook_is_run_whole(tmp_path, confine):
    write_all(tmp_path / "class/ann", {"hw.ipynb": TRAINED, "src/deep.py": DEEP})
    results = once_each(tmp_path / "class", games=2, confine=confine, no_engine=True)
    assert results.unmarked == {}
    assert_clean(results)
    note = "Cell 8 raised ZeroDivisionError: division by zero. Cell 9 raised SyntaxError: invalid"
    assert rows_of(results.folder / "standings.csv")["ann"]["note"].startswith(note)
    assert f"ann: {note}" in str(results)
    assert str(results).count("Cell") == 2


def test_a_notebook_is_run_once_also_when_a_late_bot_comes(tmp_path):
    runs = tmp_path / "runs"
    bot = write(tmp_path / "a/a.ipynb", notebook(f"open({str(runs)!r}, 'a').write('.')", FIRST))
    for baselines in ["random"], ["random", "greedy"]:
        results = once_each(bot, tmp_path / "out", against=baselines, games=2, confine=False)
    assert (results["a"].games, results["a"].forfeits, runs.read_text()) == (4, 0, ".")
    write(bot, notebook(FIRST))
    with pytest.raises(ValueError, match="the bot a has changed"):
        once_each(bot, tmp_path / "out", against=baselines, games=2)


def test_a_notebook_that_cannot_be_run_is_not_marked(tmp_path):
    files = {
        "broken.ipynb": notebook("def choose(game)"),
        "dies.ipynb": notebook(FIRST, "import os\nos._exit(3)"),
        "unsaved.ipynb": notebook("places = (0 for _ in 'a')\ndef choose(game): next(places)"),
    }
    unmarked = once_each(write_all(tmp_path / "class", files)).unmarked
    assert "no function choose(game). Cell 1 raised SyntaxError" in unmarked["broken"]
    assert unmarked["dies"].endswith("It was in cell 2.")
    assert "cannot be saved: cannot pickle 'generator'" in unmarked["unsaved"]


def test_a_notebook_that_is_too_slow_may_be_given_longer(tmp_path):
    bot = write(tmp_path / "a/a.ipynb", notebook(FIRST, "import time\ntime.sleep(0.5)"))
    assert "within 0.4 s" in once_each(bot, tmp_path / "out", notebook_time=0.4).unmarked["a"]
    assert once_each(bot, tmp_path / "out")["a"].games == 1


def test_a_missing_extra_is_named_before_anything_runs(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "IPython", None)
    write_all(tmp_path / "class", {"a.py": FIRST, "b.ipynb": notebook(FIRST)})
    with pytest.raises(
        ImportError, match=r'b\.ipynb needs IPython: pip install "libuttt\[notebook'
    ):
        once_each(tmp_path / "class", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_notebook_plays_the_same_inside_one_process(tmp_path, monkeypatch):
    choose = "def choose(game): return (game.legal_moves() * 99)[PLACE]"
    cells = "import random\nPLACE = random.randrange(99)", choose
    bot, main = write(tmp_path / "a.ipynb", notebook(*cells)), sys.modules["__main__"]
    expected = once_each(bot)
    monkeypatch.setattr(_systems, "NAME", "in_process")
    assert records(once_each(bot)) == records(expected) != []
    assert sys.modules["__main__"] is main
