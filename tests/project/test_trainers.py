"""The trainers of tools/train run, and their networks are the library's."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import uttt

ROOT = Path(__file__).parents[2]
TRAIN = ROOT / "tools" / "train"

pytestmark = pytest.mark.pytorch


def rows_of(path):
    comment, *rows = path.read_text("utf-8").splitlines()
    return comment, [row.count(",") for row in rows]


@pytest.mark.parametrize(("part", "options"), [("engine", ["--afresh"]), ("solver", [])])
def test_a_trainer_writes_the_library_s_layout_and_its_origin(part, options, tmp_path):
    out = tmp_path / "weights.inc"
    options = [*options, "--scale", "0.0002", "--seed", "7", "--out", str(out)]
    subprocess.run([sys.executable, TRAIN / f"{part}.py", *options], check=True)
    comment, rows = rows_of(out)
    assert rows == rows_of(ROOT / "lib" / part / "weights.inc")[1]
    assert re.search(rf"`./dev train {part} .*--scale 0.0002 .*seed 7, at commit \w{{7}}", comment)


def test_the_trainers_compile_while_the_weights_are_of_another_layout(tmp_path):
    for folder in "include", "lib", "tools/train":
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for part in "engine", "solver":
        (tmp_path / "lib" / part / "weights.inc").write_text("1, 2, 3,\n", "utf-8")
    script = "import numpy, selfplay; selfplay.play(numpy.zeros(3, 'int16'), 1, 1, 0, 1)"
    command = [sys.executable, "-B", "-c", script]
    done = subprocess.run(command, cwd=tmp_path / "tools/train", capture_output=True, text=True)
    assert done.stderr.endswith("another layout: ./dev train engine --afresh\n")


def test_pytorch_scores_positions_as_the_engine_does(monkeypatch):
    monkeypatch.syspath_prepend(TRAIN)
    import network
    import numpy as np
    import selfplay
    import weights

    numbers = weights.read(ROOT / "lib" / "engine" / "weights.inc")
    model = network.Network(numbers)
    assert np.array_equal(weights.joined(model.rounded()), numbers)

    # One node gives the network's own scores. A sample is a position's first bytes and a label.
    batch, samples = uttt.Batch(200, "most-boards"), []
    for _ in range(25):
        batch.step(batch.random_moves())
    for game in batch:
        found = uttt.Engine().analyse(game, nodes=1)
        label = np.uint16((1 - found.score) * 65535).tobytes()
        samples += [] if found.proofs else [game.position.after(found.move)._value[:48] + label]
    assert len(samples) > 150
    # The engine and the trainer each draw a symmetry, and the network is not quite symmetric.
    assert network.error(model, np.frombuffer(b"".join(samples), selfplay.SAMPLE)) < 0.04
