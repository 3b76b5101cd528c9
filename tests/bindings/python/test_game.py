import copy
import csv
import inspect
import json
import pickle
import random
import re
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import uttt
from uttt import _uttt

DATA = Path(__file__).parents[2] / "data"


def rows(name):
    with open(DATA / name, encoding="utf-8", newline="") as file:
        return list(csv.reader(file, delimiter="\t"))[1:]


class NamedGame(uttt.Game):
    def __init__(self, names):
        super().__init__()
        self.names = names


def test_conformance_games():
    for _, rules, moves, counts, result, position in rows("games.tsv"):
        game, seen = uttt.Game(rules), []
        for move in moves.split():
            seen.append(len(game.legal_moves()))
            game.play(move)
        assert [*seen, len(game.legal_moves())] == [int(count) for count in counts.split()]
        assert (game.result, game.dumps("position")) == (result, position)
        assert game.is_over == (result != "ongoing") == (game.ending is not None)
        assert game.winner == (result if result in "XO" else None)
        assert [str(move) for move in game.moves] == moves.split()


def test_conformance_illegal_moves():
    for position, move, reason in rows("illegal.tsv"):
        game = uttt.loads(position)
        assert not game.is_legal(int(move))
        with pytest.raises(uttt.IllegalMoveError) as caught:
            game.play(int(move))
        assert caught.value.reason == reason
        assert str(caught.value) == game.explain(int(move))
        assert game.dumps("position") == position


@pytest.mark.skipif(sys.version_info < (3, 11), reason="OpenSpiel 2 needs Python 3.11")
def test_random_games_agree_with_openspiel():
    import pyspiel  # version 1.6 calls some won games drawn

    theirs, rng = pyspiel.load_game("ultimate_tic_tac_toe"), random.Random(1)
    for _ in range(2000):
        game, state = uttt.Game(), theirs.new_initial_state()
        while not game.is_over:
            move = rng.choice(game.legal_moves())
            assert state.current_player() == "XO".index(game.turn)
            if game.target is None:
                assert state.legal_actions() == game.playable_boards
                state.apply_action(move.board)
            cells = [legal.cell for legal in game.legal_moves() if legal.board == move.board]
            assert state.legal_actions() == cells
            state.apply_action(move.cell)
            game.play(move)
        assert state.is_terminal()
        assert state.returns()[0] == {"X": 1, "O": -1, "draw": 0}[game.result]
        assert game.dumps("openspiel") == state.history_str()


def test_a_move_is_an_int_with_a_name():
    move = uttt.Move("centre/top-left")
    assert move is uttt.Move(board=4, cell=0) is uttt.Move(row=3, column=3)
    assert move is uttt.Move(np.int8(30)) is pickle.loads(pickle.dumps(move)) is copy.copy(move)
    assert (move, move.board, move.cell, move.row, move.column) == (30, 4, 0, 3, 3)
    assert f"{move} {move!r} {move:>5} {move:03d}" == "C/NW Move('C/NW')  C/NW 030"
    assert json.dumps([move, uttt.Player.X]) == '[30, "X"]'
    assert (uttt.PLACE_NAMES[8], uttt.PLACE_WORDS[8]) == ("SE", "bottom right")


def test_what_an_interface_asks():
    game = uttt.loads("N/S S/N N/C C/N")
    assert (game.turn, game.first, game.target, game.playable_boards) == ("X", "X", 1, [1])
    assert (game.target_after("N/W"), game.target_after("N/N")) == (3, None)
    game.play("N/N")
    assert (game.mark("N/N"), game.mark(0), game.last_move) == ("X", None, uttt.Move("N/N"))
    assert (game.board_state(1), game.board_state(0)) == ("X", "undecided")
    assert (game.board_line(1), game.line("X")) == ([1, 4, 7], [])
    assert game.line_possible("O")
    assert not game.board_line_possible(1, "O")
    assert game.status == "O may play in any board that is not won or full."
    assert game.undo() == uttt.Move("N/N")
    game.reset(first="O")
    assert game == uttt.Game(first=uttt.Player.X.opponent)
    assert (game.last_move, game.perft(3)) == (None, 6336)


