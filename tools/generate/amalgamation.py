"""Write the library as uttt.c and uttt.h, and its positions as uttt_mini.h.

    amalgamation.py SOURCE_ROOT OUT_FOLDER

In one unit, private names would clash with each other and with the system's. So each name that a .c
file defines gets that file's path in front, and so does each name that two headers define.
"""

from __future__ import annotations

import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import words
from amalgamation_library import Library, Renaming, Source, included
from amalgamation_mini import mini_header
from catalogue import CatalogueError

HEADER = """\
/*
 * libuttt {version}, the Ultimate Tic-Tac-Toe library: the header of uttt.c. Both are generated.
 *
{licence}
 */
#ifndef UTTT_H
#define UTTT_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {{
#endif
{code}
#ifdef __cplusplus
}}
#endif

#endif
"""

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


def _prefix(source: Source) -> str:
    return re.sub(r"\W", "_", source.path[:-1])


def _place(unit: Source) -> int:
    """Feature macros must precede all system headers, and windows.h must follow our code."""
    directives = "\n".join(item.directive for item in unit.items)
    if "<windows.h>" in directives:
        return 1
    return -1 if re.search(r"#\s*define _", directives) else 0


class Amalgamation:
    """Writes each unit in turn, with each header where it is first needed."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._written: set[Source] = set()
        self._has_public_header = False
        headers = dict.fromkeys(
            header
            for unit in library.units
            for header in library.seen_by(unit)[1:]
            if header not in library.templates(unit)
        )
        clashing = library.clashes(headers)
        self._renamings = {
            header: library.rename(header.private, _prefix(header), clashing.__contains__)
            for header in headers
        }

    def text(self) -> Iterator[str]:
        """Yield the code of the whole library."""
        for unit in sorted(self._library.units, key=_place):
            own = [unit, *self._library.templates(unit)]
            yield from self._file(unit, self._own_names(own), own, own[1:], is_certain=True)

    def _own_names(self, own: list[Source]) -> Renaming:
        """Leave alone a macro that only the system reads, and a struct that a header speaks of."""
        used = {name for file in own for name in file.mentioned}
        shared = {
            name
            for header in self._library.seen_by(own[0])
            if header not in own
            for name in header.mentioned
            if name.is_tag
        }
        names = {name: kind for file in own for name, kind in file.private.items()}
        return self._library.rename(names, _prefix(own[0]), (used - shared).__contains__)

    def _file(
        self,
        source: Source,
        own_names: Renaming,
        own: list[Source],
        unwritten: list[Source],
        is_certain: bool,
    ) -> Iterator[str]:
        """A header that is included under a condition is written again when it is next needed."""
        names: Renaming = {}
        for header in self._library.seen_by(source):
            names |= self._renamings.get(header, {})
        if source in own:
            names |= own_names
        elif is_certain:
            self._written.add(source)

        yield f"\n\n/******** {source.path} ********/\n\n"
        if source not in own:
            yield f"#ifndef {source.guard}\n#define {source.guard}\n"
        conditions = 0
        for item in source.items:
            conditions += bool(re.match(r"#\s*if", item.directive))
            conditions -= bool(re.match(r"#\s*endif", item.directive))
            path = included(item)
            if not path:
                yield item.renamed(names)
                continue
            yield "".join(item.tokens[:-1]).rstrip()
            header, is_sure = self._library.source(path), is_certain and not conditions
            if header.is_public and not self._has_public_header:
                self._has_public_header = is_sure
                yield '\n#include "uttt.h"'
            elif header in unwritten:
                unwritten.remove(header)
                yield from self._file(header, own_names, own, unwritten, is_sure)
            elif not header.is_public and header not in own and header not in self._written:
                yield from self._file(header, own_names, own, unwritten, is_sure)
        yield "\n" if source in own else "\n#endif\n"


def _public_code(library: Library, source: Source, written: set[Source]) -> Iterator[str]:
    written.add(source)
    for header in map(library.source, filter(None, map(included, source.items))):
        if header not in written:
            yield from _public_code(library, header, written)
    if source.path != "uttt.h":
        yield f"\n/******** {source.path} ********/\n\n"
        for item in source.items:
            # A system header must not be included inside extern "C".
            is_dropped = included(item) or re.search(r"<std(def|int)\.h>", item.directive)
            yield "".join(item.tokens[:-1]).rstrip() if is_dropped else "".join(item.tokens)
        yield "\n"


def generate(root: Path, output: Path) -> None:
    """Write the three files."""
    with tempfile.TemporaryDirectory() as generated:
        words.generate(root / "lib/words/po", Path(generated))
        library = Library(root, Path(generated))
        code = "".join(Amalgamation(library).text())
        public = "".join(_public_code(library, library.source("uttt.h"), set()))
        version = ".".join(re.findall(r"#define UTTT_VERSION_(?:MAJOR|MINOR|PATCH) (\d+)", public))
        lines = (root / "LICENSE").read_text(encoding="utf-8").splitlines()
        licence = "\n".join(f" * {line}".rstrip() for line in lines)
        files = {
            "uttt.c": UNIT.format(version=version, code=code),
            "uttt.h": HEADER.format(version=version, licence=licence, code=public),
            "uttt_mini.h": mini_header(library, version),
        }
    output.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (output / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: amalgamation.py SOURCE_ROOT OUT_FOLDER")
    try:
        generate(Path(sys.argv[1]), Path(sys.argv[2]))
    except (CatalogueError, OSError, ValueError) as error:
        sys.exit(f"amalgamation.py: {error}")
