"""Time each public feature through C, Python, JavaScript and the command.

Each is timed on a small input and on a large one. The first is a game of 4 moves, and 16 of
whatever there are many of. The second is a game of 44 moves with tags and comments, and 512.
The builds take turns for several rounds, and each keeps its least processor time.
"""

from __future__ import annotations

import argparse
import os
import random
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import uttt

ROOT = Path(__file__).parents[2]
CALLERS = Path(__file__).with_name("callers")
INTERFACES = ("C", "Python", "JavaScript", "command")

# These run in the input's folder, as the callers do.
COMMANDS = {
    "start": "--version",
    "board as text": "show game.uttt",
    "read many games": "convert games.uttt --to code",
    "search by level": "bot --level 3",
    "opening book": "book",
    "solve": "solve game.uttt --time 0.05",
    "review": "review game.uttt",
    "worksheet": "print puzzles --count 6 --seed 1 -o page.svg",
    "game sheet": "print game game.uttt -o page.svg",
}
FIRST_TURN = b"-1 -1\n1\n4 4\n"

Timings = Iterator[tuple[str, float]]


@dataclass(frozen=True)
class Input:
    """A folder with game.uttt, and with games.uttt, which has ``count`` whole games."""

    folder: Path
    count: int


def random_game(chance: random.Random, plies: int) -> uttt.Game:
    """Play so many random moves, or until the game ends."""
    game = uttt.Game()
    while len(game.moves) < plies and not game.is_over:
        game.play(chance.choice(game.legal_moves()))
    return game


def make_input(folder: Path, seed: int, plies: int, count: int, *, has_notes: bool) -> Input:
    """Fill a new folder."""
    chance = random.Random(seed)
    while uttt.solve(game := random_game(chance, plies), nodes=1000).result:
        pass  # or else the searches would have nothing to do
    if has_notes:
        game.tags.update(X="Ann", O="Ben", Event="The spring tournament")
        for ply in range(0, plies, 11):
            game.add_comment("Where else could this have gone?", ply)
    folder.mkdir()
    game.save(folder / "game.uttt")
    records = (random_game(chance, 81).dumps() for _ in range(count))
    (folder / "games.uttt").write_text("\n".join(records), encoding="utf-8")
    return Input(folder, count)


def cost_of(command: list[str | Path], folder: Path, environment: dict[str, str]) -> float:
    """Run a program, and give the processor time that it took."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(
        command, cwd=folder, env=environment, input=FIRST_TURN, capture_output=True, check=True
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def interfaces_of(prefix: Path, scratch: Path) -> dict[str, Callable[[Input, str], Timings]]:
    """Get ready to time a build. Each function takes an input, and a part of a feature's name."""
    environment = {
        **os.environ,
        "PYTHONPATH": str(next(prefix.glob("lib/python*/site-packages"))),
        "LD_LIBRARY_PATH": str(prefix / "lib"),
    }
    package = prefix.parent / "web/bindings/javascript/dist/node.js"
    program = Path(tempfile.mkdtemp(dir=scratch), "in_c")
    flags = [f"-I{prefix}/include", f"-L{prefix}/lib", "-luttt"]
    subprocess.run(["cc", "-O2", CALLERS / "in_c.c", "-o", program, *flags], check=True)

    def call(caller: list[str | Path], given: Input, wanted: str) -> Timings:
        command = [*caller, str(given.count), wanted]
        lines = subprocess.check_output(command, cwd=given.folder, env=environment, text=True)
        for line in lines.splitlines():
            feature, seconds = line.split("\t")
            yield feature, float(seconds)

    def run_commands(given: Input, wanted: str) -> Timings:
        for feature, arguments in COMMANDS.items():
            if wanted in feature:
                command: list[str | Path] = [sys.executable, "-m", "uttt", *arguments.split()]
                yield feature, cost_of(command, given.folder, environment)

    return {
        "C": partial(call, [program]),
        "Python": partial(call, [sys.executable, CALLERS / "in_python.py"]),
        "JavaScript": partial(call, ["node", CALLERS / "in_javascript.mjs", package]),
        "command": run_commands,
    }


def duration(seconds: float) -> str:
    """Give two or three significant digits, with a unit."""
    unit, size = next(
        (unit, size)
        for unit, size in (("s", 1), ("ms", 1e-3), ("µs", 1e-6), ("ns", 1e-9), ("ps", 1e-12))
        if seconds >= size * 0.9995 or unit == "ps"
    )
    return f"{seconds / size:.{2 if seconds < 99.5 * size else 3}g} {unit}"


def print_table(now: dict[tuple[str, str], float], then: dict[tuple[str, str], float]) -> None:
    """Print Markdown, with each time's ratio to the baseline's in brackets."""
    used = [interface for interface in INTERFACES if any(key[1] == interface for key in now)]
    features = dict.fromkeys(feature for feature, _ in now)

    def cell(key: tuple[str, str]) -> str:
        ratio = f" ({now[key] / then[key]:.2f})" if key in then else ""
        return duration(now[key]) + ratio if key in now else ""

    rows = [["feature", *used], ["---", *["--:"] * len(used)]]
    rows += [[feature, *(cell((feature, it)) for it in used)] for feature in features]
    for name, *cells in rows:
        print(f"| {name:28} |", *(f"{text:>15} |" for text in cells))


def main() -> None:
    """Run the rounds, and print a table for each input."""
    parser = argparse.ArgumentParser(prog="./dev bench calls", description=__doc__)
    parser.add_argument("feature", nargs="?", default="", help="only those with this in the name")
    parser.add_argument("--through", choices=INTERFACES, action="append", help="default: all")
    parser.add_argument("--rounds", type=int, default=3, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="of the inputs; default: %(default)s")
    parser.add_argument(
        "--baseline",
        type=Path,
        metavar="PREFIX",
        help="build/prefix of another clone, in which ./dev exec true and ./dev app have run",
    )
    options = parser.parse_args()
    through = options.through or INTERFACES
    if "JavaScript" in through:
        subprocess.run([ROOT / "dev", "app"], check=True, stdout=subprocess.DEVNULL)
    prefixes = [Path(os.environ["UTTT_PREFIX"]), *filter(None, [options.baseline])]

    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        builds = [interfaces_of(prefix.resolve(), scratch) for prefix in prefixes]
        for given in (
            make_input(scratch / "small", options.seed, 4, 16, has_notes=False),
            make_input(scratch / "large", options.seed, 44, 512, has_notes=True),
        ):
            least: list[dict[tuple[str, str], float]] = [{}, {}]
            for interface in [*through] * options.rounds:
                for build, best in zip(builds, least, strict=False):
                    for feature, seconds in build[interface](given, options.feature):
                        key = feature, interface
                        best[key] = min(seconds, best.get(key, seconds))
            print(f"\nThe {given.folder.name} input\n")
            print_table(*least)


if __name__ == "__main__":
    main()
