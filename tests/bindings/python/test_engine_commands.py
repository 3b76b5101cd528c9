"""uttt play, uttt bot, uttt book, and the bot in C."""

from __future__ import annotations

import os
import random
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import uttt

UTTT = [sys.executable, "-m", "uttt"]
TOP = Path(__file__).parents[3]


def run(*words, typed="", **environment):
    return subprocess.run(
        [*UTTT, *map(str, words)],
        input=typed,
        capture_output=True,
        text=True,
        errors="surrogateescape",
        env={**os.environ, **environment},
        check=False,
    )


def last_game(done):
    assert (done.returncode, done.stderr) == (0, "")
    return uttt.loads(done.stdout.split()[-1])


def test_play_reaches_the_end_of_a_game():
    every_move = "".join(f"{uttt.Move(move)}\n" for move in range(81))
    done = run("play", "--level", 3, "--seed", 1, "--rules", "first-board", typed=every_move * 20)
    game = last_game(done)
    assert (game.rules, game.winner) == ("first-board", "O")
    assert game.status in done.stdout


def test_play_explains_bad_input_and_goes_on():
    done = run("play", "--level", 1, typed="undo\n55\n\udcff\x1b[2J\nC/C\nC/C\nhint\nundo\nN/N\n")
    assert last_game(done).moves[::2] == [uttt.Move("N/N")]
    assert "no move to take back" in done.stdout
    assert "already" in done.stdout
    assert "Try " in done.stdout
    assert "\x1b" not in done.stdout


def test_play_goes_on_from_a_file_and_saves_over_no_other(tmp_path):
    mine, other = tmp_path / "mine.txt", tmp_path / "other.txt"
    mine.write_text("C/NW")
    other.write_text("homework")
    done = run("play", "--level", 2, mine, typed=f"se\nsave {other}\nsave {mine}\nquit\nC/C\n")
    assert uttt.load(mine).moves == last_game(done).moves
    assert list(map(str, uttt.load(mine).moves))[:-1] == ["C/NW", "NW/SE"]
    assert other.read_text() == "homework"


def test_play_keeps_the_heading_and_notes_of_its_file(tmp_path):
    prose = "Friday final\nRules: most boards\n# Zoë was late\n"
    path = tmp_path / "game.txt"
    path.write_text(prose + "C/NW {bold}\n# adjourned\n", "utf-8")
    done = run("play", "--level", 1, path, typed=f"se\nsave {path}\nsave {path}\nquit\n")
    game = uttt.load(path)
    assert (game.moves, game.rules) == (last_game(done).moves, "most-boards")
    assert path.read_text("utf-8") == f"{prose}# adjourned\n\n{game.dumps()}"
    assert "{bold}" in game.dumps()


def test_play_does_not_save_over_a_heading_that_it_cannot_keep(tmp_path):
    (path := tmp_path / "game.txt").write_text(text := "Zoë and Ben\nC/NW\n", "utf-16")
    assert "there already" in run("play", "--level", 1, path, typed=f"se\nsave {path}\n").stdout
    assert path.read_text("utf-16") == text


def test_play_goes_on_after_a_failed_save(tmp_path):
    done = run("play", "--level", 1, typed=f"save\nsave {tmp_path}/none/game\nC/C\nquit\n")
    assert "Say where to save" in done.stdout
    assert "The game was not saved: No such file" in done.stdout
    assert len(last_game(done).moves) == 2


def test_play_does_not_save_over_the_other_games_of_a_file(tmp_path):
    (path := tmp_path / "class.uttt").write_text("C/C *\n\nC/N *\n")
    assert "there already" in run("play", path, "--record", 2, typed=f"save {path}\n").stdout
    assert len(list(uttt.load_all(path))) == 2


def test_play_shows_an_ended_game_as_ended(tmp_path):
    (tmp_path / "lost.uttt").write_text('[Termination "time"] C/C C/N 0-1', "utf-8")
    done = run("play", str(tmp_path / "lost.uttt"), typed="N/N\n")
    assert "X ran out of time, so O wins." in done.stdout
    assert "X>" not in done.stdout
    assert last_game(done).termination == "time"


def test_play_lets_the_engine_open():
    assert len(last_game(run("play", "--level", 4, "--side", "o")).moves) == 1


