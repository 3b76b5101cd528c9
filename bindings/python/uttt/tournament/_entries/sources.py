"""Telling how a file would play, if it is a bot."""

from __future__ import annotations

import ast
import os
import re
import sys
import warnings
from functools import cached_property
from importlib.machinery import PathFinder
from pathlib import Path

from .._job import Kind
from . import notebooks

# A script, ELF, and Mach-O for one processor or several.
EXECUTABLE_STARTS = (b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")

_WINDOWS_PROGRAMS = (".exe", ".bat", ".cmd")
_LIBRARY = re.compile(r".*\.(so(\.\d+)*|dylib|o|class)")
_READS_INPUT = re.compile(rb"\binput\s*\(|\bstdin\b|\bopen\(0\b")
_LONGEST_WRAPPER = 4096
_FUNCTIONS = ast.FunctionDef | ast.AsyncFunctionDef


def is_library(name: str) -> bool:
    """Ask whether a module of this name comes with Python, or is installed."""
    installed = [path for path in sys.path if str(path).endswith("-packages")]
    spec = PathFinder.find_spec(name, installed) if name.isidentifier() else None
    return name in sys.stdlib_module_names or name == "uttt" or bool(spec and spec.origin)


def _defined_in(scope: ast.AST) -> set[str]:
    names, waiting = set(), [scope]
    while waiting:
        node = waiting.pop()
        if isinstance(node, _FUNCTIONS | ast.ClassDef):
            names.add(node.name)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        else:
            waiting += ast.iter_child_nodes(node)
    return names


class Source:
    """A file that may be a bot. It is read only when something is asked about it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_notebook = path.suffix.lower() == ".ipynb"
        self.is_python = self.is_notebook or path.suffix.lower() == ".py"

    @cached_property
    def notebook(self) -> notebooks.Script:
        """The code of a notebook."""
        return notebooks.read(self.path)

    @cached_property
    def code(self) -> bytes:
        """The text of a Python file or a notebook's code, and nothing for another file."""
        if self.is_notebook:
            return self.notebook.code.encode(errors="backslashreplace")
        return self.path.read_bytes() if self.is_python else b""

    @cached_property
    def _tree(self) -> ast.Module:
        """Empty if it does not parse. The bot is told why when it is to play."""
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            try:
                return ast.parse(self.code)
            except (SyntaxError, ValueError, RecursionError, MemoryError):
                return ast.Module([], [])

    @cached_property
    def defines(self) -> set[str]:
        """Its global names."""
        return _defined_in(self._tree)

    @cached_property
    def imports(self) -> set[str]:
        """The top-level modules that it imports."""
        names = set()
        for node in ast.walk(self._tree):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module:
                names.add(node.module)
        return {name.partition(".")[0] for name in names}

    @cached_property
    def words(self) -> set[str]:
        """The words of a script that is not Python, outside its comments: what it may run."""
        if self.is_python or not self.kinds:
            return set()
        with self.path.open("rb") as file:
            text = file.read(_LONGEST_WRAPPER).decode(errors="replace")
        is_script = text.startswith("#!")
        return set(re.findall(r"[\w.-]+", re.sub("#.*", "", text))) if is_script else set()

    def uses(self, other: Source) -> bool:
        """Ask whether it imports another file's name, and mentions something that it defines."""
        nodes = list(ast.walk(self._tree))
        words = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        words |= {node.id for node in nodes if isinstance(node, ast.Name)}
        words |= {node.name for node in nodes if isinstance(node, ast.alias)}
        own = other.defines - other.imports
        return other.path.stem in self.imports and not words.isdisjoint(own)

    @property
    def has_only_classes(self) -> bool:
        """Whether it defines classes, of which none has a choose, and no function."""
        classes = [node for node in self._tree.body if isinstance(node, ast.ClassDef)]
        methods = {name for node in classes for part in node.body for name in _defined_in(part)}
        has_functions = any(isinstance(node, _FUNCTIONS) for node in self._tree.body)
        return bool(classes) and "choose" not in methods and not has_functions

    @cached_property
    def _is_executable(self) -> bool:
        with self.path.open("rb") as file:
            start = file.readline(200)
        if sys.platform == "win32":
            is_script = start.startswith(b"#!") and not self.is_python
            return is_script or self.path.suffix.lower() in _WINDOWS_PROGRAMS
        if self.is_python and start.endswith(b"\r\n"):  # no system would find its interpreter
            return False
        return os.access(self.path, os.X_OK) and start.startswith(EXECUTABLE_STARTS)

    @cached_property
    def kinds(self) -> tuple[Kind, ...]:
        """The ways in which it may be meant to play. None if it shows no sign of being a bot."""
        if self.is_notebook:
            return (Kind.PYTHON,) if self.notebook.has_choose else ()
        if not self.is_python:
            is_candidate = os.access(self.path, os.X_OK) and not _LIBRARY.fullmatch(self.path.name)
            return (Kind.PROGRAM,) if is_candidate and self._is_executable else ()
        reads_input = _READS_INPUT.search(self.code)
        program = Kind.PROGRAM if self._is_executable else Kind.SCRIPT
        if "choose" in self.defines:
            return (Kind.PYTHON, program) if reads_input else (Kind.PYTHON,)
        return (program,) if self._tree.body and (reads_input or self._is_executable) else ()
