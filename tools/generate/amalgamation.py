"""Write the library as uttt.c and uttt.h, and its positions as uttt_mini.h.

    amalgamation.py SOURCE_ROOT OUT_FOLDER

uttt.c is the files of lib/ in order, so their static names must all differ.
"""

from __future__ import annotations

import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import words
from amalgamation_mini import mini_header
from catalogue import CatalogueError

HEADER = """\
/*
 * libuttt {version}, the Ultimate Tic-Tac-Toe library: the header of uttt.c. Both are generated.
 *
{licence}
 */
{code}"""

UNIT = """\
/*
 * libuttt {version} in one generated file. uttt.h has its licence and describes its calls.
 *
 *     cc -O2 program.c uttt.c -lm
 *
 * It is C11, and needs no flags. It starts no thread unless you add -DUTTT_HAVE_THREADS, with
 * -pthread where the system needs that.
 */

/* A fused multiply-add would round the numbers in pictures differently. */
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(__GNUC__) && defined(__FP_FAST_FMA)
#pragma GCC optimize("fp-contract=off")
#endif
{code}"""

FIRST, LAST = "base/posix.c", "base/windows.c"
"""The one sets macros that must precede all system headers, and the other brings windows.h's."""

INCLUDE = re.compile(r'^#include (?:"(.+)"|<(uttt[/.].*)>).*\n', re.M)


class Sources:
    """Gives the text of each file, with what it includes."""

    def __init__(self, folders: list[Path]) -> None:
        self._folders = folders
        self._written: set[str] = set()

    def _read(self, name: str) -> str:
        for folder in self._folders:
            if (folder / name).is_file():
                return (folder / name).read_text(encoding="utf-8")
        raise FileNotFoundError(f"cannot find {name}")

    def _is_guarded(self, name: str) -> bool:
        return bool(re.search(r"^#ifndef (\w+_H)\n#define \1$", self._read(name), re.M))

    def _with_pieces(self, name: str) -> str:
        """Paste in each file that has no guard, wherever it is included."""

        def piece(include: re.Match[str]) -> str:
            other = include[1] or include[2]
            return include[0] if self._is_guarded(other) else self._with_pieces(other)

        return INCLUDE.sub(piece, self._read(name))

    def text(self, name: str) -> Iterator[str]:
        """Yield a file once. Its headers go where it first includes one, which no #if may hide."""
        if name in self._written:
            return
        self._written.add(name)
        code = self._with_pieces(name)
        first = INCLUDE.search(code)
        start = first.start() if first else 0
        yield f"\n/******** {name} ********/\n\n{code[:start]}"
        if name == FIRST:
            yield '#include "uttt.h"\n'
        for include in INCLUDE.finditer(code):
            yield from self.text(include[1] or include[2])
        yield INCLUDE.sub("", code[start:])
        if name.endswith(".c"):
            macros = dict.fromkeys(re.findall(r"^#define ([A-Za-z]\w*)", code, re.M))
            yield from (f"#undef {macro}\n" for macro in macros)


def generate(root: Path, output: Path) -> None:
    """Write the three files."""
    names = {path.relative_to(root / "lib").as_posix() for path in root.glob("lib/**/*.c")}
    with tempfile.TemporaryDirectory() as generated:
        words.generate(root / "lib/words/po", Path(generated))
        sources = Sources([root / "include", root / "lib", Path(generated)])
        public = "".join(sources.text("uttt.h"))
        in_order = FIRST, *sorted(names - {FIRST, LAST}), LAST
        code = "".join(part for name in in_order for part in sources.text(name))

    version = ".".join(re.findall(r"#define UTTT_VERSION_(?:MAJOR|MINOR|PATCH) (\d+)", public))
    lines = (root / "LICENSE").read_text(encoding="utf-8").splitlines()
    licence = "\n".join(f" * {line}".rstrip() for line in lines)
    files = {
        "uttt.c": UNIT.format(version=version, code=code),
        "uttt.h": HEADER.format(version=version, licence=licence, code=public),
        "uttt_mini.h": mini_header(root, version),
    }
    output.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (output / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: amalgamation.py SOURCE_ROOT OUT_FOLDER")
    try:
        generate(Path(sys.argv[1]), Path(sys.argv[2]))
    except (CatalogueError, OSError) as error:
        sys.exit(f"amalgamation.py: {error}")
