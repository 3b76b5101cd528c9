"""What is added to a header reaches the bindings, and what cannot is left out quietly."""

import shutil
import subprocess
import sys
import sysconfig

import pytest

COMMENT = (
    "/**\n * A sample.\n *\n * More.\n *\n * @return It.\n * @see uttt_game\n * @since 1.10\n */\n"
)
DECLARATIONS = [
    "typedef enum uttt_mood { UTTT_MOOD_INVALID = -1, UTTT_MOOD_VERY_GLAD = 0 } uttt_mood;",
    "typedef int (*uttt_sample_fn)(void *context);",
    "typedef struct uttt_pair { uint16_t cells[2][2], last; int8_t tilt; } uttt_pair;",
    "typedef struct uttt_wish { size_t size; uttt_sample_fn ask; void *context; float weight;"
    " const char *name; char note[8]; int *filled; uint64_t seed; } uttt_wish;",
    "typedef struct uttt_echo { size_t size; const char *name; char note[8]; double weight;"
    " uint64_t seed; } uttt_echo;",
    "UTTT_API int uttt_pair_bump(uttt_pair *pair, uint8_t by);",
    "UTTT_API int uttt_grant(const uttt_wish *wish, uttt_echo *echo);",
    "UTTT_API int uttt_sample_dots(int count, char *buffer, size_t size);",
    "UTTT_API int uttt_with_callback(uttt_sample_fn ask, void *context);",
    "UTTT_API uttt_pair uttt_by_value(int (*ask)(int, int), ...);",
]
DEFINITIONS = """
#include <string.h>
#include <uttt.h>
int uttt_pair_bump(uttt_pair *pair, uint8_t by) {
    pair->cells[1][0] += by;
    pair->last--;
    pair->tilt = -3;
    return 0;
}
int uttt_grant(const uttt_wish *wish, uttt_echo *echo) {
    *echo = (uttt_echo){echo->size, wish->name, "", wish->weight, wish->seed};
    strcpy(echo->note, wish->note);
    wish->filled[1] = wish->size == sizeof *wish;
    return 0;
}
int uttt_sample_dots(int count, char *buffer, size_t size) {
    if ((size_t)count < size) { memset(buffer, '.', count); buffer[count] = 0; }
    return count;
}
"""
SESSION = """
import os, sys
from array import array

sys.setdlopenflags(os.RTLD_LAZY)
import _uttt

pair = _uttt.pair_bump(None, 7)
assert _uttt.members_of_pair(pair) == {"cells": [0, 0, 7, 0], "last": 65535, "tilt": -3}
wish, filled = {"weight": 0.5, "name": "Zoë", "note": "hi", "seed": 2**64 - 1}, array("i", [0, 0])
assert _uttt.grant({**wish, "filled": filled}) == wish and filled[1] == 1
assert _uttt.sample_dots(5000) == "." * 5000
assert not hasattr(_uttt, "with_callback") and not hasattr(_uttt, "by_value")
for bad in ({"sead": 1}, {"seed": 2**64}, {"note": "far too long"}):
    try:
        _uttt.grant(bad)
    except (TypeError, ValueError):
        continue
    raise AssertionError(bad)
"""


@pytest.fixture(scope="module")
def grown(root, tmp_path_factory):
    """A copy of the generator's inputs with one more header, and what it makes of them."""
    top = tmp_path_factory.mktemp("grown")
    for folder in ("include", "tools/generate", "bindings/python/swig"):
        shutil.copytree(root / folder, top / folder)
    header = "".join(f"{COMMENT}{declaration}\n" for declaration in DECLARATIONS)
    (top / "include/uttt/sample.h").write_text(f"#include <uttt/core.h>\n{header}")
    with (top / "include/uttt.h").open("a") as umbrella:
        umbrella.write("#include <uttt/sample.h>\n")
    files = ["libuttt.map", "declarations.i", "_uttt.pyi", "_declared_enums.py"]
    files += ["exports.ts", "wrappers.ts", "enums.ts"]
    subprocess.run([sys.executable, "tools/generate/declare.py", *files], cwd=top, check=True)
    return top


@pytest.mark.parametrize(
    ("file", "line"),
    [
        ("libuttt.map", "UTTT_1.10 {\nglobal:\n    uttt_by_value;"),
        ("_uttt.pyi", "def grant(wish: Wish, /) -> Echo: ..."),
        ("_declared_enums.py", "    VERY_GLAD = 'very-glad'"),
        ("exports.ts", "uttt_with_callback(ask: Pointer, context: Pointer): number;"),
        ("wrappers.ts", "uttt_sample_dots(count: number): string {"),
        ("enums.ts", 'const Mood = Object.freeze(["very-glad"] as const);'),
    ],
)
def test_a_new_header_reaches_each_generated_file(grown, file, line):
    assert line in (grown / file).read_text()


@pytest.mark.slow
def test_new_calls_and_structs_cross_to_python_with_no_glue(grown, prefix, root):
    (grown / "sample.c").write_text(DEFINITIONS)
    swig = ["swig", "-python", "-O", "-noproxy", "-Iinclude", "-I.", "-o", "wrap.c"]
    subprocess.run([*swig, "bindings/python/swig/uttt.i"], cwd=grown, check=True)
    flags = ["-shared", "-fPIC", "-Wl,-z,lazy", "-Wall", "-Werror", "-Iinclude", f"-L{prefix}/lib"]
    flags.append(f"-I{sysconfig.get_path('include')}")
    # The glue also uses calls that the shared library does not export. None of them is made here.
    sources = ["wrap.c", "sample.c", f"-I{root}/lib"]
    subprocess.run(["cc", *flags, *sources, "-luttt", "-o_uttt.so"], cwd=grown, check=True)
    subprocess.run([sys.executable, "-c", SESSION], cwd=grown, check=True)
