"""Play a class of 30 bots, 8,700 games, and show the runner's cost and its memory as they go.

The bots move at once, so that all the time is the runner's. With --large-class, it measures
instead how long it takes to find and to rate hundreds of bots. With --baseline, it compares
finding them, and a game that is not confined, with another build, and shows what confining costs.
"""

import argparse
import inspect
import os
import resource
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import permutations
from pathlib import Path

from baseline import installed_in

from uttt import tournament
from uttt.tournament._elo import ratings
from uttt.tournament._entries import find
from uttt.tournament._stage import Stage

BOT = """
import random

def choose(game):
    return random.choice(game.legal_moves()[:{choices}])
"""


def resident_mib(pid: int) -> float:
    """Get the memory that a process has in use."""
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * resource.getpagesize() / 2**20


def children(parents: list[int]) -> list[int]:
    """List the processes directly below some others."""
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        try:
            if int(path.read_text().rpartition(")")[2].split()[1]) in parents:
                found.append(int(path.parent.name))
        except OSError:
            continue
    return found


def watch(games_file: Path, total: int, stop: threading.Event) -> None:
    """Print the memory in use after each tenth of the games."""
    print(f"{'games':>6} {'runner MiB':>11} {'a referee MiB':>14}")
    played = offset = shown = 0
    while not stop.wait(0.5):
        if games_file.exists():
            with games_file.open("rb") as file:
                file.seek(offset)
                played += sum(line.startswith(b"[Round") for line in file)
                offset = file.tell()
        if played > shown * total / 10 and (referees := children(children([os.getpid()]))):
            shown += 1
            sizes = resident_mib(os.getpid()), resident_mib(referees[0])
            print(f"{played:6} {sizes[0]:11.1f} {sizes[1]:14.1f}", flush=True)


def cpu_seconds() -> tuple[float, float]:
    """Get the CPU time of this process, and of all that have ended below it."""
    times = os.times()
    return times.user + times.system, times.children_user + times.children_system


def write_class(folder: Path, size: int) -> None:
    """Write bots that differ a little."""
    folder.mkdir()
    for number in range(1, size + 1):
        (folder / f"student{number:02}.py").write_text(BOT.format(choices=number))


def time_to_find(size: int) -> float:
    """Get the CPU seconds to find the bots in a folder."""
    with closing(Stage()) as stage:
        write_class(stage.folder / "class", size)
        start = time.process_time()
        find(stage.folder / "class", (), stage, None, {})
        return time.process_time() - start


def time_a_game(confine: bool, games: int = 100) -> tuple[float, float]:
    """Get a game's seconds of CPU and of wall time. The first leaves confined processes out."""
    can_confine = "confine" in inspect.signature(tournament.run).parameters
    run = partial(tournament.run, confine=confine) if can_confine else tournament.run
    with tempfile.TemporaryDirectory() as scratch:
        write_class(bots := Path(scratch, "class"), 2)
        start, cpu = time.monotonic(), sum(cpu_seconds())
        run(bots, games=games, jobs=1, progress=False)
        return (sum(cpu_seconds()) - cpu) / games, (time.monotonic() - start) / games


def compare(prefix: Path) -> None:
    """Print the best of five turns each."""
    with installed_in(prefix) as baseline:
        turns = [
            (
                time_to_find(600),
                baseline.call(time_to_find, 600),
                *time_a_game(False),
                baseline.call(time_a_game, False)[0],
                time_a_game(True, 20)[1],
            )
            for _ in range(5)
        ]
    finding, old_finding, cpu, wall, old_cpu, confined = map(min, zip(*turns, strict=True))
    print(
        f"finding 600 bots: {finding:.3f} s of CPU, {finding / old_finding:.2f} of the baseline's"
    )
    print(
        f"a game, not confined: {1000 * cpu:.1f} ms of CPU, {cpu / old_cpu:.2f} of the baseline's"
    )
    print(f"a game's wall time: {1000 * wall:.0f} ms, and {1000 * confined:.0f} ms if confined")


def measure_large_classes() -> None:
    """Print the CPU time to find the bots in a folder, and to rate a round robin of them."""
    for size in 300, 600:
        print(f"{size} bots: {time_to_find(size):.2f} s to find")
    # Last, since NumPy's threads spin on for a while.
    pairs = permutations(range(size), 2)
    scores = {(i, j): (5 + round(5 * (i - j) / size), 10) for i, j in pairs}
    start = time.process_time()
    ratings(size, scores, range(size))
    print(f"{size} bots: {time.process_time() - start:.2f} s to rate, with NumPy's import")


def main() -> None:
    """Run the benchmark."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", type=int, default=30)
    parser.add_argument("--games", type=int, default=20, help="for each pair")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--out", type=Path, help="a new folder in which to keep the results")
    parser.add_argument("--large-class", action="store_true")
    parser.add_argument("--baseline", type=Path, metavar="PREFIX", help="of another build")
    arguments = parser.parse_args()
    if arguments.baseline:
        compare(arguments.baseline)
        return
    if arguments.large_class:
        measure_large_classes()
        return
    total = arguments.bots * (arguments.bots - 1) // 2 * arguments.games

    with tempfile.TemporaryDirectory() as scratch:
        bots, out = Path(scratch, "class"), arguments.out or Path(scratch, "results")
        write_class(bots, arguments.bots)

        stop = threading.Event()
        threading.Thread(target=watch, args=(out / "games.uttt", total, stop), daemon=True).start()
        start, before = time.monotonic(), cpu_seconds()
        results = tournament.run(
            bots, out, games=arguments.games, jobs=arguments.jobs, confine=False, progress=False
        )
        seconds, after = time.monotonic() - start, cpu_seconds()
        stop.set()

        played = sum(standing.games for standing in results) // 2
        own, below = (1000 * (b - a) / played for a, b in zip(before, after, strict=True))
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"{played:,} games, {len(list(results.forfeits()))} forfeits, in {seconds:.0f} s")
        print(f"CPU for each game: {own:.1f} ms in the runner, {below:.1f} ms in referees and bots")
        print(f"runner's peak, with the report: {peak:.1f} MiB")
        for name in "games.uttt", "report.html":
            print(f"{name}: {(out / name).stat().st_size / 1e6:.1f} MB")

        with ThreadPoolExecutor(1) as executor:
            pair, start = sorted(bots.iterdir())[:2], sum(cpu_seconds())
            tournament.run(pair, games=20, executor=executor, confine=False, progress=False)
        cost = 1000 * (sum(cpu_seconds()) - start) / 20
        print(
            f"CPU for each game on a given executor, which starts a referee for it: {cost:.0f} ms"
        )


if __name__ == "__main__":
    main()