def test_enums_match_the_library():
    for enum, name_of in ((uttt.Rules, _uttt.rules_name), (uttt.Format, _uttt.format_name)):
        assert [*enum, None] == [name_of(number) for number in range(len(enum) + 1)]
    assert f"{uttt.Rules.MOST_BOARDS} {uttt.Result.X_WINS!s}" == "most-boards X"
    assert {"X": 1}[uttt.Result.X_WINS] == 1


def test_tags_are_a_live_mapping():
    game = uttt.Game()
    tags = game.tags
    game.tags["x"] = "Zoë"
    tags.update(Event="Final")
    assert dict(tags) == {"X": "Zoë", "Event": "Final"}
    del tags["EVENT"]
    assert (list(game.tags), len(tags), 3 in tags) == (["X"], 1, False)
    with pytest.raises(KeyError):
        del tags["Event"]
    with pytest.raises(ValueError, match=r"'Rules'.*cannot be set"):
        tags["Rules"] = "standard"
    del game
    assert tags["X"] == "Zoë"


def test_comments_and_declared_results():
    game = uttt.loads("{start} C/C {} {b} 0-1")
    assert (game.comments(0), game.comments()) == (["start"], ["", "b"])
    assert (game.position.result, game.declared_result) == ("ongoing", "O")
    game.clear_comments()
    game.add_comment("c", 0)
    game.declare_result("draw")
    assert game == uttt.loads("{start} {c} C/C 1/2-1/2")


