"""Print what positions cost: in C against a hand-written bitboard, and in Python against a game.

Each figure is a ratio of the best times of one run, in which the two sides take turns.
"""

from __future__ import annotations

import subprocess
import sys
import tempfile
from pathlib import Path
from time import process_time
from timeit import Timer

import uttt

ROOT = Path(__file__).parents[2]
ROUNDS = 15

# What is timed, what it replaces, and how many times each runs in a round.
PAIRS = [
    (
        "position.grid",
        "[[game.mark(9 * row + column) for column in range(9)] for row in range(9)]",
        1000,
    ),
    ("position.after(move)", "game.play(move); game.undo()", 100_000),
]


def time_c() -> None:
    """Run position.c with the installed library, and with uttt_mini.h."""
    linked = subprocess.check_output(["pkg-config", "--cflags", "--libs", "libuttt"], text=True)
    with tempfile.TemporaryDirectory() as folder:
        generator = ROOT / "tools/generate/amalgamation.py"
        subprocess.run([sys.executable, "-B", generator, ROOT, folder], check=True)
        program = Path(folder, "position")
        builds = {"shared library": linked.split(), "uttt_mini.h": ["-DMINI", f"-I{folder}"]}
        for name, flags in builds.items():
            source = Path(__file__).with_suffix(".c")
            subprocess.run(["cc", "-O2", source, "-o", program, *flags], check=True)
            ratios = subprocess.check_output([program], text=True).strip()
            print(f"{name}, as a multiple of the bitboard's speed: {ratios}")


def time_python() -> None:
    """Time each pair twenty moves into a game."""
    game, engine = uttt.Game(), uttt.Engine(level=2)
    for _ in range(20):
        game.play(engine.best_move(game))
    names = {"game": game, "position": game.position, "move": game.legal_moves()[0]}
    for *statements, count in PAIRS:
        timers = [Timer(str(code), timer=process_time, globals=names) for code in statements]
        rounds = [[timer.timeit(count) / count for timer in timers] for _ in range(ROUNDS)]
        new, old = map(min, zip(*rounds, strict=True))
        print(f"{statements[0]}: {new * 1e6:.2f} µs, or {new / old:.3f} of {statements[1]}")


if __name__ == "__main__":
    time_c()
    time_python()
