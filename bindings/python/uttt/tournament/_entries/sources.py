"""What a file's text says of it. Nothing here needs the file to compile."""

from __future__ import annotations

import json
import re
import sys
from functools import cached_property
from importlib.machinery import PathFinder
from pathlib import Path

from .._job import Kind

# A script, ELF, and Mach-O for one processor or several.
EXECUTABLE_STARTS = (b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")

_WINDOWS_PROGRAMS = (".exe", ".bat", ".cmd") if sys.platform == "win32" else ()
_LIBRARY = re.compile(r"\.(so(\.\d+)*|dylib|o|class)$")
_PYTHON_LINE = re.compile(rb"#!.*\bpython[\d.w]*\b(?![/\\-])")
_CHOOSE = re.compile(
    r"^[ \t]*def\s+choose\b(?!\s*\(\s*(self|cls)\b)|^choose *[=:]|^from .* as choose\b", re.M
)
_IMPORTS = re.compile(r"(?:^|[;:])[ \t]*(?:from +\.?([\w.]+) +import|import +([\w., ]+))", re.M)
_READS_INPUT = re.compile(r"\binput\s*\(|\bstdin\b|\bopen\(0\b")


def is_library(name: str) -> bool:
    """Ask whether a module of this name comes with Python, or is installed."""
    installed = [path for path in sys.path if str(path).endswith("-packages")]
    spec = PathFinder.find_spec(name, installed) if name.isidentifier() else None
    return name in sys.stdlib_module_names or name == "uttt" or bool(spec and spec.origin)


class Source:
    """A file that may be a bot. A program is a Python file or an executable."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            self._start = file.readline(200)
        suffix = path.suffix.lower()
        self.path = path
        self.is_notebook = suffix == ".ipynb"
        self.is_python = suffix == ".py" or bool(_PYTHON_LINE.match(self._start))
        self.is_executable = suffix in _WINDOWS_PROGRAMS or (
            self._start.startswith(EXECUTABLE_STARTS) and not _LIBRARY.search(path.name)
        )
        self.is_program = self.is_python or self.is_executable

    @cached_property
    def cells(self) -> dict[int, str] | None:
        """A notebook's code, by the number of its cell. None if the file is damaged."""
        try:
            cells = enumerate(json.loads(self.path.read_bytes())["cells"], 1)
            return {n: "".join(cell["source"]) for n, cell in cells if cell["cell_type"] == "code"}
        except (ValueError, LookupError, TypeError, RecursionError):
            return None

    @cached_property
    def _text(self) -> str:
        if self.is_notebook and self.cells is not None:
            return "\n".join(self.cells.values())
        if not (self.is_notebook or self.is_python or self._start.startswith(b"#!")):
            return ""
        return self.path.read_text("utf-8-sig", "ignore").replace("\0", "")  # which UTF-16 has

    @cached_property
    def has_choose(self) -> bool:
        """Whether it defines a choose that is no method."""
        if self.is_notebook and self.cells is None:
            return "def choose" in self._text
        return (self.is_python or self.is_notebook) and bool(_CHOOSE.search(self._text))

    @property
    def reads_input(self) -> bool:
        """Whether it may speak the protocol."""
        return bool(_READS_INPUT.search(self._text)) if self.is_python else self.is_executable

    @property
    def may_play(self) -> bool:
        """Whether it shows any sign of being a bot."""
        return self.has_choose or self.reads_input

    @cached_property
    def uses(self) -> set[str]:
        """The files and packages that it imports or, if it is a shell script, may run."""
        if not (self.is_python or self.is_notebook):
            return set(re.findall(r"[\w.-]+", re.sub("#.*", "", self._text))) - {self.path.name}
        lists = ",".join(map("".join, _IMPORTS.findall(self._text)))
        modules = set(re.findall(r"(?:^|,) *(\w+)", lists)) - {self.path.stem}
        return modules | {f"{module}.py" for module in modules}

    @property
    def kinds(self) -> tuple[Kind, ...]:
        """The ways in which it may be meant to play, with the likelier first."""
        if not self.is_python:
            return (Kind.NOTEBOOK if self.is_notebook else Kind.PROGRAM,)
        if not self.has_choose:
            return (Kind.SCRIPT, Kind.PYTHON) if self.reads_input else (Kind.PYTHON, Kind.SCRIPT)
        return (Kind.PYTHON, Kind.SCRIPT) if self.reads_input else (Kind.PYTHON,)
