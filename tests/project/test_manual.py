"""Each Python session that the manual or a docstring shows gives the output that it shows."""

import ast
import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

import uttt

TOP = Path(__file__).parents[2]
PACKAGE = Path(uttt.__file__).parent


def having(text, paths):
    found = sorted(path for path in paths if text in path.read_text("utf-8"))
    assert found
    return found


def run(tests):
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for test in tests:
        runner.run(test)
    assert (runner.failures, runner.tries > 0) == (0, True)


@pytest.mark.parametrize(
    "page", having("```pycon", [TOP / "README.md", *TOP.glob("docs/*.md")]), ids=lambda p: p.name
)
def test_a_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    session = "\n".join(re.findall(r"^```pycon\n(.*?)^```", page.read_text("utf-8"), re.S | re.M))
    run([doctest.DocTestParser().get_doctest(session, {}, page.name, None, 0)])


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
