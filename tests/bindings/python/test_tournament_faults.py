"""Bots that go wrong, and bots that only look as if they might."""

import os
import signal
import sys

import psutil
import pytest
from tournament_support import (
    FIRST,
    SHELL,
    assert_clean,
    is_alive,
    needs_posix,
    play,
    started,
    state,
    wait_until,
    write,
)

pytestmark = needs_posix

MEMORY = 64 << 20

PYTHON_FAULTS = [
    ("print('so far')\n1 / 0", "crash", "so far\nTraceback (most recent call last):"),
    ("choose(game)", "crash", "RecursionError"),
    ("raise KeyboardInterrupt", "crash", "It raised KeyboardInterrupt"),
    ("raise ValueError('\\0\\x1b\\ud800' * 9999)", "crash", "ValueError: \\u0000\\u001b"),
    ("input()", "crash", "EOFError"),
    ("ctypes.string_at(0)", "crash", '.py", line 4 in choose'),
    ("sys.exit(3)", "exit", "exit(3)"),
    ("os._exit(0)", "exit", "status 0"),
    ("return game.last_move", "illegal-move", "It played"),
    ("return 81", "illegal-move", "not on the board"),
    ("game.reset()\nreturn 'C/C'", "illegal-move", "C/C (row 4, column 4)"),
    ("return None", "bad-output", "It returned None"),
    ("return 'resign'", "bad-output", "'resign'"),
    ("return (4, 4)", "bad-output", "(4, 4)"),
    ("bytearray(1 << 40)", "memory", "MemoryError"),
    ("kept = []\nwhile True: kept.append(b'x' * 10**6)", "memory", "64 MiB"),
]
PROGRAM_FAULTS = [
    ("exit 0", "exit", "status 0"),
    ("turn; sleep 100 & exit 4", "exit", "status 4"),
    ("turn; echo broken >&2; exit 1", "crash", "\nbroken"),
    ("turn; kill -SEGV $$", "crash", "signal 11"),
    ("turn; echo thinking", "bad-output", '"thinking"'),
    ("turn; printf '\\377\\033\\n'", "bad-output", "\\u001b"),
    ('turn; printf "%s\\n" "$move" "$move"', "bad-output", "more lines"),
    ("turn; echo 9 0", "illegal-move", "9 0"),
    ("while turn; do echo 4 4; done", "illegal-move", "row 4, column 4"),
    ("yes 4 4", "flood", "64 KiB"),
    ("yes ''", "flood", "64 KiB"),
    ("cat /dev/zero", "flood", "64 KiB"),
    ("turn; (setsid tail /dev/zero &); sleep 100", "memory", "64 MiB"),
]
HARMLESS = [
    "print('4 4\\n' * 10_000, 'é\\ud800'); print('x' * 10**5, file=sys.stderr)",
    "ctypes.CDLL(None).puts(b'4 4'); os.write(1, b'40\\n'); os.system('echo 40')",
    "assert sys.stdin.read() == ''; sys.stdout.close()",
    "move = game.legal_moves()[-1]; game.undo(); game.reset(); return str(move)",
    "os.fork() and os.wait()",
]


def python_bot(folder, body, start="", name="bot"):
    head = "import ctypes, os, sys\n"
    lines = "".join(f"    {line}\n" for line in body.splitlines())
    text = f"{head}{start}\ndef choose(game):\n{lines}    return game.legal_moves()[0]\n"
    return write(folder / f"{name}.py", text)


def shell_bot(folder, body, name="bot"):
    return write(folder / f"{name}.sh", SHELL + body)


def forfeits_of(bots, **options):
    """Play each bot once, check that it forfeits, and return the forfeits by name."""
    results = play(bots, against="random", games=1, **options)
    forfeits = {forfeit.bot: forfeit for forfeit in results.forfeits()}
    assert results["random"].wins == results["random"].games == len(forfeits)
    assert all(results[name].forfeits == 1 for name in forfeits)
    return forfeits


@pytest.fixture(scope="module", params=[True, False], ids=["confined", "unconfined"])
def forfeits(tmp_path_factory, request):
    folder = tmp_path_factory.mktemp("faults")
    for number, (body, _, _) in enumerate(PYTHON_FAULTS):
        python_bot(folder, body, name=number)
    for number, (body, _, _) in enumerate(PROGRAM_FAULTS, len(PYTHON_FAULTS)):
        shell_bot(folder, body, name=number)
    write(folder / "unrunnable", "#!/bin/sh\r\n")
    return forfeits_of(folder, memory=MEMORY, confine=request.param)


