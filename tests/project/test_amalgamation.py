"""The library as two files, and its positions as one."""

import csv
import re
import subprocess
import sys

import pytest

import uttt

STRICT = ["-Wall", "-Wextra", "-pedantic", "-Werror"]
RESULTS = ["ongoing", "X", "O", "draw"]


def generate(root, source, folder):
    script = root / "tools/generate/amalgamation.py"
    subprocess.run([sys.executable, "-B", script, source, folder], check=True)


def run(*command, folder, **options):
    return subprocess.run(
        command, cwd=folder, check=True, capture_output=True, text=True, **options
    )


@pytest.fixture(scope="module")
def folder(root, tmp_path_factory):
    folder = tmp_path_factory.mktemp("amalgamation")
    generate(root, root, folder)
    return folder


@pytest.fixture(scope="module")
def compiled(folder):
    """The library, compiled with no flags and no other file in reach."""
    assert run("cc", "-c", "uttt.c", folder=folder).stderr == ""
    return folder / "uttt.o"


@pytest.fixture(scope="module")
def conformance(root):
    """The input for replay.c, and the referee's answers with the library's hashes."""
    given, expected = "", []
    with (root / "tests/data/games.tsv").open(encoding="utf-8") as file:
        for _, rules, moves, counts, result, position in list(csv.reader(file, delimiter="\t"))[1:]:
            squares = " ".join(str(int(uttt.Move(name))) for name in moves.split())
            given += f"{list(uttt.Rules).index(rules)} {squares} -1\n"
            expected.append(
                f"{counts} {RESULTS.index(result)} {uttt.loads(position).position_hash()}"
            )
    return given, expected


def test_the_whole_library_agrees_with_the_referee(root, folder, compiled, conformance):
    run("cc", "-I.", root / "tests/project/replay.c", compiled, "-lm", folder=folder)
    assert run("./a.out", folder=folder, input=conformance[0]).stdout.splitlines() == conformance[1]


@pytest.mark.parametrize(
    ("example", "arguments"),
    [("c/minimal.c", []), ("cmake/hint.c", ["C/C C/NW"]), ("cpp/match.cpp", [])],
)
def test_examples_say_the_same_as_with_the_installed_library(
    root, folder, compiled, build, example, arguments
):
    source = root / "examples" / example
    compiler = ("c++", "-std=c++17") if source.suffix == ".cpp" else ("cc", "-std=c99")
    run(*compiler, *STRICT, "-I.", source, compiled, "-lm", folder=folder)
    expected = run(build(source, compiler), *arguments, folder=folder).stdout
    assert run("./a.out", *arguments, folder=folder).stdout == expected


def test_it_has_every_call_and_only_names_of_ours(prefix, folder, compiled):
    def defined(*arguments):
        lines = run("nm", "--defined-only", *arguments, folder=folder).stdout.splitlines()
        return {line.split()[2].partition("@")[0] for line in lines if " A " not in line}

    names = defined("-g", compiled)
    assert {name for name in names if not name.startswith("uttt__")} == defined(
        "-D", prefix / "lib/libuttt.so.1"
    )


@pytest.mark.parametrize("compiler", [("cc", "-std=c99"), ("c++", "-xc++", "-std=c++11")])
def test_the_mini_header_agrees_with_the_referee(root, folder, conformance, compiler):
    run(*compiler, *STRICT, "-DMINI", "-I.", root / "tests/project/replay.c", folder=folder)
    assert run("./a.out", folder=folder, input=conformance[0]).stdout.splitlines() == conformance[1]


def test_the_mini_header_is_small_and_has_every_call_on_a_position(root, folder):
    text = (folder / "uttt_mini.h").read_text("ascii")
    assert len(text) + text.count("\n") < 40_000  # also with Windows' line ends
    declared = re.findall(
        r"\b(uttt_position_\w+)\(", (root / "include/uttt/position.h").read_text()
    )
    assert set(re.findall(r"\b(uttt_position_\w+)\(", text)) == set(declared)


def test_the_manuals_bot_plays_when_pasted_below_the_mini_header(root, folder):
    blocks = re.findall(r"^```c\n(.*?)^```", (root / "docs/positions.md").read_text(), re.S | re.M)
    (bot,) = (block for block in blocks if "scanf" in block)
    (folder / "bot.cpp").write_text((folder / "uttt_mini.h").read_text() + bot)
    run("c++", *STRICT, "bot.cpp", folder=folder)

    game = uttt.loads('[Rules "most-boards"] C/NW')
    legal = "".join(f"{move.row} {move.column}\n" for move in game.legal_moves())
    row, column = run("./a.out", folder=folder, input=f"3 3\n9\n{legal}").stdout.split()
    assert 9 * int(row) + int(column) in game.legal_moves()


@pytest.mark.parametrize("compiler", [("cc", "-std=c99"), ("c++", "-xc++", "-std=c++11")])
def test_a_bot_may_use_any_name_that_the_mini_header_has_in_private(root, folder, compiler):
    code = "".join(path.read_text("utf-8") for path in (root / "lib/rules").glob("*.[ch]"))
    names = set(re.findall(r"^(?:#define|static [\w *]*[ *])(?! ?uttt_) ?(\w+)[(\[]", code, re.M))
    names |= {"SIDE_X", "SIDE_O", "NO_MOVE", "GRID_FULL", "GRID_LINES", "RULES_COUNT"}
    assert len(names) > 80
    bot = "".join(f"int {name} = 0;\n" for name in names) + "struct position { int traits; };"
    (folder / "names.c").write_text(f'#include "uttt_mini.h"\n{bot}\n')
    run(*compiler, *STRICT, "-fsyntax-only", "names.c", folder=folder)
