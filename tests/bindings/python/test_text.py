import io
import os
import pickle
import signal
import stat
import subprocess
import sys
from pathlib import Path

import pytest

import uttt

DATA = Path(__file__).parents[2] / "data"
SAVED = DATA / "saved"
RECORD = '[X "Zoë – ½"]\n\n1. C/C C/NW {café} *\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end_gives_the_same_game(encoding, line_end, tmp_path):
    path = tmp_path / "game"
    path.write_bytes(RECORD.replace("\n", line_end).encode(encoding))
    game = uttt.load(path)
    assert (game.tags["X"], game.comments()) == ("Zoë – ½", ["café"])
    assert game == uttt.loads(RECORD) == uttt.loads(path.read_bytes()) == next(uttt.load_all(path))


@pytest.mark.parametrize(("name", "encoding"), [("Zoë", "cp1252"), ("Жанна", "cp1251")])
def test_another_encoding_must_be_named(name, encoding):
    text = f'[X "{name}"] C/C'.encode(encoding)
    with pytest.raises(uttt.ParseError, match="encoding=") as caught:
        uttt.loads(text)
    assert caught.value.reason == "encoding"
    assert uttt.loads(text, encoding=encoding).tags["X"] == name


def test_a_str_is_never_taken_for_another_encoding():
    assert uttt.loads('[X "Ã©"]').tags["X"] == "Ã©"
    with pytest.raises(uttt.ParseError) as caught:
        uttt.loads('[X "\udceb"]')
    assert (caught.value.reason, caught.value.column) == ("encoding", 5)


def test_rules_are_for_texts_that_name_none():
    assert uttt.loads("C/C", rules="first-board").rules == "first-board"
    assert uttt.loads('[Rules "standard"]', rules="first-board").rules == "standard"
    assert uttt.loads("4 4", "codingame").rules == "most-boards"
    assert uttt.loads("4 4", "codingame", "standard").rules == "standard"


def test_a_refusal_names_file_line_column_and_move():
    path = DATA / "refused" / "line2-wrong-board.txt"
    with pytest.raises(uttt.ParseError) as caught:
        uttt.load(path)
    error = caught.value
    assert (error.line, error.column, error.move_number, error.reason) == (2, 4, 3, "wrong-board")
    assert (error.cause, error.game_so_far) == ("reading.illegal-move", uttt.loads("C/C C/NW"))
    assert str(error) == (
        f"{path}:2:4: Move 2 (NE/SE) is illegal. "
        "O's last mark was in a top left cell, so X must play in the top left board."
    )


def test_load_all_goes_on_after_a_bad_record():
    text = b"C/C *\n\nC/C C/C *\n\nC/C C/N *\n"
    games = uttt.load_all(io.BytesIO(text))
    assert len(next(games).moves) == 1
    with pytest.raises(uttt.ParseError) as caught:
        next(games)
    assert (caught.value.record, caught.value.line) == (2, 3)
    assert [len(game.moves) for game in games] == [2]
    assert list(games) == []

    errors = []
    assert len(list(uttt.load_all(io.BytesIO(text), on_error=errors.append))) == 2
    assert [error.record for error in errors] == [2]


def test_a_files_own_failure_comes_through():
    class Failing(io.BytesIO):
        def read(self, size):
            if size:
                next(games)
            return b""

    games = uttt.load_all(Failing())
    with pytest.raises(RuntimeError, match="already reading"):
        next(games)
    with pytest.raises(FileNotFoundError):
        uttt.load_all(DATA / "no such file")
    with pytest.raises(TypeError, match="binary"):
        uttt.load(io.StringIO("C/C"))


@pytest.mark.skipif(sys.platform == "win32", reason="needs /dev/zero")
def test_an_endless_file_is_refused():
    with pytest.raises(uttt.ParseError, match="1 MiB"):
        uttt.load("/dev/zero")


def test_saved_samples_of_version_1_still_open():
    games = list(uttt.load_all(SAVED / "records-1.uttt"))
    assert [game.rules for game in games] == [*list(uttt.Rules)[:5], "open-boards"]
    last = games[-1]
    assert dict(last.tags) == {"X": 'Zoë "Z" \\ 李', "Termination": "resignation\non time"}
    assert (last.comments(0), last.comments()) == (["a {set-up} start"], ["one", "two"])
    assert last.declared_result == "O"

    positions = uttt.load_all(SAVED / "positions-1.txt")
    codes = uttt.load_all(SAVED / "codes-1.txt")
    for game, position, code in zip(games, positions, codes, strict=True):
        assert game.same_position(position)
        assert game.same_position(code)
        assert (game.moves, game.first) == (code.moves, code.first)

    pickled = pickle.loads((SAVED / "games-1.pickle").read_bytes())
    assert pickled == {"games": games, "move": 30, "rules": "most-boards", "player": "O"}


