"""What only Windows could get wrong. tools/checks/windows-python.sh runs this."""

import os
import subprocess
import sys

import pytest

import uttt

RECORD = '[X "Zoë"]\n[O "Łukasz"]\n\nC/C C/NW *\n'

# Runs a command in this process's console, and then prints what the screen holds.
SCREEN = """
import ctypes, msvcrt, os, subprocess, sys
console = os.open("CONOUT$", os.O_RDWR)
subprocess.run(sys.argv[1:], stdout=console, stderr=console)
handle = ctypes.c_void_p(msvcrt.get_osfhandle(console))
text, count = ctypes.create_unicode_buffer(8000), ctypes.c_ulong()
ctypes.windll.kernel32.ReadConsoleOutputCharacterW(handle, text, 7999, 0, ctypes.byref(count))
sys.stdout.buffer.write(text.value.encode())
"""


def screen_after(*command):
    screen = subprocess.check_output(
        [sys.executable, "-c", SCREEN, *command], creationflags=subprocess.CREATE_NO_WINDOW
    )
    return screen.decode()


@pytest.fixture
def saved(tmp_path):
    (tmp_path / "Müller").mkdir()
    path = tmp_path / "Müller" / "Zoë 棋.uttt"
    uttt.loads(RECORD).save(path)
    return path


def test_a_name_is_saved_as_it_is_spelled(saved):
    assert os.listdir(saved.parent) == ["Zoë 棋.uttt"]
    assert uttt.load(saved) == uttt.loads(RECORD)


def test_a_failed_save_names_the_file_and_keeps_it(saved):
    with open(saved, "rb"), pytest.raises(PermissionError, match="Zoë"):
        uttt.Game().save(saved)
    assert os.listdir(saved.parent) == [saved.name]
    assert uttt.load(saved) == uttt.loads(RECORD)


def test_the_console_shows_the_board_and_no_colour_codes(saved):
    screen = screen_after("uttt", "show", saved)
    for line in uttt.loads(RECORD).to_text(unicode=True).splitlines():
        assert line.strip() in screen


def test_the_console_shows_accented_names(saved):
    screen = screen_after("uttt", "convert", saved, "--to", "record")
    assert "Zoë" in screen
    assert "Łukasz" in screen


def test_what_goes_to_a_file_or_a_pipe_is_utf8(saved):
    assert "Łukasz" in subprocess.check_output(["uttt", "show", saved], encoding="utf-8")
