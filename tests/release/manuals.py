"""The programs in the manuals and examples of earlier releases run on this one.

./dev slow release takes them from the history, and then runs this file.
"""

import doctest
import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

import uttt

FOLDER = Path(os.environ["UTTT_RELEASES"])
RELEASES = sorted(FOLDER.iterdir())
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.S | re.M)
PAGES = [page for old in RELEASES for page in [old / "README.md", *sorted(old.glob("docs/*.md"))]]


def label(path: Path) -> str:
    return path.relative_to(FOLDER).as_posix()


def blocks(page: Path) -> list[tuple[str, str]]:
    return BLOCK.findall(page.read_text("utf-8"))


def pages_with(*languages: str) -> list[Path]:
    return [page for page in PAGES if any(language in languages for language, _ in blocks(page))]


def examples(pattern: str) -> list[Path]:
    return [path for old in RELEASES for path in sorted(old.glob(f"examples/{pattern}"))]


def c_programs() -> Iterator[Any]:
    """Each whole program, with the output that is shown below it."""
    for page in pages_with("c"):
        found = [*blocks(page), ("", "")]
        for number, (language, code) in enumerate(found):
            if language == "c" and "#include <uttt.h>" in code:
                shown = found[number + 1][1] if found[number + 1][0] == "text" else "..."
                yield pytest.param(page, code, shown, id=f"{label(page)}:{number + 1}")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")  # a chart must not open a window
    monkeypatch.setenv("OMP_NUM_THREADS", "1")  # or NumPy wastes its time on a busy machine


def output_of(*command: str | Path, input: str = "") -> str:
    return subprocess.check_output(command, input=input, encoding="utf-8", timeout=120)


def build(source: Path, origin: Path) -> Path:
    """Compile with the release's own headers, as a program that is not built again was."""
    (release,) = [old for old in RELEASES if origin.is_relative_to(old)]
    prefix, program = Path(os.environ["UTTT_PREFIX"]), Path(source.stem).absolute()
    compiler = ["c++", "-std=c++17"] if source.suffix == ".cpp" else ["cc", "-std=c11"]
    compiler += ["-Wall", "-Werror", "-pthread", str(source)]
    output_of(*compiler, "-fsyntax-only", f"-I{prefix}/include")
    # The guard shows a library that writes past the end of an older, smaller struct.
    flags = ["-fstack-protector-all", f"-I{release}/include", f"-L{prefix}/lib", "-luttt", "-lm"]
    output_of(*compiler, *flags, "-o", program)
    return program


@pytest.mark.parametrize(("page", "code", "shown"), list(c_programs()))
def test_a_c_program(page: Path, code: str, shown: str) -> None:
    Path("program.c").write_text(code, "utf-8")
    output = output_of(build(Path("program.c"), page))
    assert output
    assert doctest.OutputChecker().check_output(shown, output, doctest.ELLIPSIS), output


# The arguments and the input of each example, and a pattern that its output must have.
FIRST_TURN = "-1 -1\n81\n" + "".join(f"{square // 9} {square % 9}\n" for square in range(81))
RUNS = {
    "engine_bot": ([], FIRST_TURN, r"^[0-8] [0-8]\n$"),
    "template": ([], FIRST_TURN, r"^[0-8] [0-8]\n$"),
    "cancel": ([], "\n", r"\w+/\w+\n$"),
    "drawing": (["C/C C/NW"], "", r"^P3 240 240 255\n"),
    "hint": (["C/C C/NW"], "", r"^(.+\n){3}$"),
    "match": ([], "", r'\[Result "(1-0|0-1|1/2-1/2)"\]'),
    "mcts": ([], "", r"Won\.\n$"),
    "minimal": ([], "", r'\[Result "(1-0|0-1|1/2-1/2)"\]'),
    "minimax": ([], "", r"Won\.\n$"),
    "play": (["--level", "1"], "C/C\nsave game\nload game\n", r"The computer plays C/"),
}


@pytest.mark.parametrize("source", examples("*/*.c") + examples("*/*.cpp"), ids=label)
def test_a_c_example(source: Path) -> None:
    arguments, input, pattern = RUNS[source.stem]
    assert re.search(pattern, output_of(build(source, source), *arguments, input=input))


@pytest.mark.parametrize("bot", examples("bots/*.py"), ids=label)
def test_a_python_bot(bot: Path) -> None:
    output_of("uttt", "tournament", bot, "random", "--games", "2", "--time", "60", "--out", "out")
    assert [(line.games, line.forfeits) for line in uttt.tournament.load("out")] == [(2, 0)] * 2


@pytest.mark.parametrize("page", pages_with("python", "pycon"), ids=label)
def test_the_python_of_a_page(page: Path) -> None:
    game = uttt.loads("C/NW NW/C C/NE NE/C", rules="first-board")
    names = {"__name__": "__main__", "uttt": uttt, "game": game}  # a fragment takes them as given
    # An error's class is promised, and its sentence is not.
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.IGNORE_EXCEPTION_DETAIL)
    for language, code in blocks(page):
        if language == "pycon":
            session = doctest.DocTestParser().get_doctest(code, {}, page.name, None, 0)
            session.globs = names
            runner.run(session, clear_globs=False)
        elif language == "python" and "micropip" not in code:  # that one is for a browser
            exec(compile(code, page.name, "exec"), names)
    assert runner.failures == 0


@pytest.mark.parametrize("notebook", examples("notebooks/*.ipynb"), ids=label)
def test_a_notebook(notebook: Path) -> None:
    cells = json.loads(notebook.read_bytes())["cells"]
    code = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    output_of(sys.executable, "-c", "\n".join(["from IPython.display import display", *code]))


def print_commands() -> Iterator[Any]:
    for page in pages_with("sh"):
        for line in re.findall(r"^uttt print .*", page.read_text("utf-8"), re.M):
            yield pytest.param(shlex.split(line, comments=True), id=f"{label(page)}: {line}")


@pytest.mark.parametrize("command", list(print_commands()))
def test_a_command_that_prints(command: list[str]) -> None:
    Path("final.txt").write_text("C/C C/NW", "utf-8")
    output_of(*command)
    assert Path(command[command.index("-o") + 1]).read_bytes().startswith(b"%PDF")
