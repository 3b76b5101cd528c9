"""The exam: its positions, its marks and its files."""

import csv
import os
import shutil
import signal
from pathlib import Path

import pytest
from tournament_support import (
    FIRST,
    LAST,
    ROOT,
    needs_posix,
    rows_of,
    run_command,
    sit,
    started,
    wait_until,
    write,
    write_all,
)

import uttt
from uttt.tournament import QuestionKind

PERFECT = "import uttt\ndef choose(game): return uttt.solve(game).move"
PERFECT_PROGRAM = """
import uttt
game = uttt.Game()
while True:
    row, column = map(int, input().split())
    offer = [map(int, input().split()) for _ in range(int(input()))]
    offer = [uttt.Move(row=row, column=column) for row, column in offer]
    if row >= 0:
        game.play(uttt.Move(row=row, column=column))
    game.play(move := offer[0] if len(offer) == 1 else uttt.solve(game).move)
    print(move.row, move.column)
"""


def after(game, move):
    game = game.copy()
    game.play(move)
    return game


def wins_within(game, moves):
    """Search without the solver: can the player to move force a win in so many moves?"""

    def is_won(position):
        if position.is_over or moves == 1:
            return position.winner == game.turn
        replies = (after(position, reply) for reply in position.legal_moves())
        return all(r.winner == game.turn or wins_within(r, moves - 1) for r in replies)

    return any(is_won(after(game, move)) for move in game.legal_moves())


@needs_posix
@pytest.mark.parametrize("rules", list(uttt.Rules))
def test_each_question_is_of_its_kind_and_has_all_its_right_moves(rules):
    questions = sit("random", rules=rules, questions=2).questions
    assert [question.kind for question in questions] == [k for k in QuestionKind for _ in range(2)]
    for question in questions:
        game = question.game
        results = {move: uttt.solve(after(game, move)).result for move in game.legal_moves()}
        wrong = [move for move, result in results.items() if result != question.result]
        assert question.result == uttt.solve(game).result != game.turn.opponent
        assert sorted([*wrong, *question.right_moves]) == game.legal_moves()
        assert len(wrong) >= len(question.right_moves)
        if question.kind.startswith("win-in"):
            depth = int(question.kind[-1])
            assert [wins_within(game, n) for n in range(1, depth + 1)].index(True) == depth - 1
        elif question.kind == "avoid-loss":
            assert all(wins_within(after(game, move), 1) for move in wrong)


@needs_posix
def test_the_seed_decides_the_positions():
    def positions(results):
        return [question.game.moves for question in results.questions]

    drawn = sit("random", seed=None)
    assert positions(sit("greedy", seed=drawn.seed)) == positions(drawn) != positions(sit("random"))


@needs_posix
def test_marks_and_files(tmp_path):
    files = {"perfect.py": PERFECT, "program.py": PERFECT_PROGRAM, "=<b>.py": FIRST, "x.py": "1/0"}
    out = tmp_path / "out"
    results = sit(write_all(tmp_path / "class", files), out)
    missed = [q.number for q in results.questions if q.game.legal_moves()[0] not in q.right_moves]
    marks = {"perfect": 5, "program": 5, "=<b>": 5 - len(missed), "x": 0}
    assert {row.name: row.score for row in results} == marks
    assert [mistake.question.number for mistake in results["=<b>"].mistakes] == missed != []
    assert "x forfeited 5 questions. The first: It raised ZeroDivisionError" in str(results)

    with (out / "scores.csv").open(newline="") as file:
        rows = {row["name"]: row for row in csv.DictReader(file)}
    assert (rows["'=<b>"]["score"], rows["perfect"]["avoid_loss"]) == (str(marks["=<b>"]), "1")
    boards = [game for game in uttt.load_all(out / "mistakes.uttt") if "Played" in game.tags]
    assert [game.tags["Played"] for game in boards] == [str(g.legal_moves()[0]) for g in boards]
    report = (out / "report.html").read_text(encoding="utf-8")
    assert report.count("<figure>") == len(boards) == len(missed)
    assert "=<b>" not in report + results._repr_html_()


def test_the_command(tmp_path):
    bot, out = write(tmp_path / "wrapper.py", PERFECT), tmp_path / "out"
    status, text, _ = run_command(bot, "--questions", 1, "--no-engine", "-o", out, command="exam")
    assert status == 0
    assert "wrapper forfeited 5 questions. The first: It called libuttt's solver" in text
    assert [row.name for row in sit("random", out, no_engine=True)] == ["random", "wrapper"]


def test_other_results_are_not_overwritten(tmp_path):
    for name in "report.html", "tournament.json":
        write(tmp_path / name, "mine")
        with pytest.raises(ValueError, match="use a new folder"):
            sit("random", tmp_path)
    assert (tmp_path / "report.html").read_text() == "mine"


