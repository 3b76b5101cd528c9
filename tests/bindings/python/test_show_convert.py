import os
import subprocess
import sys
from pathlib import Path

import pytest

import uttt

DATA = Path(__file__).parents[2] / "data"
HOSTILE = '[X "\x1b]0;owned\x07\x9b2J\\nfake"] C/C'


def run(*arguments, text="", **environment):
    return subprocess.run(
        ["uttt", *map(str, arguments)],
        input=text,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | environment,
    )


def on_terminal(*arguments, **environment):
    ours, theirs = pytest.importorskip("pty", reason="needs a Unix terminal").openpty()
    env = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | environment
    subprocess.run(["uttt", *map(str, arguments)], stdout=theirs, env=env, check=True)
    os.write(theirs, b"THE END")
    output = b""
    while not output.endswith(b"THE END"):
        output += os.read(ours, 1 << 16)
    os.close(ours)
    os.close(theirs)
    return output.decode()


def test_show_prints_a_board_that_reads_back():
    done = run("show", DATA / "same" / "notepad-utf16.txt")
    assert done.returncode == 0
    assert "X: Zoë" in done.stdout
    assert "X must play in the centre board." in done.stdout
    assert uttt.loads(done.stdout).same_position(uttt.loads("C/C C/NW NW/SE SE/C"))


def test_a_tag_cannot_command_the_terminal(tmp_path):
    path = tmp_path / "game"
    path.write_text(HOSTILE, encoding="utf-8")
    for output in (
        run("show", path).stdout,
        on_terminal("show", path, NO_COLOR="1"),
        on_terminal("convert", path, "--to", "record"),
    ):
        assert "owned" in output
        assert not set(output) & set("\x1b\x07\x9b")
        assert "\nfake" not in output
    assert "\x1b[1;34mX" in on_terminal("show", path)


def test_convert_loses_nothing_whatever_the_locale():
    text = HOSTILE + ' {日本} *\n[O "Zoë"]'
    done = run("convert", "-", "--to", "record", text=text, PYTHONIOENCODING="ascii")
    first, second = done.stdout.split("*\n\n")
    assert uttt.loads(first + "*") == uttt.loads(HOSTILE + " {日本}")
    assert uttt.loads(second).tags["O"] == "Zoë"


def test_convert_names_a_foreign_format():
    done = run("convert", "-", "--from", "codingame", "--to", "position", text="4 4\n")
    assert done.stdout.endswith(" O C most-boards\n")


def test_a_bad_record_is_reported_and_the_rest_converted():
    done = run("convert", "-", "--to", "openspiel", text="C/C *\n\nC/C C/C *\n\nNW/N *")
    assert (done.returncode, done.stdout) == (1, "4, 4\n0, 1\n")
    assert done.stderr.startswith("-:3:5: Move 2 (C/C) is illegal.")


@pytest.mark.parametrize(
    ("arguments", "text", "status", "message"),
    [
        (["show", "missing.uttt"], "", 1, "missing.uttt: No such file"),
        (["show", "-"], "", 1, "-:1:1: There is no game here"),
        (["show", "-"], "55 51", 1, '-:1:1: "55" is ambiguous'),
        (["convert", "-", "--to", "openspiel"], '[First "O"] C/C', 1, "cannot hold"),
        (["convert", "-", "--to", "codingame"], "C/C *\n\nC/C", 1, "only one game"),
        (["convert", "-", "--to", "auto"], "", 2, "invalid choice"),
        (["tournament", "random", "mcts", "--games", "0", "--out", "x"], "", 2, "--games"),
        (["show", "-", "--record", "3"], "C/C *\n\nC/N", 1, "no game 3: it holds 2"),
        (["show", "-", "--record", "2"], "C/C *\n\nC/C C/C *\n\nC/N", 1, "-:3:5: Move 2"),
        (["review", "-"], "C/C *\n\nC/N", 1, "--record N picks one"),
        ([], "", 2, "usage:"),
    ],
)
def test_failures_are_plain(arguments, text, status, message):
    done = run(*arguments, text=text)
    assert done.returncode == status
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_one_record_is_picked_whatever_is_wrong_with_the_others():
    text = "C/C C/C *\n\nC/N *\n\nnonsense"
    done = run("convert", "-", "--record", 2, "--to", "record", text=text)
    assert (done.stdout, done.stderr) == (uttt.loads("C/N").dumps(), "")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a Unix shell")
def test_a_closed_pipe_is_quiet():
    command = "uttt show - | head -n 1"
    done = subprocess.run(command, shell=True, input=b"C/C *\n\n" * 5000, capture_output=True)
    assert (done.stderr, done.stdout[:2]) == (b"", b"+-")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a Unix shell")
def test_closed_standard_input_is_an_error():
    done = subprocess.run("uttt show - <&-", shell=True, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "uttt: standard input is closed\n")
