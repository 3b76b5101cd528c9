"""A notebook as a Python file.

Its cells are run up to the last that defines choose. What comes later mostly tries the bot out, so
a statement there is run only if it sets something that the bot's functions use.
"""

from __future__ import annotations

import ast
import re
import symtable
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

_PREAMBLE = "display = print"
_CELL_MAGIC = re.compile(r"\s*%%(\w+)(.*)\n?")
_MAGICS_AROUND_PYTHON = ("time", "capture", "prun", "writefile")
_TIMED_LINE = re.compile(r"^([ \t]*)%time[ \t]+", re.MULTILINE)
_LINE_FOR_IPYTHON = re.compile(r"^([ \t]*)(?:(?:\w+ *= *)?[%!?].*|[\w.]+\?+ *)$", re.MULTILINE)
_DEFINES_CHOOSE = re.compile(
    r"^[ \t]*def +choose\b|^choose *[=:]|^from .*\bchoose *$", re.MULTILINE
)


@dataclass
class Script:
    """A notebook's code, and the numbers of the cells that are not wholly in it."""

    code: str
    has_choose: bool
    left_out: list[int] = field(default_factory=list)


def _statements(code: str) -> list[ast.stmt] | None:
    try:
        compile(code, "", "exec", dont_inherit=True)
        return ast.parse(code).body
    except (SyntaxError, ValueError):
        return None


def _as_python(cell: str) -> str:
    """Take out what only IPython understands."""
    if magic := _CELL_MAGIC.match(cell):
        cell = cell[magic.end() :]
        if magic[1] == "writefile" and not _DEFINES_CHOOSE.search(cell):
            *flags, name = magic[2].split() or [""]
            mode = "a" if flags else "w"
            return f"with open({name!r}, {mode!r}, encoding='utf-8') as _: _.write({cell!r})"
        if magic[1] not in _MAGICS_AROUND_PYTHON:
            return ""
    if _statements(cell) is None:
        cell = _LINE_FOR_IPYTHON.sub(r"\1pass", _TIMED_LINE.sub(r"\1", cell))
    return cell


def _globals_used(table: symtable.SymbolTable, is_top_counted: bool) -> Iterator[str]:
    if is_top_counted:
        for symbol in table.get_symbols():
            if symbol.is_global() and symbol.is_referenced():
                yield symbol.get_name()
    for child in table.get_children():
        yield from _globals_used(child, True)


def _used(statement: ast.stmt, is_top_counted: bool = True) -> set[str]:
    table = symtable.symtable(ast.unparse(statement), "", "exec")
    return set(_globals_used(table, is_top_counted))


def _root(node: ast.expr) -> set[str]:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return {node.id} if isinstance(node, ast.Name) else set()


def _set_by(node: ast.AST, effects: dict[str, set[str]]) -> set[str]:
    """List the names that code binds or changes. ``effects`` has those of calling a name."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return {node.name}
    if isinstance(node, ast.alias):
        return {(node.asname or node.name).partition(".")[0]}
    names = set().union(*(_set_by(child, effects) for child in ast.iter_child_nodes(node)))
    if isinstance(node, ast.Name | ast.Attribute | ast.Subscript):
        return names if isinstance(node.ctx, ast.Load) else names | _root(node)
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        for name in _root(node.value.func):
            is_method = isinstance(node.value.func, ast.Attribute)
            names |= effects.get(name, {name} if is_method else set())
    elif isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        names |= effects.get(node.func.id, set())
    return names


def _effects(statements: list[ast.stmt]) -> dict[str, set[str]]:
    """Find the globals that each function changes. A call into a module changes none."""
    effects: dict[str, set[str]] = {}
    for node in statements:
        if isinstance(node, ast.Import | ast.ImportFrom):
            effects |= {name: set() for name in _set_by(node, effects)}
        elif isinstance(node, ast.FunctionDef) and node.name != "choose":
            changed = set().union(*(_set_by(part, effects) for part in node.body))
            declared = (part.names for part in ast.walk(node) if isinstance(part, ast.Global))
            effects[node.name] = changed & _used(node).union(*declared)
    return effects


def _wanted(earlier: list[ast.stmt], later: list[ast.stmt]) -> set[ast.stmt]:
    effects = _effects(earlier + later)
    needed = {"*"}.union(*(_used(node, is_top_counted=False) for node in earlier))
    wanted: set[ast.stmt] = set()
    while more := {node for node in later if _set_by(node, effects) & needed} - wanted:
        wanted |= more
        needed = needed.union(*map(_used, more))
    return wanted


def _script(cells: dict[int, str]) -> Script:
    last = max((n for n, cell in cells.items() if _DEFINES_CHOOSE.search(cell)), default=None)
    if last is None:
        return Script("", has_choose=False)
    parsed = {number: _statements(cell) for number, cell in cells.items()}
    earlier = [node for n, nodes in parsed.items() if n <= last for node in nodes or ()]
    later = [node for n, nodes in parsed.items() if n > last for node in nodes or ()]
    wanted = _wanted(earlier, later)
    script = Script(_PREAMBLE, has_choose=True)
    for number, cell in cells.items():
        nodes = parsed[number]
        if number > last:
            cell = "\n".join(ast.unparse(node) for node in nodes or () if node in wanted)
            if nodes is None or not wanted.issuperset(nodes):
                script.left_out.append(number)
        script.code += f"\n{cell}" if cell else ""
    # A cell may start with one of these, but a file can have them only at its top.
    future = re.compile(r"^from __future__ import .*\n?", re.MULTILINE)
    script.code = "".join(future.findall(script.code + "\n")) + future.sub("", script.code)
    return script


def read(path: Path) -> Script:
    """Get a notebook's code. That of a damaged one raises an error that says so."""
    text = path.read_bytes()
    if b"choose" not in text:  # which saves a second of importing
        return Script("", has_choose=False)
    import nbformat

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            notebook = nbformat.reads(text.decode("utf-8-sig"), as_version=4)  # type: ignore[no-untyped-call]
            cells = {
                number: _as_python(cell.source.replace("\r\n", "\n"))
                for number, cell in enumerate(notebook.cells, 1)
                if cell.cell_type == "code"
            }
            return _script(cells)
        except Exception as error:  # of many kinds, and no student's file may stop a class
            message = f"{path.name} cannot be read as a notebook: {error}"
            return Script(f"raise ValueError({message!r})", has_choose=True)
