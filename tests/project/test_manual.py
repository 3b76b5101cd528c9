"""The code in the manual and the docstrings does what it shows, and what they cite exists."""

import ast
import doctest
import re
import subprocess
from importlib import import_module
from pathlib import Path

import pytest

import uttt

TOP = Path(__file__).parents[2]
PACKAGE = Path(uttt.__file__).parent
PAGES = sorted([*TOP.glob("*.md"), *TOP.glob("docs/*.md")])
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.S | re.M)


def having(text, paths):
    found = sorted(path for path in paths if text in path.read_text("utf-8"))
    assert found
    return found


def run(tests):
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for test in tests:
        runner.run(test, clear_globs=False)
    assert (runner.failures, runner.tries > 0) == (0, True)


def prose(page):
    return BLOCK.sub("", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def c_programs():
    """Each whole program, with the output that is shown below it."""
    for page in PAGES:
        for section in re.split(r"^## ", page.read_text("utf-8"), flags=re.M):
            blocks = BLOCK.findall(section)
            for (language, code), below in zip(blocks, [*blocks[1:], ("", "")], strict=False):
                if language == "c" and "#include <uttt.h>" in code:
                    shown = below[1] if below[0] == "text" else None
                    yield pytest.param(code, shown, id=f"{page.name}: {section.splitlines()[0]}")


@pytest.mark.parametrize("page", having("```py", PAGES), ids=lambda p: p.name)
def test_the_python_of_a_page(page, tmp_path, monkeypatch):
    """Its blocks run in order, as the cells of one notebook would."""
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for language, code in BLOCK.findall(page.read_text("utf-8")):
        if language == "pycon":
            session = doctest.DocTestParser().get_doctest(code, {}, page.name, None, 0)
            session.globs = names
            run([session])
        elif language.startswith("py") and "micropip" not in code:  # pyodide.mjs runs that one
            exec(compile(code, page.name, "exec"), names)


@pytest.mark.parametrize(("code", "shown"), list(c_programs()))
def test_a_c_program(code, shown, build, tmp_path):
    source = tmp_path / "example.c"
    source.write_text(code, "utf-8")
    output = subprocess.check_output([build(source)], cwd=tmp_path, encoding="utf-8", timeout=60)
    assert output
    assert not shown or doctest.OutputChecker().check_output(shown, output, doctest.ELLIPSIS)


def test_each_call_to_start_from_has_an_example_in_its_page(prefix):
    (table,) = re.findall(r"\| to \| start at \|\n(.*?)\n\n", prose(TOP / "docs/library.md"), re.S)
    names = re.findall(r"(\w+)\(3\)", table)
    assert "uttt_game_new" in names
    for name in names:
        page = (prefix / f"share/man/man3/{name}.3").read_text("ascii")
        (example,) = re.findall(r"^\.SH EXAMPLES.*?^\.nf(.*?)^\.fi", page, re.S | re.M)
        assert re.search(rf"\b{name}\b", example), name


@pytest.mark.parametrize("page", PAGES, ids=lambda p: p.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


@pytest.mark.parametrize("page", PAGES, ids=lambda p: p.name)
def test_cited_paths_and_c_names_exist(page, prefix):
    folders = r"(?:\.ci|\.github|bindings|docs|examples|include|lib|man|tests|tools)"
    for path in re.findall(rf"`({folders}/[\w./*-]*)`", prose(page)):
        pattern = re.sub(r"\b[A-Z]{4,}\b", "*", path.rstrip("/"))  # capitals stand for any name
        assert any(TOP.glob(pattern)), path

    headers = "".join(path.read_text("utf-8") for path in (prefix / "include/uttt").iterdir())
    cited = set(re.findall(r"\buttt_[a-z]\w*\b(?!\.h)", prose(page)))
    assert cited <= set(re.findall(r"\w+", headers))


@pytest.mark.parametrize("source", having(">>> ", PACKAGE.rglob("*.py")), ids=lambda p: p.name)
def test_a_module(source, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    parts = source.relative_to(PACKAGE.parent).with_suffix("").parts
    names = vars(uttt) | vars(import_module(".".join(parts).removesuffix(".__init__")))
    # From the source, as doctest's finder skips a class that names its public module as its own.
    kinds = ast.Module | ast.ClassDef | ast.FunctionDef
    nodes = [node for node in ast.walk(ast.parse(source.read_bytes())) if isinstance(node, kinds)]
    texts = filter(None, map(ast.get_docstring, nodes))
    run(doctest.DocTestParser().get_doctest(text, names, source.name, None, 0) for text in texts)
