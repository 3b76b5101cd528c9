"""Schedules, the kinds of bot, and executors."""

import random
import subprocess
import sys
import threading
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import choice

import pytest
from tournament_support import (
    CODINGAME,
    FIRST,
    LAST,
    PATIENT,
    RANDOM,
    ROOT,
    SHELL,
    assert_clean,
    names,
    needs_posix,
    play,
    records,
    run_command,
    write,
)

import uttt
from uttt import tournament

pytestmark = needs_posix

PLACE = -1


def sides(results):
    return Counter((game.tags["X"], game.tags["O"]) for game in results.games())


def test_each_pair_plays_each_opening_from_both_sides():
    results = play(["random", "greedy", "level:1"], games=4, opening=3)
    openings = {}
    for game in results.games():
        openings.setdefault(tuple(game.moves[:3]), set()).add((game.tags["X"], game.tags["O"]))
    assert [len(pairs) for pairs in openings.values()] == [6, 6]
    assert set(sides(results).values()) == {2}
    assert_clean(results)


def test_an_odd_number_of_games_is_shared_fairly():
    results = play(["random"] * 5, games=3)
    assert {standing.games for standing in results} == {12}
    assert set(Counter(game.tags["X"] for game in results.games()).values()) == {6}


def test_bots_meet_only_the_baselines():
    results = play({"a": "random", "b": "random"}, against=["greedy", "level:2"])
    pairs = {tuple(sorted(pair)) for pair in sides(results)}
    assert pairs == {("a", "greedy"), ("a", "level:2"), ("b", "greedy"), ("b", "level:2")}
    assert results["greedy"].elo == -results["level:2"].elo


@pytest.mark.parametrize("rules", list(uttt.Rules))
def test_every_rule_set(tmp_path, rules):
    bot = f"def choose(game):\n    assert game.rules == '{rules}'\n    return game.legal_moves()[0]"
    results = play([write(tmp_path / "bot.py", bot), "mcts:20"], rules=rules, opening=16)
    assert_clean(results)
    assert all(game.rules == rules and game.is_over for game in results.games())


@pytest.mark.slow
def test_the_seed_decides_everything(tmp_path):
    by_numpy = "import numpy\ndef choose(game): return numpy.random.choice(game.legal_moves())"
    by_hash = "def choose(game): return next(iter({str(move) for move in game.legal_moves()}))"
    texts = {"a.py": RANDOM, "b.py": by_numpy, "c.py": by_hash}
    bots = [write(tmp_path / name, text) for name, text in texts.items()]
    first = play(bots, against="random", games=1, jobs=1)
    assert_clean(first)
    assert records(play(bots[::-1], against="random", games=1, jobs=3)) == records(first)
    assert records(play(["random"] * 2, seed=1)) != records(play(["random"] * 2, seed=2))


def test_functions_bring_their_globals_and_closures():
    def helper(game, place):
        return game.legal_moves()[place]

    def last(game):
        return helper(game, PLACE)

    results = tournament.match(last, partial(helper, place=0), games=2, opening=0, **PATIENT)
    assert_clean(results)
    assert {game.tags["X"]: game.moves[0] for game in results.games()} == {"last": 80, "helper": 0}


def test_an_engine_is_a_bot_that_is_known_by_its_options(tmp_path):
    bots = [uttt.Engine(level=2), uttt.Engine(strategy="greedy")]
    assert names(play(bots, tmp_path, games=2)) == ["greedy", "level:2"]
    with pytest.raises(KeyError, match=r"there are.*greedy"):
        tournament.load(tmp_path)["level 2"]
    with pytest.raises(ValueError, match="level:2"):
        play([uttt.Engine(level=2, seed=1), bots[1]], tmp_path, games=2)


@pytest.mark.slow
def test_an_imported_random_function_is_seeded_for_each_game():
    def run():
        return play([lambda game: choice(game.legal_moves())] * 2, games=4, opening=0)

    results = run()
    assert names(results) == ["lambda", "lambda (2)"]
    assert len({tuple(game.moves) for game in results.games()}) == 4
    random.random()
    assert records(run()) == records(results)


def test_a_functions_traceback_quotes_its_source():
    (forfeit,) = play([lambda game: game.no_such_thing, "random"], games=1).forfeits()
    assert "lambda game: game.no_such_thing" in forfeit.output


