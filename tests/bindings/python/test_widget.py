"""The widget without a browser: the messages that widget.js sends, and the state that it gets."""

import subprocess
import sys

import pytest
from IPython.core.interactiveshell import InteractiveShell
from pseudo_language import assert_translated, pseudo_language
from traitlets import TraitError

import uttt
from uttt.widget import Board

CENTRE_WON = "C/NW NW/C C/N N/C C/NE NE/SW"


def view(board):
    return board.get_state()["_view"]


def send(board, action, **details):
    board._on_message({"action": action, **details})


def click(board, move):
    send(board, "play", square=int(uttt.Move(move)), surprises=view(board)["surprises"])


def played(board):
    return " ".join(map(str, board.game.moves))


def first_move(game):
    return game.legal_moves()[0]


@pytest.mark.parametrize("rules", list(uttt.Rules))
def test_clicks_play_a_whole_game_and_the_squares_tell_the_truth(rules):
    game, engine = uttt.Game(rules), uttt.Engine(strategy="random", seed=3)
    board = Board(game)
    while not game.is_over:
        squares = view(board)["squares"]
        assert [n for n in range(81) if squares[n]["legal"]] == game.legal_moves()
        move = engine.best_move(game)
        click(board, move)
        assert game.last_move == move
        target = "any" if game.target is None else game.target
        assert squares[move]["sends"] == (None if game.is_over else target)
        assert view(board)["pictures"]["dark"] == game.to_svg(theme="dark", width=400)
    assert (view(board)["status"], view(board)["offer"]) == (game.status, "restart")


@pytest.mark.parametrize(
    ("move", "label"),
    [
        ("SW/NW", "bottom left board, top left cell: empty. Sends to the top left board"),
        ("SW/C", "bottom left board, centre cell: empty. Gives a free move"),
        ("NW/C", "top left board, centre cell: O"),
        ("C/SE", "centre board, won by X, bottom right cell: empty"),
    ],
)
def test_labels(move, label):
    assert view(Board(uttt.loads(CENTRE_WON)))["squares"][uttt.Move(move)]["label"] == label


def test_an_illegal_click_is_explained_and_changes_nothing():
    board = Board(uttt.loads("C/NW"))
    click(board, "SE/SE")
    assert "must play in the top left board" in view(board)["note"]
    assert played(board) == "C/NW"


def test_the_opponent_replies_and_undo_takes_back_both_moves():
    board = Board(opponent=first_move)
    click(board, "C/SE")
    assert played(board) == "C/SE SE/NW"
    assert view(board)["names"] == {"X": "You", "O": "first_move"}
    send(board, "undo")
    assert played(board) == ""


def test_the_opponent_opens_and_that_is_not_yours_to_undo():
    board = Board(opponent=uttt.Engine(level=1), side="O")
    send(board, "undo")
    assert (len(board.game.moves), view(board)["canUndo"]) == (1, False)


def test_the_opponent_does_not_answer_code_until_it_is_asked():
    board = Board(opponent=first_move)
    board.game.play("C/SE")
    board.refresh()
    assert (played(board), view(board)["offer"]) == ("C/SE", "reply")
    send(board, "reply")
    assert played(board) == "C/SE SE/NW"


def test_the_opponent_leaves_a_resigned_game_alone():
    game = uttt.loads("C/C")
    game.declare_result("X")
    board = Board(game, first_move)
    assert (played(board), view(board)["status"]) == ("C/C", "X was declared the winner.")


def test_an_ended_game_is_shown_as_ended_and_comes_back_with_its_reason():
    game = uttt.loads("C/C C/N")
    board = Board(game)
    game.declare_result("O", "resignation")
    click(board, "N/N")
    click(board, "N/N")
    shown = view(board)
    assert (shown["status"], shown["offer"]) == ("X resigned, so O wins.", "restart")
    assert not any(square["legal"] for square in shown["squares"])
    assert (played(board), shown["turn"]) == ("C/C C/N", None)
    assert shown["note"].startswith("The game is over.")
    send(board, "undo")
    click(board, "C/S")
    game.declare_result("draw", "agreement")
    send(board, "line", index=0)
    assert (played(board), game.termination) == ("C/C C/N", "resignation")
    send(board, "line", index=1)
    assert (played(board), game.termination) == ("C/C C/S", "agreement")
    saved = uttt.Tree.loads(board.tree.dumps())
    reasons = [end.game().termination for end in saved.root.children[0].children]
    assert reasons == ["resignation", "agreement"]


def test_a_click_made_before_the_reply_was_seen_is_dropped():
    board = Board(opponent=first_move)
    stale = view(board)["surprises"]
    click(board, "C/SE")
    send(board, "play", square=0, surprises=stale)
    assert board.game.is_legal(0)
    assert played(board) == "C/SE SE/NW"


def test_quick_clicks_between_friends_all_count():
    board = Board()
    for square in (40, 30):
        send(board, "play", square=square, surprises=0)
    assert played(board) == "C/C C/NW"


def test_a_bot_cannot_spoil_the_game_and_its_fault_is_shown():
    def clumsy(game):
        game.reset()
        return "C/C"

    board = Board(opponent=clumsy)
    with pytest.raises(uttt.IllegalMoveError):
        click(board, "C/C")
    assert view(board)["note"].startswith("clumsy could not move. IllegalMoveError: ")
    assert (played(board), view(board)["offer"]) == ("C/C", "reply")


