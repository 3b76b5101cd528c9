"""Make uttt_mini.h: the calls on positions and moves, which are the files of lib/rules in order."""

from __future__ import annotations

import re
from pathlib import Path

PUBLIC = "core.h", "position.h"
PRIVATE = (
    *("tables.h", "tables.c", "grid.h", "traits.h", "position.h", "random.h", "symmetry.h"),
    *("diagram.h", "value.h", "position.c", "playout.c", "move.c", "diagram.c", "value.c"),
)

TEMPLATE = """\
/*
 * uttt_mini.h, made from libuttt {version} (MIT licence): Ultimate Tic-Tac-Toe in C99 or C++11.
 * A move is 9 * row + column. CodinGame's rules are UTTT_RULES_MOST_BOARDS. A negative result is an
 * error. The calls are libuttt's own: see its man pages, from uttt_position(3).
 */
#ifndef UTTT_MINI_H
#define UTTT_MINI_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

{interface}

/* The rest is libuttt's lib/rules. Its own names start with u3_, to keep clear of yours. */

{code}

#endif
"""


def _body(path: Path) -> str:
    """Read a file, less its includes, its guard and what only C11 or a linker understands."""
    text = path.read_text(encoding="utf-8")
    text = re.sub(r"^#ifndef (\w+_H)\n#define \1\n(.*)^#endif\n\Z", r"\2", text, flags=re.S | re.M)
    text = re.sub(r"^#include .*\n|^extern const .*\n", "", text, flags=re.M)
    return re.sub(r'^ *_Static_assert\(.*?"\);\n', "", text, flags=re.S | re.M)


def _without_unused(code: str) -> str:
    """Drop each private function that nothing calls."""
    for name in reversed(re.findall(r"^static inline [\w *]*?((?!uttt_[a-z])\b\w+)\(", code, re.M)):
        rest = re.sub(
            rf"^static [\w *]*\b{name}\([^{{;]*(;|{{.*?^}})\n", "", code, flags=re.S | re.M
        )
        code = code if re.search(rf"\b{name}\(", rest) else rest
    return code


def _code(root: Path) -> str:
    code = "".join(_body(root / "lib/rules" / name) for name in PRIVATE)
    code = re.sub(r"^ */\*.*?\*/\n| +/\*.*?\*/", "", code, flags=re.S | re.M)
    code = re.sub(r"^(?:static )?(?:inline )?(?=\w[\w *]+\()", "static inline ", code, flags=re.M)
    code = re.sub("^const ", "static const ", code, flags=re.M)
    code = _without_unused(re.sub(r" +\\$", r" \\", code, flags=re.M))

    enums = " ".join(re.findall(r"^enum \{(.*?)\}", code, re.S | re.M))
    names = re.findall(r"(?:^|,) *([A-Z_]+)", enums.replace("  ", ","))
    names += re.findall(r"^(?:#define|static [\w *]*?[ *])(?! ?uttt_) ?(\w+)[(\[]", code, re.M)
    code = re.sub(rf"\b({'|'.join(names)})\b", r"u3_\1", code)
    return re.sub(r"\bstruct (?=\w)", "struct u3_", code)


def _interface(root: Path, code: str) -> str:
    """Keep the constants, the types and the calls that the code has, each with its summary."""
    text = "".join(_body(root / "include/uttt" / name) for name in PUBLIC)
    parts = [found[0] for found in re.finditer(r"^#define (UTTT_\w+) \d+$", text, re.M)]
    documented = r"^/\*\*\n \* (.*?)\n.*?^ \*/\n(typedef [^;{]*\{.*?\} \w+;|.*?;)"
    for summary, declaration in re.findall(documented, text, re.S | re.M):
        if re.findall(r"\buttt_\w+(?=[(;)])", declaration)[-1] in re.findall(r"\w+", code):
            if declaration.startswith("typedef enum"):
                declaration = re.sub(r" +/\*.*?\*/", "", declaration)
            parts.append(f"\n/* {summary} */\n{declaration.replace('UTTT_API', 'static inline')}")
    return "\n".join(parts)


def mini_header(root: Path, version: str) -> str:
    """Give the text of the header."""
    code = re.sub(r"\n{3,}", "\n\n", _code(root)).strip()
    return TEMPLATE.format(
        version=version, interface=_interface(root, code + " uttt_error"), code=code
    )
