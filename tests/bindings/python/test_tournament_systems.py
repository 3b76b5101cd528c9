"""What must hold on each system that has processes, Windows included."""

import os
import subprocess
import sys

import psutil
import pytest
from tournament_support import (
    CODINGAME,
    FIRST,
    assert_clean,
    needs_posix,
    once_each,
    play,
    started,
    wait_until,
    write,
    write_all,
)

from uttt import tournament
from uttt.tournament._systems import census


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_each_kind_of_bot_plays_and_each_limit_holds(tmp_path):
    limit = 150 << 20
    if sys.platform == "win32":
        # Asked about a process that is still starting, Wine gives the memory of the one that asks.
        limit += 2 * census.peak_memory(os.getpid())
    files = {
        "function.py": "print(open('table').read())\nopen('table', 'w')\n" + FIRST,
        "table": "1",
        "program.py": CODINGAME,
        "crash.py": "def choose(game): 1 / 0",
        "exit.py": "import sys\nsys.stdin.readline()",
        "memory.py": f"import time\nkept = b'x' * {limit + (50 << 20)}\ntime.sleep(600)\n" + FIRST,
        "engine.py": "import uttt\nchoose = uttt.Engine().best_move",
    }
    folder = write_all(tmp_path / "class", files)
    results = once_each(folder, tmp_path / "out", memory=limit, no_engine=True)
    reasons = {forfeit.bot: forfeit.reason for forfeit in results.forfeits()}
    assert reasons == {name: name for name in ("crash", "exit", "memory", "engine")}
    assert (
        'File "crash.py", line 1' in next(f for f in results.forfeits() if f.bot == "crash").output
    )
    assert str(tournament.load(tmp_path / "out")) == str(results)


def with_a_child(tmp_path):
    text = f"""
        import os, subprocess, sys, time
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
        os.mkdir(os.path.join({str(tmp_path / "pids")!r}, f"{{os.getpid()}} {{child.pid}}"))
        def choose(game):
            time.sleep(600)
    """
    (tmp_path / "pids").mkdir()
    return write(tmp_path / "own/bot.py", text)


def pids_in(tmp_path):
    wait_until(lambda: os.listdir(tmp_path / "pids"))
    return list(map(int, os.listdir(tmp_path / "pids")[0].split()))


def test_a_timeout_ends_a_bot_and_its_child(tmp_path):
    (forfeit,) = once_each(with_a_child(tmp_path), time=0.1, confine=False).forfeits()
    assert forfeit.reason == "timeout"
    wait_until(lambda: not any(map(is_running, pids_in(tmp_path))))


def test_a_killed_runner_frees_its_folder_and_ends_its_games(tmp_path):
    bot, out = with_a_child(tmp_path), tmp_path / "out"
    with started(bot, "random", "--games", 1, "--no-confine", "--out", out) as runner:
        pids = pids_in(tmp_path)
        with pytest.raises(OSError, match="another tournament is running"):
            play([bot, "random"], out, games=1)
        runner.kill()
    wait_until(lambda: not any(map(is_running, pids)))


@pytest.mark.skipif(sys.platform != "win32", reason="consoles are Windows's")
def test_a_bot_is_started_with_a_console_that_has_no_window(monkeypatch):
    flags, popen = [], subprocess.Popen

    def start(*arguments, **options):
        flags.append(options["creationflags"])
        return popen(*arguments, **options)

    monkeypatch.setattr(subprocess, "Popen", start)
    assert_clean(once_each(lambda game: game.legal_moves()[0]))
    consoles = subprocess.CREATE_NO_WINDOW | subprocess.DETACHED_PROCESS
    assert [flag & consoles for flag in flags] == [subprocess.CREATE_NO_WINDOW]


def test_a_function_travels():
    assert_clean(once_each(lambda game: game.legal_moves()[0]))


@needs_posix
def test_psutil_finds_what_linux_does(monkeypatch):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as child:
        monkeypatch.setattr(census, "HAS_PROC", False)
        assert child.pid in census.Family().below(os.getpid())
        assert census.peak_memory(os.getpid()) == pytest.approx(
            psutil.Process().memory_info().rss, rel=0.1
        )
    assert census.peak_memory(child.pid) == census.memory_share(child.pid) == 0