@pytest.mark.parametrize(
    "duplicate",
    [uttt.Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
)
def test_a_copy_is_equal_and_independent(duplicate):
    game = NamedGame(["Ann"])
    game.play(40)
    game.tags["X"] = "Ann"
    other = duplicate(game)
    assert (other, type(other), other.names) == (game, NamedGame, ["Ann"])
    assert other.position_hash() == game.position_hash()
    other.tags["X"] = "Ben"
    assert other != game
    assert other.same_position(game)
    other.undo()
    assert (game.moves, game.tags["X"]) == ([40], "Ann")


def test_errors_survive_pickling():
    with pytest.raises(uttt.IllegalMoveError) as illegal:
        uttt.Game().play(81)
    with pytest.raises(uttt.ParseError) as refused:
        uttt.loads("C/C\nC/C")
    for error in (illegal.value, refused.value):
        back = pickle.loads(pickle.dumps(error))
        assert (type(back), str(back), vars(back)) == (type(error), str(error), vars(error))


WRONG = [None, 1.5, b"C/C", "nonsense", "a\0b", "\ud800", [], object(), -1, 82, 2**32, 2**70]
CALLS = {
    "Game(rules)": lambda game, value: uttt.Game(value),
    "Game(first)": lambda game, value: uttt.Game(first=value),
    "Move": lambda game, value: uttt.Move(value),
    "Move(board)": lambda game, value: uttt.Move(board=value, cell=0),
    "Move(column)": lambda game, value: uttt.Move(row=0, column=value),
    "loads(format)": lambda game, value: uttt.loads("C/C", value),
    "board_line_possible": lambda game, value: game.board_line_possible(value, "X"),
    **{
        name: getattr(uttt.Game, name)
        for name in (
            *("play", "target_after", "mark", "board_state", "board_line", "line"),
            *("line_possible", "same_position", "declare_result", "dumps"),
        )
    },
}


@pytest.mark.parametrize("call", CALLS)
def test_a_wrong_argument_raises_and_changes_nothing(call):
    game = uttt.Game()
    for value in WRONG:
        with pytest.raises((TypeError, ValueError)):
            CALLS[call](game, value)
    assert game == uttt.Game()


@pytest.mark.parametrize(
    ("action", "error"),
    [
        (lambda game: game.play(True), TypeError),
        (lambda game: game.is_legal(None), TypeError),
        (lambda game: game.undo(), ValueError),
        (lambda game: game.perft(-1), ValueError),
        (lambda game: game.perft(None), TypeError),
        (lambda game: game.dumps("auto"), ValueError),
        (lambda game: game.add_comment(None), TypeError),
        (lambda game: game.add_comment("a", 1), ValueError),
        (lambda game: game.tags.update(X=None), TypeError),
        (lambda game: game.tags.update(X="a\0b"), ValueError),
        (lambda game: game.tags.update(X="\ud800"), ValueError),
        (lambda game: game.save(None), TypeError),
        (lambda game: game.save("a\0b"), ValueError),
        (lambda game: hash(game), TypeError),
        (lambda game: uttt.Move(0, 8), TypeError),
        (lambda game: uttt.loads(None), TypeError),
        (lambda game: uttt.load(None), TypeError),
        (lambda game: uttt.Game.__new__(uttt.Game).play(0), AttributeError),
    ],
)
def test_misuse_raises(action, error):
    with pytest.raises(error):
        action(uttt.Game())


def test_the_extension_itself_refuses_none():
    functions = [value for value in vars(_uttt).values() if callable(value)]
    script = "from uttt import _uttt\n" + "".join(
        f"try: _uttt.{function.__name__}(*[None] * {count})\nexcept Exception: pass\n"
        for function in functions
        if not function.__name__.startswith(("set_", "SWIG"))
        for count in range(8)
    )
    assert len(functions) > 50
    assert subprocess.run([sys.executable, "-"], input=script, text=True).returncode == 0


def test_a_long_call_stops_on_ctrl_c():
    with pytest.raises(KeyboardInterrupt):
        uttt.Game().perft(14, progress=lambda done: signal.raise_signal(signal.SIGINT))


def test_importing_brings_in_no_third_party_package():
    # In Python 3.15, traceback imports a module of Python's own that stdlib_module_names lacks.
    script = (
        "import sys, traceback; before = set(sys.modules); import uttt;"
        "print({name.split('.')[0] for name in set(sys.modules) - before"
        " if 'swig' not in name} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "{'uttt'}\n"


def test_no_call_takes_more_handles_than_python_without_the_gil_can_lock():
    stubs = (Path(uttt.__file__).parent / "_uttt.pyi").read_text("utf-8")
    calls = re.findall(r"^def (\w+)\((.*)\) ->", stubs, re.M)
    locks = {name: re.findall(r": (?!Language|Review)\w+Handle", given) for name, given in calls}
    assert max(map(len, locks.values())) == 2


def test_a_deep_copy_has_its_own_attributes():
    game = uttt.Game(language="fr")
    game.notes, game.itself = ["first"], game
    twin = copy.deepcopy(game)
    twin.notes.append("second")
    assert (game.notes, twin.itself is twin, twin.language) == (["first"], True, "fr")


def test_the_quick_methods_behave_as_any_other():
    class Counting(uttt.Game):
        played = 0

        def play(self, move):
            self.played += 1
            super().play(move)

    game = Counting()
    game.play(40)
    uttt.Game.play(game, move=30)
    assert (game.played, game.moves) == (1, [40, 30])
    assert game.position.after(move=0) == game.position.after(np.int8(0))
    assert list(inspect.signature(game.position.after).parameters) == ["move"]
    assert "IllegalMoveError" in uttt.Game.play.__doc__
    for method in (uttt.Game().play, uttt.Position().after):
        for wrong in ((), (0, 1), (True,)):
            with pytest.raises(TypeError):
                method(*wrong)
        with pytest.raises(uttt.IllegalMoveError):
            method(2**70)
    with pytest.raises(TypeError):
        game.legal_moves(0)
    with pytest.raises(AttributeError):
        uttt.Game.__new__(uttt.Game).play(0)


def test_plain_data_is_what_c_writes_as_json():
    chance = random.Random(3)
    for rules in uttt.Rules:
        game = uttt.Game.from_position(uttt.Position(rules).after(40), language="zh")
        game.tags.update({"X": 'é"\n', "O": "", "Y": "é"})
        while moves := game.legal_moves():
            game.play(chance.choice(moves))
            game.add_comment("\\")
            assert json.dumps(game.to_dict()) == json.dumps(
                json.loads(_uttt.game_json(game._handle))
            )
