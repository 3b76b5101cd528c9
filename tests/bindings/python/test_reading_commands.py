"""What the commands make of trees, damaged files and closed streams."""

import argparse
import io
import sys

import pytest

import uttt
from uttt._commands import build_parser, main

TREE = "1. C/C C/NW (1... C/N! {quiet} 2. N/C) 2. NW/SE"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Run a command on a file named "game", with some typed lines."""
    monkeypatch.chdir(tmp_path)

    def run(text, command, *flags, typed=""):
        (tmp_path / "game").write_bytes(text if isinstance(text, bytes) else text.encode())
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        return main([*command.split(), "game", *flags]), *capsys.readouterr()

    return run


def test_a_tree_is_shown_by_its_main_line_and_converted_whole(run):
    assert run(TREE, "show") == run("C/C C/NW NW/SE", "show")
    assert run(TREE, "convert", "--to", "record") == (0, uttt.Tree.loads(TREE).dumps(), "")
    assert run(TREE, "convert", "--to", "a1") == (0, "e5 d6 c7\n", "")
    assert run(TREE, "print game", "-o", "game.svg")[0] == 0


def test_a_review_is_written_as_a_record_that_keeps_the_variations(run):
    assert (
        run('[Rules "first-board"] N/S (C/C) S/N N/C C/N N/E', "review", "-o", "out.uttt")[0] == 0
    )
    tree = uttt.Tree.load("out.uttt")
    assert uttt.Move("C/C") in [node.move for node in tree.root.children]
    assert tree.end.mark.startswith("?")
    assert tree.end.parent.children[1].move == uttt.Move("N/N")


def test_show_draws_the_game_before_an_illegal_move(run):
    status, out, error = run("1. C/C C/NW\n2. top/centre", "show")
    assert (status, error.partition(" is illegal")[0]) == (1, "game:2:4: Move 2 (top/centre)")
    assert uttt.loads(out).same_position(uttt.loads("C/C C/NW"))


def test_a_warning_is_passed_on_for_the_game_that_is_used(run):
    text = '[Format "uttt 1"] C/C\n\n[X "Ann"] N/N'
    status, _, error = run(text, "convert", "--to", "code")
    assert (status, error.partition(" record")[0]) == (0, "game:1:22: warning: This")
    assert run(text, "show", "--record", "2")[2] == ""


def test_the_encoding_of_a_file_can_be_named(run):
    assert "# X: Иван" in run('[X "Иван"] C/C'.encode("cp1251"), "show", "--encoding", "cp1251")[1]


def test_save_understands_home_and_quotes_and_spares_a_tree(run, tmp_path, monkeypatch):
    (tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("USERPROFILE", str(tmp_path / "home"))
    out = run(TREE, "play", typed='save "~/my game.txt"\nsave game\n')[1]
    assert len(uttt.load(tmp_path / "home" / "my game.txt").moves) == 3
    assert "game is there already" in out


@pytest.mark.parametrize(
    ("stream", "command", "name"),
    [("stdin", "play", "input"), ("stdin", "show -", "input"), ("stdout", "play", "output")],
)
def test_a_closed_stream_is_reported_plainly(stream, command, name, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(sys, stream, None)
        assert main(command.split()) == 1
    assert capsys.readouterr().err == f"uttt: standard {name} is closed\n"


def test_play_says_nothing_but_messages_and_the_board(tmp_path, monkeypatch, capsys):
    ids = uttt.LANGUAGES[0].texts
    mute = uttt.Language("x-mute", {id: "§" for id in ids if not id.startswith("joint.")})
    typed = f"undo\nhelp\nnonsense\nC/C\nC/C\nsave\nsave {tmp_path}\nsave {tmp_path / 'a'}\n"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
    arguments = build_parser("play").parse_args(["play", "--level", "1", "--language", "EN"])
    arguments.run(argparse.Namespace(**{**vars(arguments), "language": mute}))
    lines = capsys.readouterr().out.splitlines()
    said = [line for line in lines if not line.startswith(("+", "|", "X> ", "X to move"))]
    assert set("".join(said)) == {"§", " "}
