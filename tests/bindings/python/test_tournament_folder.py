"""Stopping, going on, and what the folder holds."""

import json
import os
import shutil
import signal
import sys
from concurrent.futures import Executor, Future

import pytest
from tournament_support import (
    FIRST,
    LAST,
    RANDOM,
    ROOT,
    names,
    needs_posix,
    play,
    records,
    run_command,
    saved_games,
    started,
    wait_until,
    write,
    write_all,
)

import uttt
from uttt import tournament

pytestmark = needs_posix

PAIR = ["random", "greedy"]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_the_same_command_goes_on(tmp_path, number):
    gate, out = tmp_path / "gate", tmp_path / "out"
    waits = f"""
import os, time
while os.path.exists({str(gate)!r}) and open({str(out / "games.uttt")!r}).read().count("Round") > 2:
    time.sleep(0.01)
"""
    gate.touch()
    bot = write(tmp_path / "bot.py", waits + RANDOM)
    arguments = [bot, "random", "--games", 12, "--jobs", 2, "--no-confine", "--out", out]
    with started(*arguments) as runner:
        log = out / "games.uttt"
        wait_until(lambda: log.exists() and log.read_text().count("Round") > 2)
        with pytest.raises(OSError, match="another tournament is running"):
            play([bot, "random"], out, games=12)
        os.killpg(runner.pid, number)
        _, errors = runner.communicate(timeout=60)
    if number == signal.SIGINT:
        assert runner.returncode == 130
        assert "the same command goes on" in errors
        assert "Unfinished" in (out / "report.html").read_text()
    before = tournament.load(out)
    assert not before.is_complete
    kept = [game.dumps() for game in before.games()]

    gate.unlink()
    assert run_command(*arguments)[0] == 0
    after = [game.dumps() for game in saved_games(out)]
    assert after[: len(kept)] == kept
    assert sorted(after) == records(play([bot, "random"], games=12))


@pytest.mark.slow
def test_a_record_torn_anywhere_is_not_counted(tmp_path):
    bots = [write(tmp_path / "é.py", "raise ValueError('1-0\\n 0-1\\n')"), "random"]
    out = tmp_path / "out"
    play(bots, out, jobs=1)
    whole = (out / "games.uttt").read_bytes()
    second = whole.rindex(b"\n[Format")
    for length in range(len(whole)):
        (out / "games.uttt").write_bytes(whole[:length])
        assert tournament.load(out)["random"].games == (length >= second)
    for torn in whole[:-1], whole[: second + 40] + bytes(100), whole[:20]:
        (out / "games.uttt").write_bytes(torn)
        play(bots, out, jobs=1)
        assert (out / "games.uttt").read_bytes() == whole


class Inline(Executor):
    """Calls a function before each game, and plays it on the spot."""

    def __init__(self, before):
        self.before = before

    def submit(self, function, *arguments):
        self.before()
        future = Future()
        future.set_result(function(*arguments))
        return future


def test_each_game_is_saved_at_once_and_played_once(tmp_path):
    counts = []
    executor = Inline(lambda: counts.append(len(saved_games(tmp_path))))
    for _ in range(2):
        play(PAIR, tmp_path, games=3, executor=executor)
    assert counts == [0, 1, 2]


def test_a_second_run_in_one_process_is_refused(tmp_path):
    with pytest.raises(OSError, match="another tournament is running"):
        play(PAIR, tmp_path, executor=Inline(lambda: play(PAIR, tmp_path)))
    assert play(PAIR, tmp_path).is_complete


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_different_settings_are_refused(tmp_path):
    play(PAIR, tmp_path)
    before = contents(tmp_path)
    changes = {"games": 4, "time": 2, "seed": 1, "opening": 0, "startup": 5, "memory": 1 << 29}
    for name, value in {**changes, "rules": "most-boards"}.items():
        with pytest.raises(ValueError, match=f"different settings: {name} was .*, not {value}"):
            play(PAIR, tmp_path, **{name: value})
    with pytest.raises(ValueError, match="greedy is missing; the bot mcts is new"):
        play(["random", "mcts"], tmp_path)
    with pytest.raises(ValueError, match="greedy was no baseline"):
        play("random", tmp_path, against="greedy")
    play(PAIR[::-1], tmp_path, jobs=1)
    assert contents(tmp_path) == before


def test_a_changed_bot_is_refused_but_a_moved_one_is_not(tmp_path):
    write(tmp_path / "a/bot.py", "from helper import choose")
    write(tmp_path / "a/helper.py", FIRST)
    first = play([tmp_path / "a/bot.py", "random"], tmp_path / "out")
    folder = (tmp_path / "a").rename(tmp_path / "b")
    write(folder / "notes.txt", "no part of the bot")
    assert records(play([folder / "bot.py", "random"], tmp_path / "out")) == records(first)
    write(folder / "helper.py", LAST)
    with pytest.raises(ValueError, match=r"bot has changed \(helper.py\)"):
        play([folder / "bot.py", "random"], tmp_path / "out")