def test_a_pickle_holds_a_record_and_names_nothing_private():
    data = pickle.dumps([uttt.loads("C/C"), uttt.Move(0), uttt.Rules.STANDARD])
    assert b'[Format "uttt 1"]' in data
    assert b"uttt._" not in data


@pytest.mark.skipif(sys.platform == "win32", reason="needs Unix's links and modes")
def test_saving_keeps_links_and_permissions(tmp_path):
    real, link = tmp_path / "real.uttt", tmp_path / "link.uttt"
    link.symlink_to(real.name)
    uttt.Game().save(link)
    real.chmod(0o640)
    uttt.loads("C/C").save(link, "code")
    assert real.read_text() == uttt.loads("C/C").dumps("code") + "\n"
    assert (link.is_symlink(), stat.S_IMODE(real.stat().st_mode)) == (True, 0o640)
    assert sorted(os.listdir(tmp_path)) == ["link.uttt", "real.uttt"]
    with pytest.raises(FileNotFoundError, match="nowhere"):
        uttt.Game().save(tmp_path / "nowhere" / "game")
    with pytest.raises(IsADirectoryError):
        uttt.Game().save(tmp_path)


@pytest.mark.parametrize("is_killed", [False, True])
def test_a_full_disk_or_a_kill_leaves_the_old_file_whole(is_killed, tmp_path):
    path = tmp_path / "game.uttt"
    path.write_text("C/C\n")
    resource = pytest.importorskip("resource", reason="needs Unix's limits")
    # Past the size limit a write fails, as on a full disk, or by default the process is killed.
    script = f"""
import resource, signal, uttt
game = uttt.Game()
game.add_comment("long" * 1000)
signal.signal(signal.SIGXFSZ, signal.{"SIG_DFL" if is_killed else "SIG_IGN"})
resource.setrlimit({resource.RLIMIT_CORE}, (0, 0))
resource.setrlimit({resource.RLIMIT_FSIZE}, (100, 100))
game.save({str(path)!r})
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert path.read_text() == "C/C\n"
    if is_killed:
        assert done.returncode == -signal.SIGXFSZ
    else:
        assert "File too large" in done.stderr
        assert os.listdir(tmp_path) == ["game.uttt"]


def test_pickles_of_release_1_1_still_open():
    saved = pickle.loads((SAVED / "objects-1.1.pickle").read_bytes())
    assert b"uttt._" not in pickle.dumps(saved)
    assert (saved["game"], saved["game"].language) == (uttt.loads("C/NW NW/C C/NE NE/C"), "es")
    assert saved["position"] == saved["game"].position
    assert saved["tree"] == uttt.Tree.loads("1. C/C C/NW (1... C/N! {quiet} 2. N/C) 2. NW/SE")
    assert (saved["node"], saved["node"].mark) == (saved["tree"].current, "!")
    assert saved["language"].say("status.must-play", player="X", board="canol") == "X: canol."
    assert (saved["puzzle"].kind, saved["puzzle"].move) == ("win-board", uttt.Move("C/N"))
    assert saved["swiss"].dumps() == uttt.Swiss.load(SAVED / "swiss-1.json").dumps()


def test_pickles_of_version_1_still_open():
    saved = pickle.loads((SAVED / "objects-1.pickle").read_bytes())
    assert [str(game.last_move) for game in saved["batch"]] == ["C/NW", "None"]
    assert saved["batch"].rules == "open-boards"
    assert repr(saved["engine"]) == "Engine(level=3, seed=7, threads=2)"
    assert repr(saved["baseline"]) == "Engine(strategy='alpha-beta', depth=2, seed=0)"
    assert saved["puzzle"].game.dumps("code") == saved["code of the puzzle"]
    assert saved["analysis"].scores[saved["analysis"].move] == saved["analysis"].score == 1
    assert (saved["solution"].result, saved["tally"]) == ("X", (1, 2, 3))
    assert saved["review"].verdicts[-1].themes >= saved["description"].themes == {"wins-board"}
    assert saved["hint"].idea == "wins-board"
