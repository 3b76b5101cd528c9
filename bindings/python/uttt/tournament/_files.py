"""Finding the files that a bot needs, so that it can be played on another machine.

A bot's folder may be a whole class's, or somebody's home, so only what the bot mentions is taken.
"""

from __future__ import annotations

import ast
import os
import re
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from .._checks import MEBIBYTE
from ._folder import OWN_FILES, SETTINGS_FILE
from ._job import File

_LARGEST_BOT = 256 * MEBIBYTE
_PATH_LIKE = re.compile(rb"[\w.$%*/-]{2,}")
_ANY_NAME = re.compile(r"(?:^|\*|\}|%\d*[sd])(\.\w+)$")


def parse(source: bytes) -> ast.Module | None:
    """Parse Python source. If that fails, the bot will be told why when it is to play."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return ast.parse(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None


def _imports(tree: ast.Module) -> set[str]:
    """List the top-level modules that some code imports, other than Python's own and this one."""
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
    return {name.partition(".")[0] for name in names} - sys.stdlib_module_names - {"uttt"}


def _words_in(paths: set[str]) -> set[str]:
    """Split paths into names. One that stands for many, such as "*.npy", gives its suffix."""
    words = set()
    for path in paths:
        parts = PurePosixPath(path).parts
        # An absolute path is no neighbour, but "/data/x" can be the end of one.
        if len(parts) > 2 and parts[0] == "/" and os.path.isdir("/" + parts[1]):
            continue
        for part in parts:
            pattern = _ANY_NAME.search(part)
            words.add(pattern[1] if pattern else part)
    return words - {".py"}


def _mentions(name: str, content: bytes) -> set[str]:
    if name.endswith(".py"):
        tree = parse(content) or ast.Module([], [])
        constants = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
        return _imports(tree) | _words_in({text for text in constants if isinstance(text, str)})
    words = {word.decode() for word in _PATH_LIKE.findall(content)}
    if not content.startswith(b"#!"):
        # Machine code is full of chance words, and of its symbols' names.
        words = {word for word in words if "." in word[1:] or "/" in word}
    return _words_in(words)


def _can_travel(path: Path) -> bool:
    if path.name.startswith(".") or path.name == "__pycache__":
        return False
    if os.path.isdir(path):
        return not any(os.path.exists(path / sign) for sign in (SETTINGS_FILE, "pyvenv.cfg"))
    is_ours = path.name in OWN_FILES and os.path.exists(path.with_name(SETTINGS_FILE))
    return not is_ours and os.path.isfile(path) and os.access(path, os.R_OK)


def _is_meant(path: Path, words: set[str]) -> bool:
    # Up to the first "." or "$": helper.py, helper.abi3.so and Helper$1.class are all found.
    stem = re.split(r"[.$]", path.name)[0]
    return path.name in words or (path.is_file() and (stem in words or path.suffix in words))


def _files_in(path: Path) -> Iterator[Path]:
    if path.is_file():
        yield path
    for folder, folders, names in os.walk(path):
        folders[:] = sorted(name for name in folders if _can_travel(Path(folder, name)))
        yield from filter(_can_travel, (Path(folder, name) for name in sorted(names)))


def imported_in(folder: Path) -> set[str]:
    """List the modules that a folder's Python files import, also by way of its packages."""
    names: set[str] = set()
    sources = [path for path in folder.glob("*.py") if _can_travel(path) and path.is_file()]
    while sources:
        tree = parse(sources.pop().read_bytes())
        for name in _imports(tree) - names if tree else ():
            names.add(name)
            sources += (path for path in _files_in(folder / name) if path.suffix == ".py")
    return names


def gather(main: Path, shared: dict[Path, File]) -> dict[str, File]:
    """Read a bot's file, the neighbours that it mentions, and those that they mention.

    ``shared`` keeps one copy of a file that many bots use.
    """
    files: dict[str, File] = {}
    neighbours = set(filter(_can_travel, main.parent.iterdir())) - {main}
    wanted, size = [main], 0
    while wanted:
        for path in _files_in(wanted.pop()):
            name = path.relative_to(main.parent).as_posix()
            size += path.stat().st_size
            if size > _LARGEST_BOT:
                raise ValueError(f"{main} and the files it mentions pass 256 MiB, at {name}")
            if path not in shared:
                shared[path] = File(path.read_bytes(), os.access(path, os.X_OK))
            file = files[name] = shared[path]
            if path == main or path.suffix == ".py" or file.content.startswith(b"#!"):
                words = _mentions(name, file.content)
                meant = {neighbour for neighbour in neighbours if _is_meant(neighbour, words)}
                neighbours -= meant
                wanted += sorted(meant)
    return files


def unpack(files: dict[str, File], folder: Path) -> None:
    """Write what `gather` read into a new folder."""
    folder.mkdir(parents=True)
    for name, file in files.items():
        path = folder / name
        if path.parent != folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(file.content)
        if file.is_executable:
            path.chmod(0o700)