@pytest.mark.parametrize(("number", "fault"), list(enumerate(PYTHON_FAULTS + PROGRAM_FAULTS)))
def test_the_reason_is_exact(forfeits, number, fault):
    _, reason, words = fault
    forfeit = forfeits[str(number)]
    assert forfeit.reason == reason
    assert forfeit.game.tags["Termination"] == f"forfeit: {reason}"
    assert words in str(forfeit)
    assert len(str(forfeit)) < 20_000


def test_a_program_that_cannot_be_run(forfeits):
    assert forfeits["unrunnable"].reason == "crash"
    assert "line ends" in forfeits["unrunnable"].output
    assert "Cannot run unrunnable" in forfeits["unrunnable"].message


def test_two_bots_that_cannot_start_both_lose(tmp_path):
    bots = python_bot(tmp_path, "", "import torch_", "a"), shell_bot(tmp_path, "./missing", "b")
    results = play(bots)
    for row in results:
        assert (row.games, row.losses, row.forfeits, row.score, row.elo) == (2, 2, 2, 0, 0)
    assert results.is_complete
    assert sorted(forfeit.bot for forfeit in results.forfeits()) == ["a", "a", "b", "b"]
    assert "No module named 'torch_'" in str(results)
    assert "./missing: " in str(results)


def test_a_bot_that_can_move_beats_one_that_cannot(tmp_path):
    results = play([python_bot(tmp_path, "", name="a"), python_bot(tmp_path, "1 / 0", name="b")])
    assert (results["a"].wins, results["a"].forfeits, results["b"].forfeits) == (2, 0, 2)


def test_a_bot_is_not_charged_for_its_opponents_memory(tmp_path):
    large = write(tmp_path / "a/bot.py", "open('table.bin')\n" + FIRST)
    with large.with_name("table.bin").open("wb") as file:
        file.truncate(MEMORY)
    small = write(tmp_path / "b/bot.py", FIRST)
    assert_clean(play([large, small], games=1, memory=MEMORY, rules="first-board"))


def test_a_program_that_is_silent_at_first_is_told_to_flush(tmp_path):
    shell_bot(tmp_path, "while read -r line; do :; done")
    (forfeit,) = forfeits_of(tmp_path, time=0.1).values()
    assert forfeit.reason == "timeout"
    assert forfeit.message.endswith("it must also flush its output.")


def test_a_python_bot_that_hangs_is_shown_where(tmp_path):
    for name, loop in {"quiet": "pass", "loud": "print('4 4')"}.items():
        python_bot(tmp_path, f"while len(game.moves) > 5: {loop}", name=name)
    for name, forfeit in forfeits_of(tmp_path, time=0.2).items():
        assert (forfeit.reason, forfeit.message) == ("timeout", "It did not move within 0.2 s.")
        assert forfeit.output.endswith(f'File "{name}.py", line 4 in choose')


def test_a_timeout_is_never_bad_output(tmp_path):
    hangs = ["sleep 100", "printf 4; sleep 100", "exec sleep 100 >&-", "yes >&2"]
    for number, hang in enumerate(hangs):
        shell_bot(tmp_path, f'turn; echo "$move"; turn; {hang}', name=number)
    assert [fault.reason for fault in forfeits_of(tmp_path, time=0.1).values()] == ["timeout"] * 4


def test_starting_has_a_limit_of_its_own(tmp_path):
    bots = python_bot(tmp_path, "", "while True: pass"), shell_bot(tmp_path, "sleep 100")
    for forfeit in forfeits_of(bots, startup=0.1).values():
        assert (forfeit.reason, forfeit.message) == ("timeout", "It did not start within 0.1 s.")


@pytest.mark.slow
def test_starting_is_not_charged_to_the_first_move(tmp_path):
    python = write(tmp_path / "a.py", "import time\ntime.sleep(3)\n" + FIRST)
    program = shell_bot(tmp_path, 'sleep 3; while turn; do echo "$move"; done')
    assert_clean(play([python, program], against="random", games=1, time=1, jobs=2))


def test_what_a_bot_may_do(tmp_path):
    for number, body in enumerate(HARMLESS):
        python_bot(tmp_path, body, name=number)
    body = 'while turn; do head -c 200000 /dev/zero >&2; printf "\\n %s\\r\\n\\n" "$move"; done'
    shell_bot(tmp_path, body)
    results = play(tmp_path, against="random", games=1, rules="first-board")
    assert results["random"].games == len(HARMLESS) + 1
    assert_clean(results)


