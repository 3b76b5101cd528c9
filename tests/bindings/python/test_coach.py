"""Descriptions, hints and puzzles. The C tests check them against a separate referee."""

import copy
import itertools
import pickle

import pytest

import uttt
from uttt import _uttt, coach

ABOUT_TO_WIN_CENTRE = "C/NW NW/C C/N N/C"


@pytest.mark.parametrize(
    ("enum", "name_in_c"),
    [
        (coach.Theme, lambda bit: _uttt.theme_name(1 << bit)),
        (coach.Grade, _uttt.grade_name),
        (coach.PuzzleKind, _uttt.puzzle_kind_name),
        (coach.Difficulty, _uttt.difficulty_name),
    ],
)
def test_enums_match_the_library(enum, name_in_c):
    assert [name_in_c(number) for number in range(len(enum) + 1)] == [*enum, None]


def test_describe_gives_themes_and_text_and_plays_nothing():
    game = uttt.loads(ABOUT_TO_WIN_CENTRE)
    description = coach.describe(game, "C/NE")
    assert description.themes == {"wins-board"}
    assert description.text == "X wins the centre board. That sends O to the top right board."
    assert str(description) == description.text
    assert coach.describe(game, "C/C").themes == {"dual-threat"}
    assert game == uttt.loads(ABOUT_TO_WIN_CENTRE)


@pytest.mark.parametrize("advise", [coach.describe, coach.hint])
def test_an_illegal_move_is_explained(advise):
    with pytest.raises(uttt.IllegalMoveError, match="must play in the centre board") as caught:
        advise(uttt.loads(ABOUT_TO_WIN_CENTRE), "SE/SE")
    assert caught.value.reason == "wrong-board"
    with pytest.raises(TypeError, match=r"expected a uttt\.Game"):
        advise(None, 40)


def test_a_hint_gives_away_more_at_each_step():
    puzzle = coach.puzzle("win-in-2", "hard", seed=1)
    hint = coach.hint(puzzle.game)
    idea, where, move = hint.steps
    board = uttt.PLACE_WORDS[puzzle.board]
    assert hint.move == puzzle.move
    assert hint.idea == "forcing"
    assert idea.startswith("You can win the game in two moves.")
    assert board not in idea
    assert board in where
    assert str(puzzle.move) not in where
    assert str(puzzle.move) in move


def test_a_hint_can_lead_to_a_given_move():
    hint = coach.hint(uttt.Game(), "NW/C")
    assert (hint.move, hint.idea) == (uttt.Move("NW/C"), None)


def test_no_hint_without_a_move_or_any_work():
    puzzle = coach.puzzle("win-in-1")
    with pytest.raises(ValueError, match="nodes must be at least 1"):
        coach.hint(puzzle.game, nodes=0)
    puzzle.game.play(puzzle.move)
    with pytest.raises(uttt.IllegalMoveError, match="game is over"):
        coach.hint(puzzle.game)


def after(game, move):
    game = game.copy()
    game.play(move)
    return game


def wins_within(game, player, plies):
    if game.is_over or plies == 0:
        return game.winner == player
    outcomes = (wins_within(after(game, move), player, plies - 1) for move in game.legal_moves())
    return any(outcomes) if game.turn == player else all(outcomes)


@pytest.mark.parametrize("rules", list(uttt.Rules))
def test_a_win_in_two_has_one_answer(rules):
    for difficulty, seed in itertools.product(coach.Difficulty, range(100, 105)):
        puzzle = coach.puzzle("win-in-2", difficulty, rules, seed)
        game = uttt.Game(rules)
        for move in puzzle.game.moves:
            game.play(move)
        moves = game.legal_moves()
        answers = [move for move in moves if wins_within(after(game, move), game.turn, 3)]
        assert answers == [puzzle.move] == [move for move in moves if puzzle.is_right_square(move)]


def test_a_target_puzzle_asks_for_a_board_and_does_not_show_it():
    puzzle = coach.puzzle("target", seed=5)
    assert puzzle.move is None
    assert puzzle.board == puzzle.game.target
    assert puzzle.is_right_square(uttt.Move(board=puzzle.board, cell=0))
    assert not puzzle.is_right_square(uttt.Move(board=(puzzle.board + 1) % 9, cell=0))
    shown, _, folded = puzzle._repr_html_().partition("<details>")
    assert f"must play in the {uttt.PLACE_WORDS[puzzle.board]}" not in shown
    assert f"The {uttt.PLACE_WORDS[puzzle.board]}" in folded


def test_puzzles_follow_their_seed():
    puzzles = [coach.puzzle("block", seed=seed) for seed in range(50)]
    assert len({puzzle.game.position_hash() for puzzle in puzzles}) == 50
    assert puzzles[7] == coach.puzzle("block", seed=7) != puzzles[8]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_puzzle_can_be_copied(duplicate):
    puzzle = coach.puzzle("dual-threat", "hard", "shared-ties", 2**64 - 1)
    assert duplicate(puzzle).game == puzzle.game
    assert duplicate(puzzle).is_right_square(puzzle.move)


def test_playing_on_does_not_change_a_puzzle():
    puzzle = coach.puzzle("win-board")
    shown = puzzle._repr_html_()
    puzzle.game.play(puzzle.move)
    assert puzzle._repr_html_() == shown
    assert puzzle.is_right_square(puzzle.move)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"kind": "fork"}, "'dual-threat'.*not 'fork'"),
        ({"kind": "block", "difficulty": "fiendish"}, "'hard', not 'fiendish'"),
        ({"kind": "block", "rules": "chess"}, "not 'chess'"),
        ({"kind": "block", "seed": -1}, "seed must be"),
    ],
)
def test_a_bad_request_names_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        coach.puzzle(**arguments)
