"""Positions, and the members of a game that go to and from them."""

import copy
import json
import pickle
import random
import subprocess
import sys
from pathlib import Path

import pytest

import uttt
from uttt import Game, Position

DATA = Path(__file__).parents[2] / "data"
X_CAN_WIN_CENTRE = "C/NW NW/C C/NE NE/C"


def rows(*top):
    return [*top, *["........."] * (9 - len(top))]


def random_games(rules):
    chance = random.Random(0)
    for plies in range(0, 90, 3):
        game = Game(rules, first="XO"[plies % 2])
        while len(game.moves) < plies and not game.is_over:
            game.play(chance.choice(game.legal_moves()))
        yield game


@pytest.mark.parametrize("rules", uttt.Rules)
def test_a_position_answers_as_its_game_does(rules):
    for game in random_games(rules):
        position = Position(rules, game.first)
        for move in game.moves:
            position = position.after(move)
        assert position == game.position
        for name in ("rules", "turn", "target", "playable_boards", "is_over", "result", "winner"):
            assert getattr(position, name) == getattr(game, name)
        for name in ("legal_moves", "position_hash", "canonical_symmetry"):
            assert getattr(position, name)() == getattr(game, name)()
        assert position.transformed(5) == game.transformed(5).position
        assert position.canonical() == game.canonical().position
        assert (position.observe() == game.observe()).all()
        assert position.boards == game.boards == [*map(game.board_state, range(9))]
        grid, cells = position.grid, position.cells
        assert (grid, cells) == (game.grid, game.cells)
        for move in map(uttt.Move, range(81)):
            assert grid[move.row][move.column] == cells[move.board][move.cell] == game.mark(move)
            assert position.mark(move) == game.mark(move)
            assert position.is_legal(move) == game.is_legal(move)


@pytest.mark.parametrize("rules", uttt.Rules)
def test_positions_and_games_come_back_whole(rules):
    for game in random_games(rules):
        position = game.position
        assert pickle.loads(pickle.dumps(position)) == position
        set_up = Game.from_position(position)
        assert (set_up.moves, uttt.loads(set_up.dumps()).position) == ([], position)
        for each in (game, set_up):
            assert Game.from_dict(json.loads(json.dumps(each.to_dict()))) == each


def test_a_position_is_a_value():
    first = uttt.loads("C/NW NW/C C/NE NE/C")
    seen = {first.position: "here"}
    first.play("C/N")
    first.position.grid[0][0] = "X"
    assert seen[uttt.loads("C/NE NE/C C/NW NW/C").position] == "here"
    assert first.position not in seen
    assert first.position.grid[0][0] is None
    assert (
        len({Position(), Position(first="O"), Position("most-boards"), copy.copy(Position())}) == 3
    )
    assert Position() != Game()
    for name in ("turn", "grid", "note"):
        with pytest.raises(AttributeError):
            setattr(Position(), name, None)


def test_positions_need_no_numpy():
    code = "import sys, uttt; p = uttt.Position().after(40); p.grid, p.playout(), str(p)"
    subprocess.run([sys.executable, "-c", f"{code}; assert 'numpy' not in sys.modules"], check=True)


@pytest.mark.parametrize("move", ["N/N", "C/NW", 81, -1])
def test_an_illegal_move_is_explained(move):
    game = Game.from_position(uttt.loads(X_CAN_WIN_CENTRE).position)
    with pytest.raises(uttt.IllegalMoveError) as expected:
        game.play(move)
    with pytest.raises(uttt.IllegalMoveError) as found:
        game.position.after(move)
    assert found.value.args == expected.value.args


def test_a_diagram_may_be_written_in_strings():
    position = Position.from_grid(rows("xx.......", "OO-_ ...."), target="NW")
    assert position.winning_cells("top left", "X") == [2]
    assert position.winning_cells(0, "O") == [5]
    assert position.after("NW/NE").boards[0] == "X"
    assert position == Position.from_grid(position.grid, "X", 0, "standard")
    assert repr(position).startswith("<Position XX......./OO......./")


@pytest.mark.parametrize(
    ("grid", "options", "words"),
    [
        (rows()[1:], {}, "not 8 rows"),
        (rows("X"), {}, "row 0 has 1 marks"),
        (rows("........0"), {}, "row 0, column 8 holds '0'"),
        ([[1] * 9] * 9, {}, "holds 1"),
        (rows("XX......."), {}, "X has 2 marks and O has 0.*any_counts"),
        (rows("X........"), {}, "turn must be 'O'"),
        (rows("XXX......", "OOO......"), {"any_counts": True}, "first line closes"),
        (rows("XXX......", "OOO......"), {"rules": "open-boards"}, "boards="),
        (rows("XXXOOO..."), {"rules": "first-board"}, "both players have won"),
        (rows(), {"boards": ["X"] * 9}, "boards does not fit"),
        (rows(), {"target": 9}, "0 to 8"),
    ],
)
def test_a_bad_diagram_is_refused_with_the_cause(grid, options, words):
    with pytest.raises(ValueError, match=words):
        Position.from_grid(grid, **options)