def test_a_function_is_known_by_its_code_and_constants(tmp_path):
    def run(cell, place):
        scope = {"PLACE": place}
        text = "def helper(g): return g.legal_moves()[PLACE]\ndef bot(g): return helper(g)"
        exec(compile(text, cell, "exec"), scope)
        return play([scope["bot"], "random"], tmp_path)

    assert records(run("cell 1", 0)) == records(run("cell 2", 0))
    with pytest.raises(ValueError, match="bot has changed"):
        run("cell 2", -1)


TABLES = """
import functools, numpy, types
ORDER, BONUS, SEEN = [0, 1], {"corner": [1]}, {"a", "b", None}
WEIGHTS, OPTIONS = numpy.zeros(5000), types.SimpleNamespace(depth=1)
ORDER.append(ORDER)
class Net:
    layers = [1]
@functools.cache
def helper():
    return ORDER, BONUS, SEEN, WEIGHTS, OPTIONS, Net
def bot(game):
    return helper and game.legal_moves()[0]
"""


def test_a_function_is_known_by_its_data(tmp_path):
    def run(change):
        scope = {"__name__": "__main__"}
        exec(TABLES + change, scope)
        return play([scope["bot"], "random"], tmp_path, games=1, rules="first-board")

    assert records(run("")) == records(run("legal_moves = [1]; SEEN = {None, 'b', 'a'}"))
    changes = "ORDER[0] = 1", "BONUS['corner'] += [2]", "SEEN.add(1)", "WEIGHTS[2500] = 1e-9"
    for change in *changes, "OPTIONS.depth = 2", "Net.layers = [2]":
        with pytest.raises(ValueError, match="bot has changed"):
            run(change)


def test_an_engine_is_known_by_its_evaluation(tmp_path):
    def run(value):
        engine = uttt.Engine(strategy="alpha-beta", depth=1, evaluate=lambda position: value)
        return play([engine, "random"], tmp_path, games=1, rules="first-board")

    assert records(run(0.5)) == records(run(0.5))
    with pytest.raises(ValueError, match="alpha-beta has changed"):
        run(0.25)


def test_a_late_bot_plays_only_its_own_games(tmp_path, capsys):
    folder, out = tmp_path / "class", tmp_path / "out"
    write_all(
        folder, {"b.py": RANDOM, "d.py": "import os\nassert len(os.listdir()) == 1\n" + RANDOM}
    )
    options = {"games": 1, "rules": "first-board"}
    play(folder, out, **options)
    before = (out / "games.uttt").read_text()
    write_all(folder, {"c.py": "open('table.txt')\n" + RANDOM, "table.txt": "1"})
    results = play(folder, out, **options)
    assert (out / "games.uttt").read_text().startswith(before)
    assert [(row.games, row.forfeits) for row in results] == [(2, 0)] * 3
    assert "without table.txt" in capsys.readouterr().err
    assert records(play(folder, out, **options)) == records(results)
    with pytest.raises(ValueError, match="greedy was no baseline"):
        play(folder, out, against="greedy", **options)


def test_a_late_namesake_renames_nobody(tmp_path):
    bots = [write(tmp_path / f"{name}/hw/bot.py", FIRST) for name in ("ann", "bob")]
    options = {"against": "random", "games": 1, "rules": "first-board"}
    play(bots[1], tmp_path / "out", **options)
    results = play(bots, tmp_path / "out", **options)
    assert [results[name].path for name in ("ann", "bot")] == list(map(str, bots))
    assert names(results) == ["ann", "bot", "random"]


def test_a_drawn_seed_is_remembered(tmp_path):
    first = play(PAIR, tmp_path, seed=None)
    assert records(play(PAIR, tmp_path, seed=None)) == records(play(PAIR, seed=first.seed))
    assert play(PAIR, seed=None).seed != first.seed


def test_games_that_an_editor_saved_again_are_all_kept(tmp_path):
    bots, file = {"Zoë": "random", "b": "greedy"}, tmp_path / "games.uttt"
    whole = records(play(bots, tmp_path))
    first = "# checked\n" + saved_games(tmp_path)[0].dumps()
    forms = ("utf-16", "\r\n"), ("utf-8-sig", "\n"), ("utf-8", "\r")
    for copy, (encoding, line_end) in enumerate(forms, 1):
        edited = first.replace("\n", line_end).encode(encoding)
        file.write_bytes(edited)
        assert tournament.load(tmp_path)["Zoë"].games == 1
        assert records(play(bots, tmp_path)) == whole
        assert (tmp_path / f"games.uttt.{copy}.bak").read_bytes() == edited
    others = [first.encode(encoding) for encoding in ("utf-16-le", "utf-32", "cp1252")]
    for unreadable in *others, b"PK\3\4", b"my notes":
        file.write_bytes(unreadable)
        with pytest.raises(ValueError, match=r"games\.uttt"):
            play(bots, tmp_path)
        assert file.read_bytes() == unreadable


def test_the_results_may_be_among_the_bots(tmp_path):
    write(tmp_path / "a.py", "'*.json', '*.uttt', 'out'\n" + FIRST)
    write(tmp_path / "b.py", LAST)
    for out in tmp_path / "out", tmp_path:
        assert records(play(tmp_path, out)) == records(play(tmp_path, out))


