"""Playouts, batches, arrays and symmetries."""

import copy
import pickle
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import uttt
from uttt import Plane


def advanced(rules="standard"):
    batch = uttt.Batch(16, rules, seed=1)
    for _ in range(40):
        batch.step(batch.random_moves())
    return batch


def test_playouts_give_the_known_rates_on_any_number_of_threads():
    tally = uttt.playouts(uttt.Game(), 200_000, seed=3)
    assert np.divide(tally, 200_000) == pytest.approx([0.412, 0.366, 0.222], abs=0.005)
    assert uttt.playouts(uttt.Game(), np.int64(200_000), seed=3, threads=3) == tally
    assert uttt.playouts(uttt.Game(first="O"), 200_000, seed=3) == (tally.o, tally.x, tally.draws)


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ((uttt.Game(), -1), ValueError, "n must be at least 0"),
        ((uttt.Game(), 1e3), TypeError, "whole number"),
        ((uttt.Game(), 1, -1), ValueError, "seed must be"),
        ((uttt.Game(), 1, 0, 0), ValueError, "threads"),
        ((None, 1), TypeError, "uttt.Game"),
    ],
)
def test_playouts_refuse_bad_arguments(arguments, error, words):
    with pytest.raises(error, match=words):
        uttt.playouts(*arguments)