def published(folder):
    return [(folder / name).read_bytes() for name in ("scores.csv", "mistakes.uttt", "report.html")]


@needs_posix
def test_a_late_entry_joins_and_no_mark_is_lost(tmp_path):
    folder, out = tmp_path / "class", tmp_path / "out"
    sit(write_all(folder, {"ann/bot.py": FIRST, "bob/essay.pdf": "1"}), out)
    before, answers = rows_of(out / "scores.csv"), (out / "answers.uttt").read_text()
    sit(write_all(tmp_path / "late", {"cy/bot.py": FIRST}), out)
    after = rows_of(out / "scores.csv")
    assert after.pop("cy")["score"] == before["ann"]["score"]
    assert after == before
    assert (out / "answers.uttt").read_text().startswith(answers)
    assert (out / "answers.uttt").read_text().count("Round") == 10

    files = published(out)
    with pytest.raises(ValueError, match="holds an exam with different settings: seed was 0"):
        sit(folder, out, seed=1)
    write(folder / "ann/bot.py", LAST)
    with pytest.raises(ValueError, match="the bot ann has changed"):
        sit(folder, out)
    (out / "answers.uttt").write_text(answers.replace('Round "1"', 'Round "2"'))
    with pytest.raises(ValueError, match="none of this exam's questions"):
        sit("random", out)
    assert published(out) == files


def test_an_absent_student_without_a_bot_keeps_a_row_beside_a_namesake(tmp_path):
    for id in 11, 12:
        sit(write_all(tmp_path / str(id), {f"lee_{id}_text.html": ""}), tmp_path / "out")
    assert sorted(row["id"] for row in rows_of(tmp_path / "out/scores.csv").values()) == [
        "11",
        "12",
    ]


@needs_posix
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL] if os.name == "posix" else [])
def test_the_same_command_goes_on(tmp_path, number):
    gate, out = write(tmp_path / "gate/closed", ""), tmp_path / "out"
    log = out / "answers.uttt"
    waits = f"""import os, time
while os.path.exists({str(gate)!r}) and open({str(log)!r}).read().count("Round") >= 7:
    time.sleep(0.01)
"""
    bot = write(tmp_path / "a/a.py", waits + FIRST)
    sit("random", out)
    files = published(out)
    arguments = [bot, "--questions", 1, "--jobs", 1, "--no-confine", "-o", out]
    with started(*arguments, command="exam") as runner:
        wait_until(lambda: log.read_text().count("Round") >= 7)
        os.killpg(runner.pid, number)
        runner.communicate(timeout=60)
    assert published(out) == files
    with pytest.raises(ValueError, match="a has not finished"):
        sit("random", out)
    gate.unlink()
    with log.open("a") as file:
        file.write('\n[Format "uttt 1"]\n[X "a')
    assert run_command(*arguments, command="exam")[0] == 0
    sit([bot, "random"], tmp_path / "whole")
    assert published(out) == published(tmp_path / "whole")


@pytest.mark.parametrize("name", ["scores.csv", "mistakes.uttt", "report.html"])
def test_the_files_change_together_or_not_at_all(tmp_path, monkeypatch, name):
    def replace(draft, path):
        if draft.name == f".{name}.draft":
            raise PermissionError("it is open in another program")
        os.replace(draft, path)

    sit("random", tmp_path)
    files, listing = published(tmp_path), set(os.listdir(tmp_path))
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", replace)
        with pytest.raises(PermissionError):
            sit("greedy", tmp_path)
    assert (published(tmp_path), set(os.listdir(tmp_path))) == (files, listing)
    assert len(sit("random", tmp_path).scores) == 2


def test_an_edited_spreadsheet_is_kept(tmp_path):
    sit("random", tmp_path)
    sit("greedy", tmp_path)
    edited = (tmp_path / "scores.csv").read_bytes() + b"extra credit,1"
    (tmp_path / "scores.csv").write_bytes(edited)
    sit("level:1", tmp_path)
    assert [path.read_bytes() for path in tmp_path.glob("scores.csv.*")] == [edited]
    assert len(rows_of(tmp_path / "scores.csv")) == 3


def test_a_folder_from_1_1_opens_and_says_why_it_cannot_go_on(tmp_path):
    saved = ROOT / "tests/data/tournament"
    out = shutil.copytree(saved / "exam-1.1", tmp_path / "out", copy_function=shutil.copy)
    with pytest.raises(ValueError, match=r"libuttt 1\.1, which kept neither.*seed was 7"):
        sit(saved / "bots", out, seed=7)
    assert published(out) == published(saved / "exam-1.1")
    wrong = [game.tags[game.turn] for game in uttt.load_all(out / "mistakes.uttt")]
    scores = {name: int(row["score"]) for name, row in rows_of(out / "scores.csv").items()}
    assert scores == {name: 5 - wrong.count(name) for name in wrong} != {}
