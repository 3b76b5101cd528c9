"""Build the extension for pip, from the same sources as make but without configure."""

import os
import re
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

INTERFACE = "bindings/python/swig/uttt.i"
GENERATED = ("_declared_enums.py", "_uttt.pyi")
POSIX_MACROS = [("UTTT_HAVE_THREADS", "1"), ("_FILE_OFFSET_BITS", "64")]


def version() -> str:
    """Read the version from its one home."""
    header = Path("include/uttt/core.h").read_text(encoding="utf-8")
    return ".".join(re.findall(r"#define UTTT_VERSION_(?:MAJOR|MINOR|PATCH) (\d+)", header))


def files(*patterns: str) -> list[str]:
    """List files, in the same order on every machine."""
    return sorted(path.as_posix() for pattern in patterns for path in Path().glob(pattern))


def generator(script: str, *arguments: str) -> list[str]:
    """Make the command that runs a script of tools/generate."""
    return [sys.executable, "-B", f"tools/generate/{script}", *arguments]


class BuildExtension(build_ext):
    """Runs SWIG into the build folder; setuptools would write beside the sources."""

    def swig_sources(self, sources: list[str], extension: Extension) -> list[str]:
        """Replace the interface file by its wrapper."""
        wrapper = os.path.join(self.build_temp, "uttt_wrap.c")
        self.mkpath(self.build_temp)
        self.spawn(generator("words.py", "lib/words/po", self.build_temp))
        self.spawn(generator("declare.py", os.path.join(self.build_temp, "declarations.i")))
        extension.include_dirs.append(self.build_temp)
        options = ["-python", "-O", "-noproxy", "-Iinclude", f"-I{self.build_temp}"]
        self.spawn(["swig", *options, "-o", wrapper, INTERFACE])
        return [wrapper if source == INTERFACE else source for source in sources]


class BuildPackage(build_py):
    """Also generates the enums, the extension's stubs and the command's man page."""

    def run(self) -> None:
        """Copy the package, and run the generators."""
        super().run()
        # An editable install imports the package from its sources.
        package = os.path.join("bindings/python" if self.editable_mode else self.build_lib, "uttt")
        self.spawn(generator("declare.py", *(os.path.join(package, name) for name in GENERATED)))
        self.spawn(generator("pages.py", ".", "build/pages"))


is_posix = sys.platform != "win32"
setup(
    version=version(),
    cmdclass={"build_ext": BuildExtension, "build_py": BuildPackage},
    data_files=[("share/man/man1", ["build/pages/uttt.1"])],
    ext_modules=[
        Extension(
            "uttt._uttt",
            sources=[INTERFACE, *files("lib/**/*.c")],
            depends=files(
                "include/**/*.h",
                "lib/*/*.*",
                "lib/words/po/*",
                "bindings/python/swig/*",
                "tools/generate/*.py",
            ),
            include_dirs=["include", "lib"],
            # An empty UTTT_API keeps this copy of the library private to the extension.
            define_macros=[("UTTT_API", ""), *(POSIX_MACROS if is_posix else [])],
            extra_compile_args=[
                "-std=c11",
                "-O2",
                "-g0",
                "-fvisibility=hidden",
                "-ffp-contract=off",
            ],
            libraries=["m", "pthread"] if is_posix else [],
        )
    ],
)
