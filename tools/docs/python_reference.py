"""Write a page for each public module of the installed package: python_reference.py FOLDER."""

from __future__ import annotations

import inspect
import re
import sys
from enum import Enum
from importlib import import_module
from pathlib import Path

from sphinx.pycode import ModuleAnalyzer
from sphinx.util.inspect import signature, stringify_signature

import uttt

PACKAGE = Path(uttt.__file__).parent
PROMISED = (Path(__file__).parents[1] / "interface/python.txt").read_text("utf-8").splitlines()
SPECIAL = "__getitem__", "__setitem__", "__iter__", "__len__"
INDEX = """Python reference
================

:doc:`/docs/python` is the guide to the package.

.. autosummary::

{names}

.. toctree::
   :hidden:

{names}
"""
MODULE = """{module}
{rule}

.. automodule:: {module}

.. autosummary::
   :signatures: none

{names}
"""
CLASS = """.. autoclass:: {name}{signature}
   :member-order: {order}
   :members:
{special}   :undoc-members:
   :inherited-members: {foreign}
   :exclude-members: {described}
"""


def _indented(lines: list[str]) -> str:
    return "\n".join(f"   {line}" for line in lines)


def _text_of_constant(name: str) -> list[str]:
    """Find the string below its assignment, which autodoc seeks only in the public module."""
    for path in sorted(PACKAGE.rglob("*.py")):
        if re.search(rf"^{name}\b", code := path.read_text("utf-8"), re.M):
            texts = ModuleAnalyzer.for_string(code, "uttt").find_attr_docs()
            if ("", name) in texts:
                return texts["", name]
    sys.exit(f"the constant {name} has no docstring")


def _constructor(name: str, cls: type) -> str:
    """Show only a constructor that is promised. The others make results, and are not for users."""
    for method in "__new__", "__init__":
        if f"{name}.{method}()" in PROMISED:
            found = signature(getattr(cls, method), bound_method=True)
            return stringify_signature(
                found, show_return_annotation=False, unqualified_typehints=True
            )
    return "()"


def _class(module: str, name: str, cls: type) -> str:
    """Ask for the members that the package gives a class, less those that its docstring lists."""
    foreign = [base.__name__ for base in cls.__mro__ if not base.__module__.startswith("uttt")]
    special = [it for it in SPECIAL if f"{module}.{name}.{it}()" in PROMISED]
    attributes = "".join(
        re.findall(r"^Attributes:\n((?: .*\n?)+)", inspect.getdoc(cls) or "", re.M)
    )
    described = re.findall(r"^    (\w+):", attributes, re.M)
    return CLASS.format(
        name=name,
        signature=_constructor(f"{module}.{name}", cls),
        order="bysource" if issubclass(cls, Enum) else "groupwise",
        special=f"   :special-members: {', '.join(special)}\n" if special else "",
        foreign=", ".join(foreign),
        described=", ".join(described),
    )


def _page(module: str) -> str:
    members = {name: getattr(import_module(module), name) for name in import_module(module).__all__}
    listed, parts = [], []
    for name, value in members.items():
        if inspect.isfunction(value):
            parts.append(f".. autofunction:: {name}\n")
        elif inspect.isclass(value):
            parts.append(_class(module, name, value))
        else:
            parts.append(f".. data:: {name}\n\n{_indented(_text_of_constant(name))}\n")
            continue
        listed.append(name)
    head = MODULE.format(module=module, rule="=" * len(module), names=_indented(listed))
    return "\n".join([head, *parts])


def write(folder: Path) -> None:
    """Write the pages, and one that lists them."""
    public = [path.stem for path in PACKAGE.iterdir() if (path / "__init__.py").exists()]
    public += [path.stem for path in PACKAGE.glob("*.py")]
    modules = ["uttt", *(f"uttt.{name}" for name in sorted(public) if not name.startswith("_"))]
    folder.mkdir(parents=True)
    (folder / "index.rst").write_text(INDEX.format(names=_indented(modules)), "utf-8")
    for module in modules:
        (folder / f"{module}.rst").write_text(_page(module), "utf-8")


if __name__ == "__main__":
    write(Path(sys.argv[1]))
