"""The example notebooks run from top to bottom, and show what their text promises."""

import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

FOLDER = Path(__file__).parents[3] / "examples" / "notebooks"
NAMES = ["1-learn-the-game", "2-write-a-bot", "3-train-an-agent", "4-alphazero"]
WIDGET = "application/vnd.jupyter.widget-view+json"


def read(name):
    return nbformat.read(FOLDER / f"{name}.ipynb", as_version=4)


class Run:
    def __init__(self, name, folder, epilogue="", changes=()):
        notebook = read(name)
        for old, new in changes:
            (cell,) = (cell for cell in notebook.cells if old in cell.source)
            cell.source = cell.source.replace(old, new)
        notebook.cells.append(nbformat.v4.new_code_cell(epilogue))
        NotebookClient(notebook, timeout=600, startup_timeout=120).execute(cwd=folder)
        self.outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
        self.printed = "".join(out.text for out in self.outputs if out.get("name") == "stdout")
        assert not any("Warning" in output.get("text", "") for output in self.outputs)
        assert list(folder.iterdir()) == []

    def shown(self, kind):
        return [output.data[kind] for output in self.outputs if kind in output.get("data", {})]


@pytest.fixture(autouse=True)
def _fresh_settings(tmp_path_factory, monkeypatch):
    for name in ("IPYTHONDIR", "JUPYTER_DATA_DIR"):
        monkeypatch.setenv(name, str(tmp_path_factory.mktemp("settings")))
    monkeypatch.setenv("OMP_NUM_THREADS", "1")  # NumPy's threads crawl on a busy machine


def test_the_notebooks_are_valid_and_hold_no_outputs():
    assert sorted(path.stem for path in FOLDER.glob("*.ipynb")) == NAMES
    for notebook in map(read, NAMES):
        nbformat.validate(notebook)
        assert not any(
            cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells
        )


@pytest.mark.slow
def test_learn_the_game(tmp_path):
    run = Run("1-learn-the-game", tmp_path)
    assert "O must play in the top right board" in run.printed
    assert sum("<summary>Answer" in html for html in run.shown("text/html")) == 3
    assert "<svg" in run.shown("text/html")[-1]
    assert run.shown(WIDGET)


@pytest.mark.slow
def test_write_a_bot(tmp_path):
    epilogue = "print(results.standings[-1].name, sum(row.forfeits for row in results.standings))"
    run = Run("2-write-a-bot", tmp_path, epilogue)
    assert run.printed.splitlines()[-1] == "dice 0"
    assert len(run.shown(WIDGET)) >= 2
    assert sum("dreamer" in html for html in run.shown("text/html")) >= 2
    assert len(run.shown("image/svg+xml")) == 4 + len(run.shown(WIDGET))


@pytest.mark.slow
def test_train_an_agent(tmp_path):
    run = Run("3-train-an-agent", tmp_path, "assert uttt.Game().is_legal(agent(uttt.Game()))")
    untrained, trained = map(float, re.findall(r"rained: (\S+)", run.printed))
    assert 0.4 < untrained < 0.6
    assert trained > 0.8
    assert len(run.shown("image/png")) == 1


@pytest.mark.pytorch
def test_alphazero_learns_in_a_few_rounds(tmp_path):
    changes = [
        ("range(1, 11)", "[1]"),
        ("while minutes() < MINUTES * tenth / 10:", "for _ in range(8):"),
        ("simulations=200), games=100", "simulations=200), games=2"),
    ]
    run = Run("4-alphazero", tmp_path, changes=changes)
    untrained, trained, _ = map(int, re.findall(r"(-?\d+) Elo", run.printed))
    assert trained > untrained + 200
    assert len(run.shown("image/png")) == 1
