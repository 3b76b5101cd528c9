"""Telling which files are bots, and how each plays."""

from __future__ import annotations

import ast
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from . import _files
from ._job import Kind

# A script, ELF, and Mach-O for one processor or several.
_EXECUTABLE_STARTS = (b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
_LIBRARY = re.compile(r".*\.(so(\.\d+)*|dylib|o|class)")
_NOT_A_SUBMISSION = re.compile(r"(_.*|setup|conftest|test_.*|.*_test)\.py")
_TAKES_GAME = re.compile(rb"def choose\s*\(\s*game\b")
_READS_INPUT = re.compile(rb"\binput\s*\(|\bstdin\b")


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(4)


def _defines_choose(node: ast.AST) -> bool:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return node.name == "choose"
    if isinstance(node, ast.alias):
        return (node.asname or node.name) == "choose"
    if isinstance(node, ast.Name):
        return node.id == "choose" and isinstance(node.ctx, ast.Store)
    return any(map(_defines_choose, ast.iter_child_nodes(node)))


def kind_of(path: Path) -> Kind | None:
    """Tell how a file plays. None if it shows no sign of being a bot."""
    is_program = os.access(path, os.X_OK) and _start_of(path).startswith(_EXECUTABLE_STARTS)
    if path.suffix != ".py":
        return Kind.PROGRAM if is_program and not _LIBRARY.fullmatch(path.name) else None
    source = path.read_bytes()
    tree = _files.parse(source)
    reads_input = _READS_INPUT.search(source)
    # A program may have a choose() of its own, which takes something other than a game.
    is_own = is_program and reads_input and not _TAKES_GAME.search(source)
    if tree and _defines_choose(tree) and not is_own:
        return Kind.PYTHON
    if tree and (is_program or reads_input):
        return Kind.PROGRAM if is_program else Kind.SCRIPT
    return None


def bots_in(folder: Path, skipped: list[Path]) -> Iterator[Path]:
    paths = [path for path in sorted(folder.iterdir()) if not path.name.startswith((".", "__"))]
    imported = _files.imported_in(folder)
    caller = os.path.realpath(getattr(sys.modules.get("__main__"), "__file__", None) or "")
    for path in paths:
        kind = kind_of(path) if path.is_file() else None
        if path.suffix == ".py" and path.is_file() and kind is not Kind.PYTHON:
            # A broken submission must show in the standings, so all but plain helpers are entered.
            is_bot = not (
                path.stem in imported
                or _NOT_A_SUBMISSION.fullmatch(path.name)
                or os.path.realpath(path) == caller
            )
        else:
            is_bot = kind is not None
        if is_bot:
            yield path
        else:
            skipped.append(path)
