"""Show that a tree's time and memory grow with its nodes, and that its limits are quick."""

from __future__ import annotations

import random
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

import psutil

import uttt


def random_tree(size: int) -> uttt.Tree:
    """Branch off at random, by lines of up to ten moves that end in a comment."""
    rng, tree = random.Random(0), uttt.Tree()
    nodes = [tree.root]
    while len(tree) < size:
        node = rng.choice(nodes)
        game = node.game()
        for _ in range(10):
            if game.is_over or len(tree) == size:
                break
            move = rng.choice(game.legal_moves())
            game.play(move)
            node = node.add(move)
            nodes.append(node)
        node.comments = ["a comment"]
    return tree


def seconds(work: Callable[[], object]) -> float:
    """Give the least processor time of five runs."""

    def once() -> float:
        start = time.process_time()
        work()
        return time.process_time() - start

    return min(once() for _ in range(5))


def bytes_held(record: bytes) -> float:
    """Give the memory of a tree, as the mean of enough copies to drown the allocator's slack."""
    tree = uttt.Tree.loads(record)
    before = psutil.Process().memory_info().rss
    copies = [tree.copy() for _ in range(1_000_000 // len(tree))]
    return float(psutil.Process().memory_info().rss - before) / len(copies)


def refuse(text: bytes) -> None:
    """Read a text that is past a limit."""
    try:
        uttt.Tree.loads(text)
    except uttt.ParseError as error:
        if error.reason == "too-large":
            return
    raise AssertionError("the text was not refused for its size")


if __name__ == "__main__":
    for size in (10_000, 100_000):
        tree = random_tree(size)
        record = tree.dumps().encode()
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            memory = pool.submit(bytes_held, record).result()
        times = seconds(partial(uttt.Tree.loads, record)), seconds(tree.dumps), seconds(tree.copy)
        print(
            f"{size:7} nodes: record {len(record) / 1e6:.2f} MB, memory {memory / 1e6:.2f} MB,",
            "read {:.1f} ms, write {:.1f} ms, copy {:.2f} ms".format(*(1e3 * t for t in times)),
        )
    for name, text in (
        ("a million open parentheses", b"C/C " + b"(N/N " * 1_000_000),
        ("an endless comment", b'[Format "uttt 2"] {' + b"a" * 2**26),
    ):
        print(f"refusing {name}: {1e3 * seconds(partial(refuse, text)):.0f} ms")
