"""Each folder of lib/ uses only those above it, and holds no call that nothing uses."""

import re
from collections import Counter
from graphlib import TopologicalSorter

import pytest

LAYERS = "base rules words game text batch solver engine coach draw class".split()  # noqa: SIM905
OWNERS = {
    "core": "base",
    "position": "rules",
    "language": "words",
    "match": "game",
    "tree": "game",
    "learning": "batch",
    "puzzle": "coach",
    "report": "coach",
    "swiss": "class",
}


@pytest.fixture(scope="module")
def sources(root):
    """The code of each file in lib/, without its comments."""
    return {
        path.relative_to(root / "lib"): re.sub(
            r"/\*.*?\*/", "", path.read_text("utf-8"), flags=re.S
        )
        for path in (root / "lib").glob("**/*.[ch]")
    }


@pytest.fixture(scope="module")
def homes(sources):
    """The file that defines each call and table with linkage."""
    return {
        name: path
        for path, code in sources.items()
        for name in re.findall(r"^(?!static)\w[^=(\n]*?\b(uttt_\w+)[(\[][^;]*?[{=]", code, re.M)
        if path.suffix == ".c"
    }


def layer(path):
    return LAYERS.index(path.parts[0])


def last_layer_included(code):
    found = re.findall(r'#include (?:"(?:\.\./)*(\w+)/|<uttt/?(\w*))', code)
    return max(
        (LAYERS.index(folder or OWNERS.get(name, name)) for folder, name in found), default=0
    )


def test_includes_point_upwards(root, sources):
    assert {path.parts[0] for path in sources} == set(LAYERS)
    for path, code in sources.items():
        assert last_layer_included(code) <= layer(path), path
    for header in (root / "include/uttt").glob("*.h"):
        owner = LAYERS.index(OWNERS.get(header.stem, header.stem))
        assert last_layer_included(header.read_text("utf-8")) <= owner, header


def test_no_files_call_each_other_in_a_circle(sources, homes):
    calls = {
        path: {homes[name] for name in homes.keys() & re.findall(r"\w+", code)} - {path}
        for path, code in sources.items()
        if path.suffix == ".c"
    }
    assert len(list(TopologicalSorter(calls).static_order())) == len(calls)


def test_calls_point_upwards(root, sources, homes):
    headers = "".join(path.read_text("utf-8") for path in (root / "include/uttt").glob("*.h"))
    assert set(re.findall(r"^UTTT_API[^(]*?(\w+)\(", headers, re.M)) < set(homes)
    for path, code in sources.items():
        for name in homes.keys() & re.findall(r"\w+", code):
            assert layer(homes[name]) <= layer(path), f"{path} uses {name}"


def test_a_private_name_with_linkage_is_used_in_another_file(root, sources, homes):
    others = [path for folder in ("tests", "tools") for path in (root / folder).glob("**/*.[ch]")]
    outside = "".join(path.read_text("utf-8") for path in others)
    mentions = Counter(re.findall(r"\w+", "\n".join([outside, *sources.values()])))
    for name, home in homes.items():
        # One mention is its declaration.
        elsewhere = mentions[name] - re.findall(r"\w+", sources[home]).count(name)
        assert "__" not in name or elsewhere > 1, name
