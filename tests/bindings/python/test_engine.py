"""uttt.Engine."""

from __future__ import annotations

import copy
import math
import os
import pickle
import random
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

import uttt

FOR_EVER = float("inf")


def random_game(plies, rules="standard", seed=0):
    game, chance = uttt.Game(rules), random.Random(seed)
    while len(game.moves) < plies and not game.is_over:
        game.play(chance.choice(game.legal_moves()))
    return game


@pytest.mark.parametrize("strategy", list(uttt.Strategy))
@pytest.mark.parametrize("rules", list(uttt.Rules))
def test_every_strategy_plays_a_game_out(strategy, rules):
    game, engine = uttt.Game(rules), uttt.Engine(level=4, strategy=strategy)
    while not game.is_over:
        move = engine.best_move(game)
        assert isinstance(move, uttt.Move)
        game.play(move)
    with pytest.raises(uttt.IllegalMoveError) as error:
        engine.best_move(game)
    assert error.value.reason == "game-over"


def test_an_analysis_covers_every_legal_move():
    game = random_game(10)
    before = game.copy()
    analysis = uttt.Engine().analyse(game, nodes=np.int64(3000), every_move=True)
    assert game == before
    assert sorted(analysis.scores) == game.legal_moves()
    assert list(analysis.scores.values()) == sorted(analysis.scores.values(), reverse=True)
    assert analysis.score == analysis.scores[analysis.move]
    assert (analysis.nodes, analysis.proof, analysis.proofs) == (3000, None, {})
    assert analysis.line[0] == analysis.move
    assert len(analysis.line) > 2
    assert pickle.loads(pickle.dumps(analysis)) == analysis


def test_a_win_is_marked_as_proven():
    game = random_game(81, "first-board")
    winner = game.winner
    move = game.undo()
    analysis = uttt.Engine().analyse(game)
    assert (analysis.score, analysis.proof, analysis.proofs[move]) == (1, winner, winner)


def test_a_limit_replaces_the_level():
    game = random_game(6)
    low, high = (uttt.Engine(level).analyse(game, nodes=500) for level in (1, 8))
    assert replace(low, time=0) == replace(high, time=0)
    assert uttt.Engine(1).analyse(game, time=0.01).time >= 0.01


def test_the_portable_path_searches_alike():
    code = (
        "import dataclasses, uttt\n"
        "print(dataclasses.replace(uttt.Engine().analyse(uttt.Game(), nodes=5000), time=0))"
    )
    portable = subprocess.check_output(
        [sys.executable, "-c", code], env={**os.environ, "UTTT_PORTABLE": "1"}, text=True
    )
    assert portable.strip() == str(replace(uttt.Engine().analyse(uttt.Game(), nodes=5000), time=0))


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"level": 0}, ValueError, "level must be from 1 to 8"),
        ({"level": 9}, ValueError, "level must be from 1 to 8"),
        ({"level": 2.5}, TypeError, "level must be a whole number"),
        ({"seed": -1}, ValueError, "seed"),
        ({"threads": 0}, ValueError, "threads"),
        ({"threads": 2, "memory": 2**20}, ValueError, "memory, in bytes, must be at least 2097152"),
        ({"strategy": "minimax"}, ValueError, "'alpha-beta'"),
        ({"depth": 82}, ValueError, "depth"),
    ],
)
def test_bad_options_name_their_cause(options, error, words):
    with pytest.raises(error, match=words):
        uttt.Engine(**options)


@pytest.mark.parametrize("limit", [{"time": -1}, {"time": float("nan")}, {"nodes": 0}])
def test_bad_limits_name_their_cause(limit):
    with pytest.raises(ValueError, match=next(iter(limit))):
        uttt.Engine().best_move(uttt.Game(), **limit)


def test_no_time_at_all_still_gives_a_move():
    assert uttt.Engine().analyse(uttt.Game(), time=0).move in range(81)


def test_only_a_game_is_searched():
    with pytest.raises(TypeError, match="Game"):
        uttt.Engine().best_move(None)


def test_progress_shows_the_search_so_far_and_stops_it():
    seen = []

    def watch(analysis):
        seen.append(analysis.nodes)
        return len(seen) == 3

    analysis = uttt.Engine().analyse(uttt.Game(), time=FOR_EVER, progress=watch)
    assert analysis.stopped
    assert seen[0] < seen[1] < seen[2] == analysis.nodes


def test_a_search_from_within_a_search_is_refused_and_does_no_harm():
    engine, game = uttt.Engine(), uttt.Game()
    with pytest.raises(RuntimeError, match="middle of a search"):
        engine.analyse(game, time=FOR_EVER, progress=lambda _: engine.best_move(game))
    assert engine.best_move(game, nodes=100) == uttt.Engine().best_move(game, nodes=100)


@pytest.mark.parametrize("options", [{}, {"threads": 2}, {"strategy": "mcts"}])
def test_ctrl_c_stops_a_search(options):
    # The timer's thread can only run if the search lets go of the GIL.
    timer = threading.Timer(0.05, signal.raise_signal, [signal.SIGINT])
    engine = uttt.Engine(**options)
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        engine.best_move(uttt.Game(), time=FOR_EVER)


