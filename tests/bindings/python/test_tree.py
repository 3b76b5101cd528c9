"""Trees: moving about, editing, saving, and a review written into one."""

import copy
import io
import pickle
from pathlib import Path

import pytest

import uttt

SAVED = Path(__file__).parents[2] / "data" / "saved"
TEXT = "1. C/C C/NW (1... C/N! {quiet} 2. N/C) 2. NW/SE"


def names(node):
    return " ".join(map(str, node.game().moves))


def test_a_record_gives_nodes_and_their_games(tmp_path):
    tree = uttt.Tree.loads(TEXT)
    node = tree.root.children[0].children[1]
    assert (node.move, node.ply, node.mark, node.comments) == (uttt.Move("C/N"), 2, "!", ["quiet"])
    assert (node.parent.parent, tree.root.parent, tree.root.move) == (tree.root, None, None)
    assert node.game() == uttt.loads("C/C C/N {quiet}")
    assert node.add("N/C") == node.line_end
    assert node.add("N/E") == node.children[1]
    assert (len(tree), tree.current, names(tree.end)) == (7, tree.end, "C/C C/NW NW/SE")
    tree.save(tmp_path / "tree.uttt")
    assert uttt.Tree.load(tmp_path / "tree.uttt") == tree != uttt.Tree.loads(TEXT)
    with pytest.raises(uttt.ParseError, match="Tree"):
        uttt.load(tmp_path / "tree.uttt")


def test_undo_and_redo_keep_all_that_a_game_holds():
    game = uttt.loads('[X "Ann"] C/C {one} C/NW {two} 0-1', language=uttt.Language("cy", {}))
    tree = uttt.Tree(game)
    assert [tree.back(), tree.back(), tree.back()] == [True, True, False]
    assert [tree.forward(), tree.forward(), tree.forward()] == [True, True, False]
    assert (tree.game(), tree.game().language, tree.dumps()) == (game, "cy", game.dumps())
    assert (tree.end.declared_result, dict(tree.tags)) == ("O", {"X": "Ann"})
    del tree.tags["x"]
    assert not tree.game().tags


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda tree: pickle.loads(pickle.dumps(tree))]
)
def test_a_copy_keeps_the_place_and_the_line_ahead(duplicate):
    tree = uttt.Tree.loads(TEXT)
    tree.current = tree.root.children[0].children[1].line_end
    tree.back(), tree.back()
    other = duplicate(tree)
    assert other == tree
    assert other.forward()
    assert (names(other.current), names(tree.current)) == ("C/C C/N", "C/C")
    assert names(copy.deepcopy(other.current)) == "C/C C/N"


def test_editing_and_its_refusals():
    tree = uttt.Tree.loads(TEXT)
    old, node = tree.root.children[0].children
    node.make_main_line()
    assert (names(tree.end), node.promote()) == ("C/C C/N N/C", False)
    old.remove()
    assert names(tree.current) == "C/C"
    with pytest.raises(ValueError, match="removed"):
        old.game()
    with pytest.raises(uttt.IllegalMoveError, match="must play in the top middle board"):
        node.add("SE/SE")
    with pytest.raises(ValueError, match="a mark is"):
        node.mark = "good"
    with pytest.raises(ValueError, match="the root"):
        tree.root.remove()
    with pytest.raises(ValueError, match="another tree"):
        tree.current = uttt.Tree().root
    with pytest.raises(ValueError, match="not a place"):
        tree.bookmark = "N/N |"
    with pytest.raises(TypeError):
        node.comments = ["fine", None]
    assert node.comments == ["quiet"]


def test_saved_samples_of_version_2_still_open():
    trees = list(uttt.Tree.load_all(SAVED / "trees-2.uttt"))
    assert "\n".join(tree.dumps() for tree in trees) == (SAVED / "trees-2.uttt").read_text("utf-8")
    first = trees[1].root.children[0]
    assert (first.mark, first.comments, first.declared_result) == ("?! $14", ["one", "two"], "draw")


def test_a_review_becomes_an_annotated_tree():
    game = uttt.loads("N/S S/N N/C C/N N/E E/N N/N", rules="first-board")
    review = uttt.coach.review(game, nodes=200)
    tree = uttt.Tree(game)
    tree.annotate(nodes=200)
    missed = tree.end.parent.parent
    assert (missed.mark[0], missed.comments) == ("?", [review.verdicts[4].text])
    assert missed.parent.children[1].move == review.verdicts[4].best == uttt.Move("N/N")
    assert (tree.end.game().moves, tree.end.comments[-1]) == (game.moves, review.summary)


def test_a_record_that_was_cut_short_warns_its_caller():
    text = uttt.loads("C/C C/NW").dumps()[:-4]
    for read in (
        uttt.loads,
        uttt.Tree.loads,
        lambda text: next(uttt.load_all(io.BytesIO(text.encode()))),
    ):
        with pytest.warns(uttt.ParseWarning, match="line 5, column 11: .* cut short") as caught:
            read(text)
        assert caught[0].filename == __file__
    heard = []
    games = uttt.load_all(io.BytesIO(b"C/C *\n\n" + text.encode()), on_warning=heard.append)
    assert [games.line for _ in games] == [1, 3]
    assert [(warning.cause, warning.record) for warning in heard] == [("reading.cut-short", 2)]


@pytest.mark.parametrize(
    ("encoding", "name"), [("cp1251", "Иван"), ("gbk", "李雷"), ("utf-16-le", "Zoë")]
)
def test_an_encoding_goes_to_pythons_codec(encoding, name):
    text = f'[X "{name}"] C/C {{{name * 3000}}} *\n\n'.encode(encoding)
    games = list(uttt.load_all(io.BytesIO(text * 2), encoding=encoding))
    assert games == [uttt.loads(text, encoding=encoding)] * 2
    assert (games[0].tags["X"], games[0].comments()) == (name, [name * 3000])


def test_a_wrong_encoding_is_refused():
    with pytest.raises(uttt.ParseError) as caught:
        uttt.loads(b"C/C\n{\x81 }", encoding="gbk")
    assert (caught.value.reason, caught.value.line) == ("encoding", 2)
    with pytest.raises(LookupError):
        uttt.loads(b"C/C", encoding="hex")
