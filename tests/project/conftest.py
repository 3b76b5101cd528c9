import os
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parents[2]


@pytest.fixture(scope="session")
def prefix():
    """Where ./dev has installed the library."""
    return Path(os.environ["UTTT_PREFIX"])


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    """Compile a program as a user would: against the installed library, through pkg-config."""
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", "libuttt"], text=True)

    def build(source, compiler=("cc", "-std=c99")):
        program = tmp_path_factory.mktemp("program") / "program"
        strict = ["-Wall", "-Wextra", "-pedantic", "-Werror"]
        subprocess.run([*compiler, *strict, source, "-o", program, *flags.split()], check=True)
        return program

    return build
