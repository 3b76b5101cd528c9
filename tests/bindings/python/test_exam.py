"""The exam: its positions, its marks and its files."""

import csv

import pytest
from tournament_support import FIRST, PATIENT, needs_posix, run_command, write, write_all

import uttt
from uttt import tournament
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


def sit(bots, out=None, **options):
    return tournament.exam(bots, out, **{"questions": 1, "jobs": 1, **PATIENT, **options})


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
    assert [row.name for row in sit("random", out)] == ["random"]


def test_other_results_are_not_overwritten(tmp_path):
    for name in "report.html", "tournament.json":
        write(tmp_path / name, "mine")
        with pytest.raises(ValueError, match="use a new folder"):
            sit("random", tmp_path)
    assert (tmp_path / "report.html").read_text() == "mine"
