"""uttt.solve and the uttt solve command."""

import _thread
import math
import pickle
import subprocess
import sys
import threading
from pathlib import Path
from typing import Any

import pytest

import uttt

DATA = Path(__file__).parents[2] / "data"


def rows(name: str) -> list[list[str]]:
    return [line.split("\t") for line in (DATA / name).read_text().splitlines()[1:]]


def run_solve(*arguments: str, text: str = "") -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "uttt", "solve", *arguments]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=False)


def test_solved_positions() -> None:
    for position, result, moves in rows("solved.tsv"):
        game = uttt.loads(position)
        solution = uttt.solve(game)
        assert solution.result == result
        assert isinstance(solution.move, uttt.Move)
        assert str(solution.move) in moves.split()
        assert game == uttt.loads(position)


@pytest.mark.slow
@pytest.mark.parametrize(("position", "result"), [row[:2] for row in rows("hard.tsv")])
def test_hard_positions(position: str, result: str) -> None:
    game = uttt.loads(position)
    solution = uttt.solve(game)
    assert solution.result == result
    assert solution.move is not None
    game.play(solution.move)
    assert uttt.solve(game).result == result


@pytest.mark.parametrize("limit", [{"time": 0}, {"time": 0.01}, {"nodes": 500}])
def test_a_limit_gives_no_guess(limit: dict[str, Any]) -> None:
    solution = uttt.solve(uttt.Game(), **limit)
    assert (solution.result, solution.move) == (None, None)


def test_a_node_limit_is_reproducible() -> None:
    game = uttt.loads(rows("hard.tsv")[-1][0])
    solution = uttt.solve(game, time=math.inf)
    assert uttt.solve(game, nodes=solution.nodes) == solution
    assert uttt.solve(game, nodes=solution.nodes - 1).result is None
    assert pickle.loads(pickle.dumps(solution)) == solution


def test_threads_find_the_same_result() -> None:
    position, result = rows("middle.tsv")[4][1:]
    assert uttt.solve(uttt.loads(position), threads=3).result == result
    done = run_solve("-", "--threads", "2", text=position)
    assert (done.returncode, done.stdout.split()[0].rstrip(":")) == (0, result)


@pytest.mark.parametrize("row", [2, 11])
def test_threads_do_not_multiply_the_work(row: int) -> None:
    position, result = rows("middle.tsv")[row][1:]
    game = uttt.loads(position)
    alone = uttt.solve(game)
    assert uttt.solve(game, nodes=4 * alone.nodes, threads=2).result == result


def finished_game() -> uttt.Game:
    game = uttt.Game()
    while not game.is_over:
        game.play(game.legal_moves()[0])
    return game


def test_a_finished_game_gives_its_result() -> None:
    game = finished_game()
    assert uttt.solve(game) == uttt.Solution(result=game.result, move=None, nodes=0)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("time", -1),
        ("time", math.nan),
        ("nodes", 0),
        ("memory", 64),
        ("threads", 0),
        ("threads", 257),
    ],
)
def test_a_bad_limit_is_named(name: str, value: Any) -> None:
    with pytest.raises(ValueError, match=f"^{name}(, in bytes,)? must be"):
        uttt.solve(uttt.Game(), **{name: value})


def test_only_a_game_is_solved() -> None:
    with pytest.raises(TypeError, match="Game"):
        uttt.solve(None)  # type: ignore[arg-type]


def test_progress_may_change_the_game_and_raise() -> None:
    game = uttt.Game()
    shares = []

    def follow(done: float) -> None:
        shares.append(done)
        game.play(game.legal_moves()[0])
        if len(shares) == 3:
            raise LookupError

    with pytest.raises(LookupError):
        uttt.solve(game, time=600, progress=follow)
    assert 0 <= shares[0] < shares[1] < shares[2] < 1


def test_another_thread_runs_and_interrupts() -> None:
    timer = threading.Timer(0.1, _thread.interrupt_main)
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        uttt.solve(uttt.Game(), time=60)
    timer.join()


def test_the_command_tells_each_kind_of_answer(tmp_path: Path) -> None:
    only_moves = {result: (text, moves) for text, result, moves in rows("solved.tsv")[3:7]}
    lost = uttt.loads(rows("hard.tsv")[-1][0])
    games = [uttt.loads(only_moves["O"][0]), uttt.loads(only_moves["draw"][0]), lost]
    path = tmp_path / "games.txt"
    path.write_text("\n".join(game.dumps() for game in [*games, finished_game(), uttt.Game()]))
    done = run_solve(str(path), "--time", "0.5", "--memory", "2")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines() == [
        "O wins: play NW/SW.",
        "draw: O holds it with W/E.",
        f"X wins: no move saves O, who can try {uttt.solve(lost, memory=2 << 20).move}.",
        f"{finished_game().winner} wins: the game is over.",
        "unknown: not proven in 0.5 s; --time allows more.",
    ]


def test_the_command_places_bad_input() -> None:
    done = run_solve("-", text="C/C NW/C")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("-:1:5: ")


@pytest.mark.parametrize("flag", ["--time=-1", "--time=nan", "--time=soon", "--memory=0"])
def test_the_command_refuses_a_bad_limit(flag: str) -> None:
    done = run_solve("-", flag)
    assert done.returncode == 2
    assert ("is not a number from 1" if "memory" in flag else "expected a") in done.stderr