def test_a_function_that_cannot_travel_is_refused():
    lock = threading.Lock()
    with pytest.raises(ValueError, match=r"lambda uses something .*lock"):
        play([lambda game: lock, "random"])


def test_a_script_needs_no_guard_and_no_installed_package(tmp_path, monkeypatch):
    home = Path(uttt.__file__).parents[1]
    write(tmp_path / "program.py", "import uttt\n" + CODINGAME)
    script = f"""
        import sys
        sys.path.insert(0, {str(home)!r})
        import uttt
        PLACE = 0
        def mine(game):
            return game.legal_moves()[PLACE]
        results = uttt.tournament.match(mine, ".", games=2, **{PATIENT})
        print(sorted(row.name for row in results), list(results.forfeits()))
    """
    monkeypatch.delenv("PYTHONPATH", raising=False)
    command = [sys.executable, write(tmp_path / "grade.py", script)]
    assert subprocess.check_output(command, cwd=tmp_path, text=True) == "['mine', 'program'] []\n"


def test_a_python_program_may_have_its_own_choose(tmp_path):
    text = f"#!{sys.executable}\ndef choose(moves): return moves[0]\n"
    bot = write(tmp_path / "bot.py", text + CODINGAME.replace("moves[0]", "choose(moves)"))
    assert_clean(play([bot, "random"], games=1))


def test_the_templates_play(tmp_path):
    examples = ROOT / "examples" / "bots"
    subprocess.run(["cc", "-o", tmp_path / "mine", examples / "template.c"], check=True)
    results = play([examples / "template.py", tmp_path / "mine"])
    assert_clean(results)
    first, second = results.games()
    assert first.moves[:4] == second.moves[:4]
    assert first.tags["OpeningMoves"] == "4"


def test_a_program_that_keeps_its_own_board_may_leave_the_opening(tmp_path):
    own_board = """
        import os, uttt
        game = uttt.Game(os.environ["UTTT_RULES"])
        while True:
            row, column = map(int, input().split())
            for _ in range(int(input())):
                input()
            if row >= 0:
                game.play(uttt.Move(row=row, column=column))
            game.play(move := game.legal_moves()[0])
            print(move.row, move.column)
    """
    results = play([write(tmp_path / "own.py", own_board), "random"], rules="most-boards")
    assert_clean(results)
    assert "own left the set opening in 2 games" in str(results)


def test_a_folder_stands_for_its_bots(tmp_path, capsys):
    files = {
        "alice.py": "from common import pick as choose",
        "common.py": "def pick(game): return game.legal_moves()[0]",
        "random.py": RANDOM,
        "shell.sh": SHELL + 'while turn; do echo "$move"; done',
        "typo.py": "def chose(game): pass",
        "broken.py": "def choose(game)",
        "README.txt": "Hand in by Friday.",
        ".hidden.py": FIRST,
        "old/notes.py": "",
    }
    for name, text in files.items():
        write(tmp_path / name, text).chmod(0o755)
    results = play(tmp_path, against="greedy", progress=True)
    forfeits = {standing.name: standing.forfeits for standing in results}
    assert forfeits == {"alice": 0, "random": 0, "shell": 0, "greedy": 0, "typo": 2, "broken": 2}
    notice, _, bar = capsys.readouterr().err.partition("\n")
    passed_over = [Path(path).name for path in notice.partition(": ")[2].split(", ")]
    assert passed_over == ["README.txt", "old"]
    assert "10/10" in bar
    play(tmp_path, against="greedy", games=1, progress=False)
    assert capsys.readouterr().err == notice + "\n"


def test_names_are_made_distinct(tmp_path):
    files = ["a/bot.py", "b/bot.py", "a/greedy.py", "a/twin.py"]
    paths = [write(tmp_path / name, FIRST) for name in files]
    write(tmp_path / "a/twin.sh", SHELL)
    results = play([tmp_path / "a", paths[1]], against=["greedy", paths[3]], games=1)
    assert names(results) == ["a/bot", "b/bot", "greedy", "greedy (built-in)", "twin", "twin.sh"]


