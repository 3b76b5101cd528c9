"""The modules of the JavaScript package import each other in no circle, not even for types."""

import re
from graphlib import CycleError, TopologicalSorter

import pytest


@pytest.fixture
def imports(root):
    """What each module imports, by its name without a suffix."""
    return {
        path.stem: set(
            re.findall(r'(?:from |import[ (])"\./([\w-]+)\.js"', path.read_text("utf-8"))
        )
        for path in (root / "bindings/javascript/src").glob("*.[jt]s")
    }


def test_no_modules_form_a_circle(imports):
    TopologicalSorter(imports).prepare()

    imports["errors"].add("game")
    with pytest.raises(CycleError):
        TopologicalSorter(imports).prepare()


@pytest.mark.parametrize("entry", ["core", "board"])
def test_the_core_and_the_board_import_no_engine_solver_coach_or_class(imports, entry):
    reached = [entry]
    for name in reached:
        reached += imports[name] - set(reached)
    assert "game" in reached
    assert not {"engine", "solver", "advice", "review", "puzzle", "swiss", "printables"} & {
        *reached
    }