def test_a_reply_is_dropped_if_the_game_changed_meanwhile():
    def slow(game):
        board.game.undo()
        return first_move(game)

    board = Board(opponent=slow)
    click(board, "C/C")
    assert (played(board), view(board)["played"]) == ("", 0)


def test_the_menu_offers_each_level_and_keeps_a_bot():
    board = Board(opponent=first_move)
    send(board, "oppose", name="Engine, level 8")
    assert board.opponent.level == 8
    send(board, "oppose", name="A friend")
    assert board.opponent is None
    assert len(view(board)["opponents"]) == 10
    send(board, "oppose", name="first_move")
    assert board.opponent is first_move


def test_hints_lead_to_a_starred_move_and_end_with_the_turn():
    puzzle = uttt.coach.puzzle("win-in-1")
    board = Board(puzzle.game, theme="light")
    for count in (1, 2, 3, 3):
        send(board, "hint")
        assert view(board)["hint"].endswith(uttt.coach.hint(puzzle.game).steps[count - 1])
        starred = puzzle.game.to_svg(width=400, stars=[puzzle.move])
        assert (view(board)["pictures"] == {"light": starred}) == (count == 3)
    click(board, puzzle.move)
    send(board, "hint")
    assert view(board)["hint"] == ""


def test_looking_back_changes_nothing_until_play_resumes():
    game = uttt.loads("C/C C/NW NW/SE")
    game.add_comment("A fine start.", ply=1)
    board, before = Board(game), game.copy()
    send(board, "step", by=1)
    assert board.ply == 3
    board.ply = 1
    assert view(board)["comments"] == ["A fine start."]
    click(board, "C/N")
    assert "earlier position" in view(board)["note"]
    send(board, "undo")
    assert (game, board.ply) == (before, 1)
    send(board, "resume")
    click(board, "C/N")
    assert played(board) == "C/C C/N"


def test_playing_from_an_earlier_move_keeps_the_old_line():
    game = uttt.loads("C/C C/NW {Hm.} NW/SE {Resigns.} 1-0")
    board, before = Board(game), game.copy()
    assert view(board)["lines"] == []
    board.ply = 1
    send(board, "resume")
    assert (view(board)["lines"], view(board)["line"]) == (["Line 1: ends at move 3"], -1)
    click(board, "C/N")
    assert view(board)["lines"] == ["Line 1: ends at move 3", "Line 2: up to move 2"]
    assert [str(node.move) for node in board.tree.root.children[0].children] == ["C/NW", "C/N"]
    send(board, "line", index=0)
    assert (game, board.ply, view(board)["line"]) == (before, 3, 0)
    send(board, "line", index=1)
    assert played(board) == "C/C C/N"


def test_another_game_or_another_start_begins_new_lines():
    board = Board(uttt.loads("C/C"))
    board.game = uttt.loads("N/N")
    assert view(board)["lines"] == []
    board.game.reset(rules="most-boards")
    assert len(board.tree) == 1


def test_the_board_follows_the_language_of_its_game():
    board = Board(opponent=uttt.Engine(level=2))
    board.game.language = pseudo_language()
    board.refresh()
    send(board, "oppose", name=view(board)["opponents"][3])
    assert board.opponent.level == 3
    assert_translated(view(board)["opponent"])


def test_ply_can_be_set_in_the_cell_that_changes_the_game():
    board = Board()
    board.game.play("C/C")
    board.game.play("C/N")
    board.ply = 1
    board.refresh()
    assert (view(board)["ply"], view(board)["played"]) == (1, 2)


def test_another_game_can_be_put_on_the_board():
    board = Board()
    board.game = uttt.loads(CENTRE_WON)
    click(board, "SW/S")
    assert (board.ply, played(board)) == (7, f"{CENTRE_WON} SW/S")


def test_an_observer_of_ply_sees_each_move():
    board, seen = Board(opponent=first_move), []
    board.observe(lambda _: seen.append(str(board.game.last_move)), "ply")
    click(board, "C/SE")
    assert seen == ["C/SE", "SE/NW"]


def test_the_board_follows_cells_until_it_is_closed(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    shell = InteractiveShell()
    monkeypatch.setattr("uttt.widget._board.get_ipython", lambda: shell)
    board = Board()
    shell.user_ns["game"] = board.game
    shell.run_cell("game.play('C/C'); game.tags['O'] = 'Zoë'")
    assert (board.ply, view(board)["names"]["O"]) == (1, "Zoë")
    board.close()
    shell.run_cell("game.play('C/N')")
    assert board.ply == 1


def test_a_viewer_without_widgets_gets_a_picture():
    board = Board()
    board.game.play("C/C")
    bundle, _ = board._repr_mimebundle_()
    assert bundle["image/svg+xml"] == board.game.to_svg(width=400, caption=True)


@pytest.mark.parametrize(
    ("name", "value"),
    [("game", "C/C"), ("opponent", 3), ("side", "Z"), ("theme", "pink"), ("width", 0), ("ply", 1)],
)
def test_a_bad_value_is_refused_by_name(name, value):
    with pytest.raises(TraitError, match=name):
        setattr(Board(), name, value)


def test_without_anywidget_the_error_says_what_to_install():
    code = "import sys; sys.modules['anywidget'] = None; import uttt; uttt.widget"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "pip install anywidget" in done.stderr
