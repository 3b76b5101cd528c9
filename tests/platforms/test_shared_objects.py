"""Threads may share any object. These matter most on a Python without the GIL."""

import contextlib
import copy
import io
import pickle
import random
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import uttt

THREADS = 4


def together(work):
    """Run work(number) on each thread, from the same moment."""
    start = Barrier(THREADS)

    def run(number):
        start.wait()
        return work(number)

    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(run, range(THREADS)))


def test_the_gil_is_on_only_where_python_cannot_do_without():
    import uttt.coach
    import uttt.printables  # noqa: F401

    has_gil = getattr(sys, "_is_gil_enabled", lambda: True)()
    assert has_gil != bool(sysconfig.get_config_var("Py_GIL_DISABLED"))


def test_no_tag_is_lost_or_torn():
    game = uttt.Game()

    def work(number):
        for turn in range(3000):
            game.tags["Shared"] = str(number) * (1 + turn % 200)
            game.tags[f"Own{number}"] = str(turn)
            assert len(set(game.tags["Shared"])) == 1
            assert game.tags[f"Own{number}"] == str(turn)
            if turn % 50 == 0:
                assert len(set(uttt.loads(game.dumps()).tags["Shared"])) == 1
            del game.tags[f"Own{number}"]

    together(work)
    assert list(game.tags) == ["Shared"]


def test_each_move_and_undo_happens_whole():
    game = uttt.Game()

    def work(number):
        choose, plies = random.Random(number), 0
        for turn in range(20_000):
            with contextlib.suppress(ValueError, IndexError):  # another thread was first
                if choose.random() < 0.55:
                    game.play(choose.choice(game.legal_moves()))
                    plies += 1
                else:
                    game.undo()
                    plies -= 1
            if turn % 100 == 0:
                seen = copy.copy(game)
                assert pickle.loads(pickle.dumps(seen)) == seen
        return plies

    assert sum(together(work)) == len(game.moves)


def test_a_tree_keeps_every_line_and_comment():
    tree = uttt.Tree(uttt.Game())

    def work(number):
        for first in uttt.Game().legal_moves():
            node = tree.root.add(first)
            node.add_comment(str(number))
            for second in node.game().legal_moves():
                node.add(second)

    together(work)
    nodes = uttt.Tree.loads(tree.dumps()).root.children
    assert sum(len(node.children) for node in nodes) == uttt.Game().perft(2)
    assert [sorted(node.comments) for node in nodes] == [list("0123")] * 81


def test_two_games_are_compared_in_either_order_while_they_change():
    games = [uttt.loads("C/C"), uttt.loads("C/N")]

    def work(number):
        ours, theirs = games[number % 2], games[1 - number % 2]
        for turn in range(3000):
            ours.tags["Round"] = "x" * (turn % 100 + 1)
            assert ours != theirs

    together(work)


def test_an_engine_searches_a_game_that_is_changing():
    game, engine = uttt.loads("C/C"), uttt.Engine()

    def work(number):
        for turn in range(30):
            game.tags["Round"] = "x" * (turn + 1)
            assert engine.best_move(game, nodes=200) in game.legal_moves()

    together(work)


def test_all_threads_get_the_same_from_what_they_only_read():
    game = uttt.loads("C/C C/NW NW/SE SE/C C/N")
    review = uttt.coach.review(game, nodes=50, progress=False)
    puzzle = uttt.coach.puzzle("win-in-2", seed=1)

    def work(number):
        tally = uttt.playouts(game, 5000, seed=1, threads=2)
        return game.to_svg(), game.status, str(review), str(puzzle), tally

    assert together(work) == [work(0)] * THREADS


def test_each_game_of_a_file_goes_to_one_thread():
    text = "".join(f'[Round "{number}"]\nC/C *\n\n' for number in range(500))
    games = uttt.load_all(io.BytesIO(text.encode()))

    def work(number):
        rounds = []
        while True:
            try:
                rounds.append(int(next(games).tags["Round"]))
            except StopIteration:
                return rounds
            except RuntimeError:  # it is in use, and says so
                continue

    assert sorted(number for rounds in together(work) for number in rounds) == list(range(500))


def test_a_batch_stays_legal():
    batch = uttt.Batch(64, seed=1)

    def work(number):
        for _ in range(500):
            with contextlib.suppress(uttt.IllegalMoveError, RuntimeError):
                batch.step(batch.random_moves())

    together(work)
    for game in batch:
        assert uttt.loads(game.dumps()) == game