def test_numpy_fits_in_a_small_limit(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "64")
    start = "import numpy\nnumpy.ones((200, 200)) @ numpy.ones((200, 200))"
    bot = python_bot(tmp_path, "assert len(os.listdir('/proc/self/task')) == 1", start)
    assert_clean(play([bot, "random"], games=1, memory=2 * MEMORY))


def test_nothing_is_carried_from_game_to_game(tmp_path):
    start = """import uttt
assert not hasattr(uttt, "seen") and not os.path.exists("notes") and "SEEN" not in os.environ
uttt.seen = os.environ["SEEN"] = "yes"
open("notes", "w").close()
"""
    bot = python_bot(tmp_path, "assert game.turn == 'X'", start)
    results = play([bot, "random"], games=4, jobs=1)
    assert [forfeit.game.tags["O"] for forfeit in results.forfeits()] == ["bot", "bot"]


def escaping_bot(tmp_path, then):
    """Make a bot with a child and an orphan in sessions of their own, which lists all involved."""
    start = f"""import subprocess, time
child = subprocess.Popen(["sleep", "600"], start_new_session=True)
orphan = subprocess.check_output("setsid sleep 600 >/dev/null & echo $!", shell=True, text=True)
keeper = open(f"/proc/{{os.getppid()}}/stat").read().rpartition(")")[2].split()[1]
with open("list", "w") as file:
    print(os.getcwd(), os.getppid(), keeper, os.getpid(), child.pid, orphan, file=file)
os.symlink(open("list").read(), {str(tmp_path / "involved")!r})
"""
    return python_bot(tmp_path, then, start)


def involved(tmp_path):
    wait_until((tmp_path / "involved").is_symlink)
    folder, *pids = os.readlink(tmp_path / "involved").split()
    return folder, list(map(int, pids))


def test_no_process_outlives_a_run(tmp_path):
    assert_clean(play([escaping_bot(tmp_path, ""), "random"], games=1, confine=False))
    folder, pids = involved(tmp_path)
    assert not any(map(is_alive, pids))
    assert not os.path.exists(folder)


@pytest.mark.parametrize(
    ("victim", "number"),
    [("runner", signal.SIGINT), ("runner", signal.SIGKILL), ("referee", signal.SIGKILL)],
)
def test_no_process_outlives_a_signal(tmp_path, victim, number):
    bot = escaping_bot(tmp_path, "time.sleep(600)")
    with started(bot, "random", "--games", 1, "--no-confine", "--out", tmp_path / "out") as runner:
        folder, pids = involved(tmp_path)
        assert all(map(is_alive, pids))
        os.kill(-runner.pid if victim == "runner" else pids[0], number)
        _, errors = runner.communicate(timeout=60)
    wait_until(lambda: not any(map(is_alive, pids)))
    assert not os.path.exists(folder)
    assert "Traceback" not in errors
    assert (tmp_path / "out/games.uttt").read_text() == ""
    if victim == "referee":
        assert runner.returncode == 1
        assert "the referee of" in errors


@pytest.mark.skipif(sys.platform != "linux", reason="bubblewrap is Linux's")
def test_no_confined_process_outlives_a_kill(tmp_path):
    bot = shell_bot(tmp_path, "setsid sleep 600 & sleep 600")
    with started(bot, "random", "--games", 1, "--out", tmp_path / "out") as runner:
        below = psutil.Process(runner.pid).children

        def sleepers():  # process_iter passes over a process that ends while it is looked at
            named = {it.pid for it in psutil.process_iter(["name"]) if it.info["name"] == "sleep"}
            return named & {child.pid for child in below(recursive=True)}

        wait_until(lambda: len(sleepers()) == 2)
        pids = [child.pid for child in below(recursive=True)]
    wait_until(lambda: not any(map(is_alive, pids)))


@pytest.mark.slow
def test_a_built_in_is_stopped_in_mid_thought(tmp_path):
    bot = escaping_bot(tmp_path, "").rename(tmp_path / "a.py")  # first by name, so X
    options = ["--games", 1, "--opening", 0, "--no-confine", "--out", tmp_path / "out"]
    with started(bot, "alpha-beta:40", *options) as runner:
        _, pids = involved(tmp_path)
        wait_until(lambda: state(pids[2]) == "T")  # the bot has moved
        runner.kill()
        runner.communicate(timeout=60)
    wait_until(lambda: not any(map(is_alive, pids)))
