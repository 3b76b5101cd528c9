"""A class's progress, from Python and the command. The C tests check causes and sums."""

import json
import pickle
import random
import re
import subprocess
import sys

import pytest

import uttt
from uttt import coach, printables

NAMES = ["Ann", "<Ben> & Co", "María del Carmen Fernández García"]


def some_game(seed):
    chance, game = random.Random(seed), uttt.Game()
    while not game.is_over:
        game.play(chance.choice(game.legal_moves()))
    game.tags.update(X=NAMES[seed % 3], O=NAMES[(seed + 1) % 3])
    return game


@pytest.fixture(scope="module")
def games():
    return [some_game(seed) for seed in range(6)]


@pytest.fixture(scope="module")
def report(games):
    return coach.progress(games, nodes=400)


def test_a_players_causes_are_those_of_their_verdicts(games, report):
    own = [(game, side) for game in games for side in "XO" if game.tags[side] == "Ann"]
    verdicts = [
        verdict
        for game, side in own
        for verdict in coach.review(game, nodes=400).verdicts
        if verdict.player == side
    ]
    causes = [verdict.cause for verdict in verdicts if verdict.cause]
    ann = report["Ann"]
    assert list(report) == NAMES
    assert ann.causes == {cause: causes.count(cause) for cause in causes}
    assert list(ann.causes.values()) == sorted(ann.causes.values(), reverse=True)
    assert (ann.games, ann.moves, ann.errors) == (4, len(verdicts), len(causes))
    assert ann.wins == sum(game.winner == side for game, side in own)
    assert [(part.game, part.side) for part in ann.history] == own
    assert ann.main_cause == next(cause for cause in ann.causes if cause != "deep")
    assert all((it.cause is None) == (it.grade in ("forced", "best", "good")) for it in verdicts)


def test_each_visible_mistake_is_a_puzzle_that_refuses_the_move_played(report):
    puzzles = report["Ann"].puzzles
    courses = [part.game.moves for part in report["Ann"].history]
    assert len(puzzles) > 5
    for puzzle in puzzles:
        ply = len(puzzle.game.moves)
        played = next(moves[ply] for moves in courses if moves[:ply] == puzzle.game.moves)
        assert puzzle.is_right_square(puzzle.move)
        assert not puzzle.is_right_square(played)
        assert str(played) in puzzle.question
        assert puzzle.explain(played)
        assert puzzle.after(puzzle.move) is None
    assert any(sum(map(puzzle.is_right_square, range(81))) > 1 for puzzle in puzzles)
    assert pickle.loads(pickle.dumps(puzzles[0])) == puzzles[0]
    assert len(printables.puzzles(own=puzzles[:6]).pages) == 2


def test_threads_change_nothing_and_progress_is_shown(games, report):
    shares = []
    alone = coach.progress(iter(games), nodes=400, threads=1, progress=shares.append)
    assert alone == report == pickle.loads(pickle.dumps(report))
    assert shares == [(index + 1) / 6 for index in range(6)]


def test_games_without_names_or_moves_count():
    forfeited = uttt.Game()
    forfeited.declare_result("O")
    report = coach.progress([forfeited, uttt.loads("C/C")], nodes=10)
    assert (report["O"].wins, report["X"].losses, report["X"].games) == (1, 1, 2)
    assert (report["O"].main_cause, report["O"].puzzles) == (None, [])
    forfeited.tags["OType"] = "program"
    assert list(coach.progress([forfeited])) == ["X"]
    assert not coach.progress([])
    with pytest.raises(TypeError):
        coach.progress(["C/C"])
    with pytest.raises(uttt.IllegalMoveError, match="centre board"):
        coach.retry_puzzle(uttt.loads("C/C"), "N/N", "C/N")


@pytest.mark.parametrize("language", uttt.LANGUAGES)
def test_the_sheets_hold_whole_names_as_text(report, language):
    with pytest.raises(ValueError, match="no player 'Nobody'"):
        printables.report(report, "Nobody")
    class_page, *sheets = printables.report(report, language=language).pages
    assert len(sheets) == 3
    assert "<Ben>" not in class_page + sheets[1]
    for page in class_page, sheets[2]:
        assert NAMES[2] in " ".join(re.findall(r">([^<]+)</text>", page))


def test_a_review_is_plain_data(games):
    review = coach.review(games[0], nodes=400)
    data = json.loads(json.dumps(review.to_dict()))
    assert data == review.to_dict()
    assert uttt.Game.from_dict(data["game"]) == games[0]
    turn = data["verdicts"][data["turning_point"] - 1]
    assert (turn["move"], turn["cause"]) == (review.turning_point.move, review.turning_point.cause)


def run_report(*arguments):
    command = [sys.executable, "-m", "uttt", "report", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_the_command_orders_games_by_date_and_refuses_a_bad_one(tmp_path):
    late, early, out = tmp_path / "a.uttt", tmp_path / "b.uttt", tmp_path / "report.html"
    late.write_text('[X "Late"] [O "<Ben>"] [Date "2026-11-02"] C/C C/N\n', "utf-8")
    early.write_text('[X "Early"] [O "<Ben>"] [Date "2026.09.30"] C/C C/S\n', "utf-8")
    done = run_report(late, early, "-o", out, "--language", "de")
    page = out.read_text("utf-8")
    assert done.returncode == 0
    assert re.findall(r"\d", done.stdout) == ["2", "3"]
    assert re.findall("<bdi>(.*?)</bdi>", page) == ["Early", "&lt;Ben&gt;", "Late"]
    assert page.count("<section") == 4
    assert '<html lang="de">' in page

    late.write_text("C/C N/N\n", "utf-8")
    failed = run_report(late, early, "-o", out)
    assert failed.returncode == 1
    assert "a.uttt" in failed.stderr
    assert out.read_text("utf-8") == page


def test_a_long_name_or_title_is_whole_on_a_certificate_and_a_key():
    long = "María del Carmen Fernández García de los Santos Ortega y Gasset, de cuarto B"
    for sheet in printables.certificate(long), printables.puzzles(1, title=long, language="de"):
        assert long in " ".join(re.findall(r">([^<]+)</text>", sheet.pages[-1]))