def test_other_peoples_files_are_not_overwritten(tmp_path):
    write(tmp_path / "standings.csv", "mine")
    with pytest.raises(ValueError, match=r"has a standings\.csv"):
        play(PAIR, tmp_path)
    assert (tmp_path / "standings.csv").read_text() == "mine"


def test_a_damaged_folder_is_refused_and_left_alone(tmp_path):
    play(PAIR, tmp_path)
    games, settings = ((tmp_path / name).read_text() for name in ("games.uttt", "tournament.json"))
    for name, text, message in [
        ("games.uttt", games + games, "is there twice"),
        ("games.uttt", games.replace("greedy", "other"), "line 1 is not of this tournament"),
        ("games.uttt", games.replace("2. ", "2. oops ", 1), r"games\.uttt:\d+:\d+: .*oops"),
        ("tournament.json", settings[:50], "is damaged"),
        ("tournament.json", json.dumps({"format": 2}), "needs a later libuttt"),
    ]:
        (tmp_path / name).write_text(text)
        with pytest.raises(ValueError, match=message):
            play(PAIR, tmp_path)
        assert (tmp_path / name).read_text() == text


@pytest.mark.parametrize(
    ("folder", "whole"), [("format-1", "finished.uttt"), ("format-1.1", "finished-1.1.uttt")]
)
def test_a_saved_folder_opens_and_goes_on(tmp_path, folder, whole):
    saved = shutil.copytree(ROOT / "tests/data/tournament", tmp_path / "saved")
    out = saved / folder
    before = tournament.load(out)
    assert sum(standing.games for standing in before) == 2 * 7
    assert {(fault.bot, fault.reason) for fault in before.forfeits()} == {("faulty", "crash")}

    results = play(saved / "bots", out, games=4, seed=7, rules="most-boards")
    finished = uttt.load_all(saved / whole)
    assert {(*identity(game), *game.moves) for game in results.games()} == {
        (*identity(game), *game.moves) for game in finished
    }
    assert len(saved_games(out)) == 12


def test_a_folder_of_format_1_keeps_its_names_and_takes_late_bots(tmp_path):
    saved = shutil.copytree(ROOT / "tests/data/tournament/format-1-names", tmp_path / "saved")
    before = records(tournament.load(saved / "out"))
    write(saved / "lms/abe/hw/bot.py", RANDOM)
    bots = [saved / "flat", *sorted(saved.glob("lms/*/hw/bot.py"))]
    results = play(bots, saved / "out", against="random", games=1, rules="first-board")
    assert names(results) == ["abe", "ann", "bot", "bot (2)", "network", "random"]
    assert results["bot (2)"].path.endswith("lms/cy/hw/bot.py")
    assert set(before) < set(records(results))
    assert results.is_complete


def test_a_folder_in_which_1_1_guessed_opens_and_says_why_it_cannot_go_on(tmp_path, monkeypatch):
    monkeypatch.chdir(
        shutil.copytree(ROOT / "tests/data/tournament/format-1.1-guesses", tmp_path / "a")
    )
    before = contents(tmp_path / "a/out")
    assert [(row.name, row.score) for row in tournament.load("out")] == [
        ("bob", 1),
        ("random", 1),
        ("ann", 0),
    ]
    with pytest.raises(
        ValueError, match=r"ann is a notebook, of which .*random_bot.py to class/bob/bot"
    ):
        play("class", "out", against="random", games=1, rules="first-board")
    assert contents(tmp_path / "a/out") == before


def test_edited_standings_are_kept(tmp_path):
    play(PAIR, tmp_path)
    write(tmp_path / "standings.csv", "mine")
    for late in ["mcts:9"], ["mcts:9", "level:1"]:
        play(PAIR + late, tmp_path)
    assert [path.read_text() for path in tmp_path.glob("standings.csv.*")] == ["mine"]


@pytest.mark.parametrize("sign", ["net-1.dist-info/RECORD", "net/fast.so"])
def test_a_library_outside_site_packages_is_known_by_its_name(tmp_path, monkeypatch, sign):
    write_all(tmp_path / "packages", {"net/__init__.py": "calls = 0", sign: "net/__init__.py,,"})
    monkeypatch.syspath_prepend(tmp_path / "packages")
    monkeypatch.setitem(sys.modules, "net", None)
    del sys.modules["net"]
    net = __import__("net")
    for net.calls in 1, 2:
        results = play([lambda game: game.legal_moves()[net.calls], "random"], tmp_path / "out")
    assert not list(results.forfeits())


def test_an_engine_goes_on_in_a_folder_of_format_1(tmp_path, capsys):
    out = shutil.copytree(ROOT / "tests/data/tournament/format-1-engine", tmp_path / "out")
    assert play([uttt.Engine(level=1), "random"], out, rules="first-board").is_complete
    assert "cannot show that level:1 is unchanged" in capsys.readouterr().err


def identity(game):
    return game.tags["X"], game.tags["O"], game.tags["Round"]


def test_without_a_folder_the_files_last_as_long_as_the_results():
    results = play(PAIR)
    folder = results.folder
    assert (folder / "report.html").exists()
    del results
    assert not folder.exists()
