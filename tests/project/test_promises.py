"""The public names are those of the snapshots, and the snapshots would show a break."""

import runpy
import subprocess
import sys

import pytest

import uttt
from uttt._commands import show


@pytest.fixture(scope="module")
def snapshot(root):
    return runpy.run_path(root / "tools/interface/snapshot.py")


def test_the_interface_is_as_promised(root):
    script = root / "tools/interface/snapshot.py"
    done = subprocess.run([sys.executable, script], capture_output=True, text=True)
    assert (done.stdout, done.stderr, done.returncode) == ("", "", 0)


@pytest.mark.parametrize(
    ("changed", "report"),
    [
        (lambda self, format="record", *, indent=0: None, []),
        (lambda self, form="record": None, ["lost: uttt.Game.dumps() #1 format = 'record'"]),
        (lambda self, format="code": None, ["lost: uttt.Game.dumps() #1 format = 'record'"]),
        (
            lambda self, format="record", *, indent: None,
            ["demanded: uttt.Game.dumps() indent (required)"],
        ),
    ],
)
def test_a_changed_signature_is_judged(snapshot, monkeypatch, changed, report):
    promised = set(snapshot["python"]())
    monkeypatch.setattr(uttt.Game, "dumps", changed)
    assert snapshot["breaks"](promised, set(snapshot["python"]())) == report


def test_a_changed_flag_is_judged(snapshot, monkeypatch):
    def configure(parser):
        parser.add_argument("file", metavar="FILE")
        parser.add_argument("--style", required=True)

    promised = set(snapshot["command"]())
    monkeypatch.setattr(show, "configure", configure)
    report = snapshot["breaks"](promised, set(snapshot["command"]()))
    assert "lost: uttt show: --from VALUE" in report
    assert "demanded: uttt show: --style VALUE (required)" in report
