"""Write files that follow from the public headers: declare.py PATH...

The last part of each path says which file it is, as in WRITERS.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import for_javascript
import for_python
from declarations import Library, read_library
from headers import HeaderError

HEADERS = Path(__file__).parents[2] / "include/uttt"
NOTICE = "Generated from include/uttt by tools/generate/declare.py."


def version_script(library: Library) -> Iterator[str]:
    """Give the linker a node for each release, with the calls that it added."""
    added: dict[str, list[str]] = {}
    for name, call in sorted(library.calls.items()):
        added.setdefault(call.entry.since, []).append(name)
    before = ""
    for release in sorted(added, key=lambda release: [*map(int, release.split("."))]):
        yield f"UTTT_{release} {{\nglobal:"
        yield from (f"    {name};" for name in added[release])
        yield f"}} UTTT_{before};" if before else "local:\n    *;\n};"
        before = release


WRITERS: dict[str, Callable[[Library], Iterator[str]]] = {
    "libuttt.map": version_script,
    "declarations.i": for_python.directives,
    "_uttt.pyi": for_python.stubs,
    "_declared_enums.py": for_python.enums,
    "exports.ts": for_javascript.exports,
    "wrappers.ts": for_javascript.wrappers,
    "enums.ts": for_javascript.enums,
    "layouts.c": for_javascript.layouts,
}


def write(library: Library, path: Path) -> None:
    """Write the file that a path names."""
    notice = f"# {NOTICE}" if path.suffix in (".py", ".pyi") else f"/* {NOTICE} */"
    text = "\n".join([notice, *WRITERS[path.name](library), ""])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    try:
        declared = read_library(HEADERS)
    except HeaderError as error:
        sys.exit(f"include/uttt: {error}")
    for argument in sys.argv[1:]:
        write(declared, Path(argument))
