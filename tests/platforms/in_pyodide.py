"""The package in a browser's Python, with no other package. tools/checks/pyodide.sh runs this."""

import importlib.util
import pickle
import sys
from xml.etree import ElementTree

import pytest

import uttt


@pytest.fixture(scope="module")
def game():
    game, engine = uttt.Game(), uttt.Engine(level=3, seed=1)
    game.tags["X"] = "Zoë"
    while not game.is_over:
        game.play(engine.best_move(game))
    return game


def test_this_is_pyodide_with_no_numpy():
    assert sys.platform == "emscripten"
    assert not any(map(importlib.util.find_spec, ["numpy", "psutil", "tqdm", "cloudpickle"]))


def test_a_game_is_saved_and_read(game, tmp_path):
    game.save(tmp_path / "Zoë.uttt")
    assert uttt.load(tmp_path / "Zoë.uttt") == pickle.loads(pickle.dumps(game)) == game
    with pytest.raises(FileNotFoundError):
        game.save(tmp_path / "nowhere/game.uttt")
    with pytest.raises(uttt.IllegalMoveError, match="centre"):
        uttt.loads("C/C").play("NW/NW")


def test_counts_are_those_of_every_machine():
    assert uttt.Game().perft(4) == 55080
    assert uttt.playouts(uttt.Game(), 100_000, threads=2) == (41014, 36667, 22319)


def test_the_engine_keeps_time_and_takes_any_number_of_threads():
    assert uttt.Engine(threads=2).analyse(uttt.Game(), time=0.05).nodes > 0


def test_the_solver_and_the_coach(game):
    puzzle = uttt.coach.puzzle("win-in-2", seed=1)
    assert uttt.solve(puzzle.game).move is not None
    assert puzzle.game.turn in str(uttt.coach.hint(puzzle.game))
    assert "Zoë" in uttt.coach.review(game, nodes=50)._repr_html_()


def test_pictures_and_pages(game, tmp_path):
    assert ElementTree.fromstring(game._repr_svg_()).tag.endswith("svg")
    pages = uttt.printables.game(game).save(tmp_path / "game.svg")
    assert "Zoë" in pages[0].read_text("utf-8")


def test_what_cannot_work_says_why(game, tmp_path):
    for needs_arrays in (game.observe, lambda: uttt.Batch(2).legal_mask()):
        with pytest.raises(ImportError, match="numpy"):
            needs_arrays()
    with pytest.raises(ImportError, match="browser"):
        uttt.printables.game(game).save(tmp_path / "game.pdf")