def test_odd_counts_can_be_searched_drawn_and_pickled_but_start_no_game():
    diagram = Position.from_grid(rows("XX......."), rules="first-board", any_counts=True)
    assert uttt.Engine(level=3).best_move(diagram) == uttt.solve(diagram).move == 2
    assert uttt.playouts(diagram.after(2), 10).x == 10
    assert str(diagram).count("X") > 1
    assert "<svg" in diagram._repr_svg_()
    assert pickle.loads(pickle.dumps(diagram)) == diagram
    with pytest.raises(ValueError, match="counts of marks"):
        Game.from_position(diagram)


def test_randomness_is_fresh_without_a_seed():
    start = Position()
    for make in (
        start.playout,
        lambda seed: uttt.playouts(start, 1, seed),
        lambda seed: uttt.Engine(3, seed).best_move(start),
        lambda seed: int(uttt.Batch(1, seed=seed).random_moves()[0]),
    ):
        assert len({make(7) for _ in range(5)}) == 1
        assert len({make(None) for _ in range(40)}) > 1


def test_a_game_can_be_cut():
    game = uttt.loads('[X "Ann"] C/C {one} C/NW {two}')
    game.declare_result("O")
    assert game.at(2) == game
    assert game.at(2) is not game
    assert game.at(1) == uttt.loads('[X "Ann"] C/C {one}')
    for ply in (-1, 3):
        with pytest.raises(ValueError, match="ply must be from 0 to 2"):
            game.at(ply)


@pytest.mark.parametrize("rules", uttt.Rules)
def test_plain_data_agrees_with_the_game(rules):
    names = "rules first moves declared_result grid cells boards turn target playable_boards"
    names += " last_move is_over result winner ending status outcome outcome_text"
    quoting = uttt.Language("x-quoting", {"status.must-play": '"{player}"\t\\'})
    for game in random_games(rules):
        game.language = quoting
        data = game.to_dict()
        for name in names.split():
            assert data[name] == getattr(game, name), name
        assert data["legal_moves"] == game.legal_moves()
        assert data["board_lines"] == [game.board_line(board) for board in range(9)]
        assert data["lines"] == {player: game.line(player) for player in "XO"}


def test_plain_data_is_as_recorded():
    data = json.loads((DATA / "saved/dict-1.json").read_text("utf-8"))
    game = Game.from_dict(data)
    # Its declared result has since come to end the game.
    data |= {"playable_boards": [], "legal_moves": [], "is_over": True, "result": "O"}
    data |= {"winner": "O", "ending": "declared", "termination": None}
    assert game.to_dict() == data | {"status": data["outcome_text"]}
    assert "Move" not in repr(game.to_dict())
    assert (game.outcome, game.tags["X"], game.comments(1)) == ("O", "Zoë", ["wins a board"])
    assert Game.from_dict({"version": 1, "moves": ["C/C", 30]}) == uttt.loads("C/C C/NW")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 2}, "version 1 of the data, not 2"),
        ({"version": None}, "'version' is missing"),
        ({"moves": "C/C"}, "'moves' cannot be of type str"),
        ({"moves": [0]}, r"moves\[0\] is illegal"),
        ({"moves": []}, "'grid' does not fit"),
        ({"rules": "first-board"}, "'start' does not fit"),
        ({"comments": [{"ply": 9, "text": "late"}]}, "ply must be"),
        ({"comments": ["bare"]}, "expected a dict"),
        ({"tags": {"X": 1}}, "str"),
    ],
)
def test_bad_data_is_refused_with_the_cause(change, words):
    data = json.loads((DATA / "saved/dict-1.json").read_text("utf-8"))
    with pytest.raises((ValueError, TypeError), match=words):
        Game.from_dict(data | change)


def test_a_game_points_to_the_call_that_was_meant():
    with pytest.raises(ValueError, match=r"uttt\.loads"):
        Game("C/C C/NW")
    with pytest.raises(TypeError, match="from_position"):
        Game(Position())


def test_boards_take_names():
    game = uttt.loads(f"{X_CAN_WIN_CENTRE} C/N")
    assert game.board_state("C") == game.board_state("centre") == "X"
    assert (game.board_line("c"), game.board_line_possible("NW", "O")) == ([0, 1, 2], True)
    assert uttt.Move(board="C", cell="top left") == uttt.Move("C/NW")
    assert game.to_svg(starred_boards=["SE"]) == game.to_svg(starred_boards=[8])
    for wrong in ("4", "C/C", ""):
        with pytest.raises(ValueError, match="a name such as 'NW'"):
            game.board_state(wrong)
    with pytest.raises(TypeError, match="list of boards"):
        game.to_svg(starred_boards="NW")


def test_pickles_of_1_2_open_and_are_the_same_on_every_machine():
    saved = (DATA / "saved/positions-1.2.pickle").read_bytes()
    positions, games = pickle.loads(saved)
    assert positions == [uttt.loads(record).position for record in games]
    assert {position.rules for position in positions} == set(uttt.Rules)
    assert all(position.__reduce__()[2] in saved for position in positions)


@pytest.mark.parametrize("packed", [b"", bytes(47), bytes(64), b"\xff" * 48])
def test_a_damaged_pickle_is_refused(packed):
    with pytest.raises(ValueError, match="position"):
        Position().__setstate__(packed)