def test_playouts_stop_on_ctrl_c():
    started = threading.Event()

    def interrupt():
        started.wait()
        signal.raise_signal(signal.SIGINT)

    threading.Thread(target=interrupt, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        uttt.playouts(uttt.Game(), 10**15, threads=2, progress=lambda done: started.set())


def test_numpy_is_imported_only_when_needed():
    code = "import sys, uttt; uttt.playouts(uttt.Batch(1)[0].canonical(), 1); print(*sys.modules)"
    assert "numpy" not in subprocess.check_output([sys.executable, "-c", code], text=True).split()


def test_an_observation_is_the_picture_from_the_movers_side():
    game = uttt.loads("C/NE NE/C C/S")
    planes = game.observe()
    assert (planes.shape, planes.dtype) == ((len(Plane), 9, 9), np.int8)
    assert np.argwhere(planes[Plane.MOVER_MARKS]).tolist() == [[1, 7]]
    assert np.argwhere(planes[Plane.OPPONENT_MARKS]).tolist() == [[3, 5], [5, 4]]
    assert planes[Plane.PLAYABLE_BOARDS, 6:, 3:6].sum() == planes[2:].sum() == 9
    assert np.flatnonzero(game.legal_mask()).tolist() == game.legal_moves()


@pytest.mark.parametrize("rules", uttt.Rules)
def test_a_batch_follows_single_games(rules):
    batch = uttt.Batch(4, rules)
    games = [uttt.Game(rules) for _ in range(4)]
    for _ in range(170):
        assert np.array_equal(batch.legal_mask(), [game.legal_mask() for game in games])
        assert np.array_equal(batch.observe(), [game.observe() for game in games])
        assert batch.turns().tolist() == [1 if game.turn == "X" else 2 for game in games]
        moves = batch.random_moves()
        for game, move, reward, ended in zip(games, moves, *batch.step(moves), strict=True):
            mover = game.turn
            game.play(move)
            assert reward == {mover: 1, mover.opponent: -1, None: 0}[game.winner]
            assert ended == game.is_over
            if ended:
                game.reset()
    assert list(batch) == games
    assert batch.rules == rules


@pytest.mark.parametrize("method", ["legal_mask", "observe", "turns", "random_moves"])
def test_arrays_are_filled_in_place_or_refused(method):
    expected = getattr(advanced(), method)()
    fill = getattr(advanced(), method)
    out = np.ones_like(expected)
    assert fill(out=out) is out
    assert np.array_equal(out, expected)

    frozen = out.copy()
    frozen.flags.writeable = False
    for wrong in (out[1:], out.astype(float), out[::-1], frozen):
        with pytest.raises(ValueError, match="out must"):
            fill(out=wrong)
    with pytest.raises(TypeError, match="NumPy array"):
        fill(out=out.tolist())


@pytest.mark.parametrize(
    ("move", "reason"),
    [(40, "occupied"), (0, "wrong-board"), (81, "off-board"), (2**32 + 30, "off-board")],
)
def test_an_illegal_move_names_its_game_and_changes_none(move, reason):
    batch = uttt.Batch(3)
    batch.step([40, 40, 40])
    before = list(batch)
    with pytest.raises(uttt.IllegalMoveError, match=r"^game 2: ") as caught:
        batch.step([30, 30, move])
    assert caught.value.reason == reason
    assert list(batch) == before


@pytest.mark.parametrize("dtype", [np.uint8, np.int8, np.int32, np.int64, np.uint64, ">i4"])
def test_step_takes_integers_of_any_type_and_layout(dtype):
    batch = uttt.Batch(2)
    moves = np.array([80, 1, 2, 3], dtype)[::2]
    moves.flags.writeable = False
    batch.step(moves)
    assert [game.last_move for game in batch] == [80, 2]


@pytest.mark.parametrize(
    ("moves", "error"),
    [
        ([1], ValueError),
        ([[1], [2]], ValueError),
        (None, ValueError),
        ([1.0, 2.0], TypeError),
        ([True, False], TypeError),
    ],
)
def test_step_refuses_what_is_not_a_move_for_each_game(moves, error):
    with pytest.raises(error, match="move"):
        uttt.Batch(2).step(moves)


def test_games_go_in_and_out_as_copies():
    batch = uttt.Batch(2)
    batch[-1] = game = uttt.loads("C/C C/NW")
    batch[1].undo()
    assert list(batch) == [uttt.Game(), game]
    with pytest.raises(IndexError, match="no game 2"):
        batch[2]
    with pytest.raises(ValueError, match="open-boards"):
        batch[0] = uttt.Game("open-boards")
    while not game.is_over:
        game.play(game.legal_moves()[0])
    with pytest.raises(ValueError, match="finished"):
        batch[0] = game
    with pytest.raises(ValueError, match="n must be at least 1"):
        uttt.Batch(0)


@pytest.mark.parametrize(
    "clone", [uttt.Batch.copy, copy.copy, copy.deepcopy, lambda b: pickle.loads(pickle.dumps(b))]
)
def test_a_copy_is_independent_and_goes_on_alike(clone):
    batch = advanced(rules="shared-ties")
    other = clone(batch)
    batch.step(batch.random_moves())
    assert list(other) != list(batch)
    other.step(other.random_moves())
    assert list(other) == list(batch)


def test_reset_repeats_the_random_moves_only_with_a_seed():
    first = uttt.Batch(16, seed=1).random_moves()
    batch = advanced()
    batch.reset()
    assert batch.legal_mask().all()
    assert not np.array_equal(batch.random_moves(), first)
    batch.reset(seed=1)
    assert np.array_equal(batch.random_moves(), first)


def test_threads_may_share_a_batch():
    batch = uttt.Batch(8)

    def work(_):
        played = 0
        for _ in range(2000):
            try:
                batch.step(batch.random_moves())
                played += 1
            except (uttt.IllegalMoveError, RuntimeError):
                pass  # the other thread moved first
        return played

    with ThreadPoolExecutor(2) as pool:
        assert sum(pool.map(work, range(2))) > 0
    assert np.array_equal(batch.observe(), [game.observe() for game in batch])


@pytest.mark.parametrize("symmetry", uttt.SYMMETRIES)
def test_symmetries_agree_on_games_moves_and_arrays(symmetry):
    game = advanced()[0]
    game.tags["X"] = "Zoë"
    image = game.transformed(symmetry)
    assert image.moves == [move.transformed(symmetry) for move in game.moves]
    assert image.transformed(uttt.inverse_symmetry(symmetry)) == game
    assert image.canonical().same_position(game.canonical())
    assert np.array_equal(image.observe(), uttt.transform_array(game.observe(), symmetry))
    assert np.array_equal(image.legal_mask(), uttt.transform_array(game.legal_mask(), symmetry))

    policies = np.random.default_rng(0).random((3, 9, 9))
    mirrored = policies[..., ::-1] if symmetry >= 4 else policies
    assert np.array_equal(
        uttt.transform_array(policies.reshape(3, 81), symmetry).reshape(3, 9, 9),
        np.rot90(mirrored, -symmetry, axes=(1, 2)),
    )


def test_the_first_moves_fall_into_fifteen_classes():
    games = [uttt.loads(str(move)) for move in uttt.Game().legal_moves()]
    assert len({game.canonical().position_hash() for game in games}) == 15


def test_symmetries_refuse_bad_arguments():
    with pytest.raises(ValueError, match="0 to 7"):
        uttt.Game().transformed(8)
    with pytest.raises(ValueError, match=r"not \(9,\)"):
        uttt.transform_array(np.zeros(9), 0)
