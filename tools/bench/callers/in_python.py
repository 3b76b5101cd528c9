"""Python's part of ./dev bench calls. It prints a line for each feature, with its seconds."""

from __future__ import annotations

import copy
import pickle
import random
import sys
from collections.abc import Callable
from pathlib import Path
from time import process_time
from timeit import Timer

import numpy as np

import uttt
from uttt import coach, printables

LEAST_SECONDS = 0.01
count, wanted = int(sys.argv[1]), sys.argv[2]

game = uttt.load("game.uttt")
moves, position, move = game.moves, game.position, game.legal_moves()[0]
record, code, data, grid = game.dumps(), game.dumps("code"), game.to_dict(), game.grid
turn, target = str(game.turn), game.target
games = list(uttt.load_all("games.uttt"))
positions = [other.at(len(other.moves) // 2).position for other in games]
tree, engine, batch = uttt.Tree(game), uttt.Engine(level=3), uttt.Batch(count)
variations = tree.dumps()
choose = random.Random(0).choice


def replay() -> None:
    """Play the game's moves in a new one."""
    again = uttt.Game()
    for played in moves:
        again.play(played)


def random_game() -> None:
    """Play to the end, a move at a time."""
    played = uttt.Game()
    while legal := played.legal_moves():
        played.play(choose(legal))


def search(node: uttt.Position, depth: int) -> int:
    """Count the leaves at which the game goes on."""
    if depth == 0 or node.is_over:
        return not node.is_over
    return sum(search(node.after(child), depth - 1) for child in node.legal_moves())


def referee() -> None:
    """Play the game's moves in a match with clocks."""
    match = uttt.Match(time=300, increment=2)
    for ply, played in enumerate(moves):
        match.play("XO"[ply % 2], played, now=ply)


def pair() -> None:
    """Pair the first round of a class."""
    swiss = uttt.Swiss([f"Player {number}" for number in range(min(count, 64))])
    swiss.pair()


def model(planes: np.ndarray, masks: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Have no opinion."""
    return np.zeros(masks.shape, np.float32), np.zeros(len(planes), np.float32)


FEATURES: dict[str, Callable[[], object]] = {
    "replay a game": replay,
    "random game": random_game,
    "legal moves": game.legal_moves,
    "play and undo": lambda: (game.play(move), game.undo()),  # type: ignore[func-returns-value]
    "copy": game.copy,
    "deep copy": lambda: copy.deepcopy(game),
    "status": lambda: game.status,
    "grid": lambda: game.grid,
    "hash": game.position_hash,
    "canonical form": position.canonical,
    "position of a game": lambda: game.position,
    "position from a grid": lambda: uttt.Position.from_grid(grid, turn, target),
    "search of positions": lambda: search(position, 3),
    "playout": lambda: position.playout(1),
    "pickle a position": lambda: pickle.loads(pickle.dumps(position)),
    "pickle a game": lambda: pickle.loads(pickle.dumps(game)),
    "write a record": game.dumps,
    "read a record": lambda: uttt.loads(record),
    "write a code": lambda: game.dumps("code"),
    "read a code": lambda: uttt.loads(code),
    "read many games": lambda: list(uttt.load_all(Path("games.uttt"))),
    "write plain data": game.to_dict,
    "read plain data": lambda: uttt.Game.from_dict(data),
    "write a tree": tree.dumps,
    "read a tree": lambda: uttt.Tree.loads(variations),
    "board as text": game.to_text,
    "board as SVG": game.to_svg,
    "first move of an engine": lambda: uttt.Engine(level=3).best_move(game),
    "search by level": lambda: engine.best_move(game),
    "search by nodes": lambda: engine.analyse(game, nodes=10 * count),
    "opening book": lambda: uttt.opening_book(uttt.Position()),
    "solve": lambda: uttt.solve(game, nodes=100 * count),
    "describe a move": lambda: coach.describe(game, move),
    "hint": lambda: coach.hint(game, nodes=10 * count),
    "review": lambda: coach.review(game, nodes=count),
    "puzzle": lambda: coach.puzzle("block", seed=1),
    "worksheet": lambda: printables.puzzles(6, seed=1),
    "game sheet": lambda: printables.game(game),
    "pair a class": pair,
    "perft": lambda: game.perft(4),
    "many playouts": lambda: uttt.playouts(game, 100 * count),
    "planes": game.observe,
    "step a batch": lambda: (batch.observe(), batch.step(batch.random_moves())),
}
if hasattr(uttt, "Match"):  # a baseline may be older
    FEATURES |= {
        "referee a match": referee,
        "planes of many": lambda: uttt.observe(positions),
        "moves for many": lambda: engine.best_moves(positions),
        "search with a model": lambda: uttt.Search(model, 16).run(positions),
        "report on a class": lambda: coach.progress(games[:4], nodes=count, progress=False),
    }

for name, feature in FEATURES.items():
    if wanted in name:
        timer, times = Timer(feature, timer=process_time), 1
        while (seconds := timer.timeit(times)) < LEAST_SECONDS:
            times *= 2
        print(name, min(seconds, *timer.repeat(2, times)) / times, sep="\t")
