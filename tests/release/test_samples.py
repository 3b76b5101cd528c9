"""All that a release saved in tests/data/releases/ holds today what that release read in it."""

import json
import pickle
from pathlib import Path
from typing import Any

import pytest
from facts import facts, open_sample

import uttt
from uttt import coach

RELEASES = Path(__file__).parents[1] / "data/releases"
SAMPLES = sorted(path for path in RELEASES.glob("*/*") if path.name != "facts.json")


def recorded(release: Path) -> dict[str, Any]:
    return json.loads((release / "facts.json").read_bytes())


def without_additions(now: Any, then: Any) -> Any:
    """Drop the members that objects have gained."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: without_additions(now[name], then[name]) for name in then if name in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_additions, now, then))
    return now


@pytest.mark.parametrize("release", sorted({"1.0", "1.1", *(path.parent.name for path in SAMPLES)}))
def test_no_sample_is_missing(release: str) -> None:
    found = [path.name for path in SAMPLES if path.parent.name == release]
    assert found == list(recorded(RELEASES / release))


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_sample_opens_whole_and_can_be_shown_and_saved_again(path: Path) -> None:
    then = recorded(path.parent)[path.name]
    opened = open_sample(path)
    for value in opened, pickle.loads(pickle.dumps(opened)):
        assert without_additions(facts(value), then) == then
    for value in opened if isinstance(opened, list) else [opened]:
        assert repr(value)
        assert not hasattr(value, "_repr_html_") or value._repr_html_()


def test_a_puzzle_of_1_1_keeps_a_kind_that_is_no_longer_chosen() -> None:
    puzzles = open_sample(RELEASES / "1.1/pickled-puzzles.pickle")
    lesser = []
    for puzzle in puzzles:
        try:
            coach.own_puzzle(puzzle.game, answer=puzzle.move)
        except ValueError:
            lesser.append(puzzle)
    assert {puzzle.kind for puzzle in lesser} >= {"block", "safe-move"}


def test_a_pickle_names_the_kind_that_was_chosen() -> None:
    assert b"win-board" in pickle.dumps(coach.own_puzzle(uttt.loads("C/NW NW/C C/NE NE/C")))