def write_class(folder):
    write(folder / "tools/__init__.py", "from .inner import PLACE")
    write(folder / "tools/inner.py", "import settings\nPLACE = settings.PLACE")
    write(folder / "settings.py", "PLACE = int(open('data/place.txt').read())")
    write(folder / "data/place.txt", "0")
    write(folder / "weights_1.bin", "1")
    write(folder / "book.bin", "more than goes with every game " * 10_000)
    alice = """
        import os, pathlib, tools
        assert (pathlib.Path(__file__).parent / f"weights_{1}.bin").read_text() == "1"
        assert os.path.getsize("book.bin") == 310_000 and not os.path.exists("bob.py")
        def choose(game):
            return game.legal_moves()[tools.PLACE]
    """
    write(folder / "alice.py", alice)
    write(folder / "bob.py", LAST)
    write(folder / "loop.inc", 'while turn; do echo "$move"; done')
    write(folder / "carol.sh", SHELL + '. "$(dirname "$0")/loop.inc"')
    return folder


def test_helpers_and_data_travel_with_a_bot(tmp_path):
    results = play(write_class(tmp_path))
    assert names(results) == ["alice", "bob", "carol"]
    assert_clean(results)


@pytest.mark.slow
def test_a_process_pool_plays_the_same_games(tmp_path):
    bots = [write(tmp_path / "bot.py", RANDOM), "random"]
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        assert records(play(bots, executor=pool)) == records(play(bots))
        assert pool.submit(abs, -1).result() == 1


@pytest.mark.slow
def test_a_dask_cluster_that_cannot_see_the_bots(tmp_path, monkeypatch):
    from distributed import Client, LocalCluster

    folder = write_class(tmp_path / "class")
    write(tmp_path / "own/own_helper.py", "def pick(game): return game.legal_moves()[0]")
    write(tmp_path / "own/own_bot.py", "import own_helper\ndef mine(g): return own_helper.pick(g)")
    monkeypatch.syspath_prepend(tmp_path / "own")
    bots = [folder, __import__("own_bot").mine, "level:2"]
    expected = play(bots)
    assert_clean(expected)

    options = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_port": 0}
    web = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(2, 1, scheduler_kwargs=web, local_directory=tmp_path, **options) as cluster,
        Client(cluster) as client,
    ):
        executor = client.get_executor()

        class Hiding:
            def submit(self, *arguments):
                for place in folder, tmp_path / "own":
                    if place.exists():
                        place.rename(place.with_suffix(".gone"))
                return executor.submit(*arguments)

        assert records(play(bots, executor=Hiding(), jobs=4)) == records(expected)
        assert not any(client.run(folder.exists).values())


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"games": 0}, "games must be at least 1"),
        ({"games": 2.5}, "games must be a whole number"),
        ({"time": float("nan")}, "time must be a positive"),
        ({"memory": 512}, "at least 32 MiB, not 512 bytes"),
        ({"opening": 17}, "opening must be from 0 to 16"),
        ({"jobs": 0}, "jobs must be at least 1"),
        ({"rules": "chess"}, "expected one of"),
        ({"executor": 4}, "must be an Executor"),
        ({"bots": ["random"]}, "at least two bots"),
        ({"bots": ["random", "level:9"]}, "level:9: level must be from 1 to 8"),
        ({"bots": ["random", "mtcs"]}, "the built-in bots are"),
        ({"bots": ["random", 3]}, "not int"),
        ({"bots": ["random", ROOT / "LICENSE"]}, "neither a Python file nor an executable"),
        ({"bots": ["random", ROOT / "include"]}, "holds no Python file"),
    ],
)
def test_bad_arguments_leave_no_folder(tmp_path, options, message):
    with pytest.raises((ValueError, TypeError, OSError), match=message):
        play(**{"bots": ["random", "greedy"], "out": tmp_path / "out", **options})
    assert not (tmp_path / "out").exists()


def test_the_command(tmp_path):
    bot, out = write(tmp_path / "ann.py", FIRST), tmp_path / "out"
    arguments = [bot, "--against", "level:3", "--games", 2, "--memory", 500, "--out", out]
    status, text, _ = run_command(*arguments)
    assert status == 0
    assert text.startswith(str(tournament.load(out)))
    status, text, errors = run_command(*arguments, "--rules", "first-board")
    assert (status, text) == (1, "")
    assert "rules was standard, not first-board" in errors
    assert "Traceback" not in errors