def test_threads_can_share_an_engine():
    engine, games = uttt.Engine(), [random_game(plies) for plies in range(12)]
    with ThreadPoolExecutor(4) as pool:
        moves = list(pool.map(lambda game: engine.best_move(game, nodes=2000), games))
    assert moves == [engine.best_move(game, nodes=2000) for game in games]


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda e: pickle.loads(pickle.dumps(e))]
)
def test_a_copy_starts_afresh(clone):
    engine = uttt.Engine(seed=7, strategy="alpha-beta", depth=1)
    first = [engine.best_move(uttt.Game()) for _ in range(5)]
    other = clone(engine)
    assert [other.best_move(uttt.Game()) for _ in range(5)] == first
    assert repr(other) == "Engine(strategy='alpha-beta', depth=1, seed=7)"


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
@pytest.mark.parametrize("threads", [1, 3])
def test_a_long_search_keeps_within_its_memory(threads):
    code = f"""
import uttt
def peak(): return int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) * 1024
uttt.Engine(threads={threads}, memory=3 << 20).best_move(uttt.Game(), nodes=1)
before = peak()
uttt.Engine(threads={threads}, memory=3 << 20).best_move(uttt.Game(), nodes=300_000)
print(peak() - before)
"""
    # Without the cap, this search would take over 30 MiB.
    assert int(subprocess.check_output([sys.executable, "-c", code])) < 4 << 20


def lead(position):
    return sum(len(position.winning_cells(board, position.turn)) for board in range(9)) / 2


def negamax(position, depth, alpha, beta, visited):
    visited.append(position)
    if position.is_over:
        return {position.turn: math.inf, None: 0}.get(position.winner, -math.inf)
    if depth == 0:
        return lead(position)
    for move in position.legal_moves():
        alpha = max(alpha, -negamax(position.after(move), depth - 1, -beta, -alpha, visited))
        if alpha >= beta:
            break
    return alpha


@pytest.mark.parametrize("plies", [20, 30, 40])
def test_alpha_beta_is_a_reference_for_ones_own(plies):
    position, visited = random_game(plies).position, []
    engine = uttt.Engine(strategy="alpha-beta", depth=3, evaluate=lead)
    analysis = copy.deepcopy(engine).analyse(position)
    assert analysis.value == negamax(position, 3, -math.inf, math.inf, visited)
    assert (analysis.nodes, analysis.depth, analysis.scored_by) == (len(visited), 3, "network")
    assert engine.best_move(position) == analysis.move


@pytest.mark.parametrize(
    ("evaluate", "error", "words"),
    [
        (lambda position: None, TypeError, "must return a number"),
        (lambda position: math.nan, ValueError, "returned NaN"),
        (lambda position: 1 / 0, ZeroDivisionError, "division"),
        ("lead", TypeError, "must be a function"),
    ],
)
def test_a_faulty_evaluation_is_reported(evaluate, error, words):
    with pytest.raises(error, match=words):
        uttt.Engine(strategy="alpha-beta", evaluate=evaluate).best_move(uttt.Game())
    with pytest.raises(ValueError, match="alpha-beta"):
        uttt.Engine(evaluate=lead)


def test_a_limit_can_keep_the_level():
    game = random_game(10)
    kept = uttt.Engine(level=4).analyse(game, time=60, keep_level=True)
    assert (kept.nodes, kept.scored_by, kept.value, kept.depth) == (4, "search", None, None)
    assert uttt.Engine(level=4).best_move(game, nodes=999, keep_level=True) == kept.move


def test_a_drawn_seed_repeats_the_game():
    engine = uttt.Engine(strategy="random", seed=None)
    first = [engine.best_move(uttt.Game()) for _ in range(9)]
    engine.reseed(engine.seed)
    assert [engine.best_move(uttt.Game()) for _ in range(9)] == first


class Named(uttt.Engine):
    def __init__(self, name):
        super().__init__(level=2, seed=5)
        self.name = name


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda e: pickle.loads(pickle.dumps(e))]
)
def test_a_subclass_with_its_own_constructor_is_copied(clone):
    other = clone(Named("Ada"))
    assert (type(other), other.name, other.level, other.seed) == (Named, "Ada", 2, 5)
    assert other.best_move(random_game(9)) == Named("Bo").best_move(random_game(9))


@pytest.mark.parametrize("rules", ["standard", "most-boards"])
def test_the_opening_book_scores_each_first_move(rules):
    game = uttt.Game(rules)
    book = uttt.opening_book(game)
    assert (sorted(book.scores), book.scored_by, book.proofs) == (game.legal_moves(), "book", {})
    assert book == uttt.opening_book(game.position)
    assert book.score == book.scores[book.move] == max(book.scores.values())
    assert uttt.Engine().analyse(game).scores == book.scores
    assert uttt.opening_book(random_game(14, rules)) is None
    with pytest.raises(TypeError, match="Game"):
        uttt.opening_book(rules)
