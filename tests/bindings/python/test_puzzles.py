"""Wrong answers, wins that are played out, and a teacher's own puzzles."""

import copy
import pickle

import pytest

import uttt
from uttt import coach, printables

X_CAN_WIN_CENTRE = "C/NW NW/C C/NE NE/C"


def test_a_wrong_answer_has_a_reason_and_an_escape():
    puzzle = coach.puzzle("forcing", seed=1)
    wrong = next(move for move in puzzle.game.legal_moves() if move != puzzle.move)
    game = puzzle.game.copy()
    game.play(wrong)
    assert game.is_legal(puzzle.refutation(wrong))
    assert f"escapes in the {uttt.PLACE_WORDS[puzzle.refutation(wrong).cell]}" in puzzle.explain(
        wrong
    )
    assert (puzzle.explain(puzzle.move), puzzle.refutation(puzzle.move)) == ("", None)
    with pytest.raises(ValueError, match="escapes"):
        puzzle.after(wrong)
    with pytest.raises(uttt.IllegalMoveError):
        puzzle.refutation(81)


@pytest.mark.parametrize("kind", coach.PuzzleKind)
def test_a_hint_leads_to_a_right_square(kind):
    puzzle = coach.puzzle(kind, "hard", seed=1)
    assert puzzle.is_right_square(puzzle.hint.move)
    assert puzzle.hint.steps[2] == puzzle.answer


def test_a_win_is_played_out():
    first = puzzle = coach.puzzle("win-in-3", seed=2)
    kinds = []
    while following := puzzle.after(puzzle.move):
        puzzle = pickle.loads(pickle.dumps(following))
        kinds.append(puzzle.kind)
        assert puzzle == following
    assert kinds == ["win-in-2", "win-in-1"]
    assert [*puzzle.game.moves, puzzle.move] == first.game.moves + first.line
    assert ">5</text>" in first._repr_html_().partition("<details>")[2]


def test_a_position_of_ones_own():
    game = uttt.loads(X_CAN_WIN_CENTRE)
    puzzle = coach.own_puzzle(game)
    game.play("C/S")
    assert (puzzle.kind, puzzle.move, puzzle.seed) == ("win-board", uttt.Move("C/N"), None)
    assert copy.deepcopy(puzzle) == puzzle
    assert puzzle != coach.own_puzzle(uttt.loads("C/NW NW/S S/S S/C C/NE NE/C"))
    sheet = printables.puzzles(own=[puzzle] * 7, key=False)
    assert [page.count("Which cell wins") for page in sheet.pages] == [6, 1]


@pytest.mark.parametrize(
    ("tags", "arguments", "words"),
    [
        ('[Puzzle "block"]', {}, "no move that answers"),
        ('[Answer "C/S"]', {}, "does not make three in a row"),
        ('[Answer "C/N"]', {"answer": "C/S"}, "C/S is not the answer"),
        ('[Puzzle "fork"]', {}, "expected one of"),
    ],
)
def test_a_puzzle_that_is_wrong_is_refused(tags, arguments, words):
    with pytest.raises(ValueError, match=words):
        coach.own_puzzle(uttt.loads(f"{tags} {X_CAN_WIN_CENTRE}"), **arguments)


def test_the_rest_of_the_pack():
    assert len(printables.lessons().pages) == 3
    assert len(printables.certificate().pages) == len(printables.Award)
    (ann, ben) = printables.certificate(["Ann", "Ben"], award="effort").pages
    assert (">Ann<" in ann, ">Ben<" in ben, "Great effort" in ben) == (True, True, True)
    assert "First-board rules" in printables.scoresheet("first-board").pages[0]
    with pytest.raises(TypeError, match="own_puzzle"):
        printables.puzzles(own=[uttt.Game()])
    with pytest.raises(ValueError, match="from 1 to 600"):
        printables.puzzles(own=[])


def test_a_seed_that_is_drawn_is_kept():
    puzzle = coach.puzzle("block", seed=None)
    assert puzzle == coach.puzzle("block", seed=puzzle.seed) != coach.puzzle("block", seed=None)
