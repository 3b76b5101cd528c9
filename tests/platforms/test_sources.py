"""Only lib/base knows of operating systems, and any C11 compiler can read the library."""

import re
from pathlib import Path

import pytest

LIB = Path(__file__).parents[2] / "lib"
SYSTEM_NAMES = re.compile(
    r"\b(_WIN(32|64)|__MINGW\w+|__CYGWIN__|__APPLE__|__linux__|__unix__|__\w*BSD__|__wasi__"
    r"|__EMSCRIPTEN__|_(GNU|POSIX_C|XOPEN|DEFAULT)_SOURCE|pthread_\w+|ssize_t)\b"
)
# These are all that C11 requires of every compiler.
C11_HEADERS = """assert ctype errno fenv float inttypes iso646 limits locale math setjmp signal
    stdalign stdarg stdbool stddef stdint stdio stdlib stdnoreturn string tgmath time uchar wchar
    wctype"""
VECTOR_HEADERS = "immintrin wasm_simd128 arm_neon"


@pytest.fixture(scope="module")
def sources():
    """The code of each file, without its comments."""
    return {
        path.relative_to(LIB).as_posix(): re.sub(
            r"/\*.*?\*/", "", path.read_text("utf-8"), flags=re.S
        )
        for path in LIB.glob("**/*.[ch]")
    }


def test_each_operating_system_has_one_file(sources):
    naming = {name for name, code in sources.items() if SYSTEM_NAMES.search(code)}
    # The third has to know of a fault in one compiler for Windows.
    assert naming == {"base/posix.c", "base/windows.c", "base/processor.h"}


def test_other_files_include_only_what_c11_requires(sources):
    allowed = {"uttt", *C11_HEADERS.split(), *VECTOR_HEADERS.split()}
    including = {
        name
        for name, code in sources.items()
        for header in re.findall(r"#\s*include <(?!uttt/)(.*)\.h>", code)
        if header not in allowed
    }
    assert including == {"base/posix.c", "base/windows.c", "base/atomic.h"}