@pytest.fixture(scope="module")
def c_bot(tmp_path_factory):
    if sys.platform == "win32":
        pytest.skip("needs cc and pkg-config")
    program = tmp_path_factory.mktemp("bot") / "engine_bot"
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", "libuttt"], text=True)
    source = TOP / "examples/bots/engine_bot.c"
    subprocess.run(["cc", source, *shlex.split(flags), "-o", program], check=True)
    return [program]


@pytest.fixture(params=["python", "c"])
def bot(request):
    return [*UTTT, "bot"] if request.param == "python" else request.getfixturevalue("c_bot")


@pytest.mark.parametrize(("side", "rules"), [("X", "most-boards"), ("O", "open-boards")])
def test_a_bot_follows_a_set_opening_and_beats_random_moves(bot, side, rules):
    game, chance = uttt.Game(rules), random.Random(1)
    # Its time is up before it starts, so it plays alike on any machine.
    environment = {**os.environ, "UTTT_RULES": rules, "UTTT_TIME": "1e-12", "UTTT_SEED": "1"}
    pipe = subprocess.PIPE
    with subprocess.Popen(bot, stdin=pipe, stdout=pipe, text=True, env=environment) as process:
        while not game.is_over:
            offer = chance.sample(game.legal_moves(), len(game.legal_moves()))
            move = offer[0]
            if game.turn == side:
                offer = offer[:1] if len(game.moves) < 4 else offer
                last = divmod(game.moves[-1], 9) if game.moves else (-1, -1)
                for numbers in [last, [len(offer)], *(divmod(each, 9) for each in offer)]:
                    print(*numbers, file=process.stdin, flush=True)
                row, column = map(int, process.stdout.readline().split())
                move = uttt.Move(row=row, column=column)
            assert move in offer
            game.play(move)
    assert (game.winner, process.returncode) == (side, 0)


BAD_TURNS = [
    ("four four\n", "-:1:1: Expected a row and a column"),
    ("9 0\n1\n0 0\n", "-:1:1: That square is not on the board"),
    ("4 4\n0\n", "-:2:1: There must be a move"),
    ("4 4\n2\n3 3\n", "-:3:1: The input ends"),
    ("4 4\n1\n0 0\n", "-:3:1: "),
    ("4 4\n1\n3 3\n8 8\n1\n6 6\n", "-:4:1: "),
]


@pytest.mark.parametrize(("typed", "complaint"), BAD_TURNS)
def test_bots_refuse_a_bad_turn(c_bot, typed, complaint):
    done = run("bot", typed=typed)
    assert done.returncode == 1
    assert done.stderr.startswith(complaint)
    done = subprocess.run(c_bot, input=typed, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert done.stderr.startswith("engine_bot: ")


def test_the_bot_keeps_to_a_narrowed_offer():
    done = run("bot", "--level", 5, typed="-1 -1\r\n\r\n2\r\n0 1\r\n1 0\r\n")
    assert done.stdout in ("0 1\n", "1 0\n")


def test_a_seed_fixes_the_bot():
    turn = "-1 -1\n81\n" + "".join(f"{move // 9} {move % 9}\n" for move in range(81))
    move = uttt.Engine(seed=3, strategy="random").best_move(uttt.Game())
    done = run("bot", "--strategy", "random", typed=turn, UTTT_SEED="3")
    assert done.stdout == f"{move.row} {move.column}\n"


@pytest.mark.parametrize("words", [["--level", 9], ["--time", 0], ["--time", "nan"]])
def test_bad_usage(words):
    assert run("bot", *words).returncode == 2


@pytest.mark.parametrize("moves", ["", "C/NW"])
def test_book_lists_each_move_by_its_score(moves):
    game = uttt.loads(f'[Rules "most-boards"] {moves}')
    output = run("book", *["-"] * bool(moves), "--rules", "most-boards", typed=moves).stdout
    lines = [line.split() for line in output.splitlines()]
    listed = [(uttt.Move(move), float(score)) for score, *names in lines for move in names]
    assert listed == list(uttt.opening_book(game).scores.items())


def test_book_says_what_it_lacks():
    other = run("book", "--rules", "shared-ties")
    assert other.returncode == 1
    assert "is for standard and most-boards, not shared-ties" in other.stderr
    late = run("book", "-", typed="N/N N/S S/S S/N N/W W/W W/N N/E E/E E/S")
    assert (late.returncode, late.stdout) == (1, "")
    assert "does not hold this position" in late.stderr
