"""Build the extension for pip, from the same sources as make but without configure."""

import os
import re
import sys
import sysconfig
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import CompileError

INTERFACE = "bindings/python/swig/uttt.i"
GENERATED = ("_declared_enums.py", "_uttt.pyi")

# The platform that is built for, which _PYTHON_HOST_PLATFORM names in a cross build.
PLATFORM = sysconfig.get_platform()
IS_WINDOWS = PLATFORM.startswith(("win", "mingw"))
HAS_THREADS = not PLATFORM.startswith(("emscripten", "pyodide", "wasi"))

# The library as an archive, where one build of it serves several Pythons.
LIBRARY = os.environ.get("UTTT_LIBRARY")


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
    """Gives each compiler its own flags, and runs SWIG."""

    def build_extension(self, extension: Extension) -> None:
        """Choose the flags, now that the compiler is known."""
        if self.compiler.compiler_type == "msvc":
            extension.extra_compile_args = ["/std:c11", "/utf-8", "/D_CRT_SECURE_NO_WARNINGS"]
        else:
            extension.extra_compile_args = self._unix_flags()
            if IS_WINDOWS:
                extension.extra_link_args = ["-static"]  # MinGW's own DLLs are not on the system
            elif HAS_THREADS:
                extension.libraries = ["m", "pthread"]
        super().build_extension(extension)

    def _unix_flags(self) -> list[str]:
        wanted = ["-std=c11", "-g0", "-fvisibility=hidden", "-ffp-contract=off"]
        if "-O" not in os.environ.get("CFLAGS", ""):
            wanted.append("-O2")
        if PLATFORM in ("win-amd64", "mingw_x86_64"):
            # Before 3.12, Python's headers know of 64 bits only from MSVC. For the vectors, see
            # lib/base/processor.h.
            wanted += ["-DMS_WIN64=", "-Wa,-muse-unaligned-vector-move -DUTTT_UNALIGNED_VECTORS"]
        return [flag for flags in map(str.split, wanted) if self._accepts(flags) for flag in flags]

    def _accepts(self, flags: list[str]) -> bool:
        probe = Path(self.build_temp, "probe.c")
        self.mkpath(self.build_temp)
        probe.write_text("int number;\n", encoding="ascii")
        try:
            self.compiler.compile([str(probe)], self.build_temp, extra_postargs=flags)
        except CompileError:
            return False
        return True

    def swig_sources(self, sources: list[str], extension: Extension) -> list[str]:
        """Write the wrapper in the build folder; setuptools would put it beside the sources."""
        wrapper = os.path.join(self.build_temp, "uttt_wrap.c")
        self.mkpath(self.build_temp)
        self.spawn(generator("words.py", "lib/words/po", self.build_temp))
        self.spawn(generator("declare.py", os.path.join(self.build_temp, "declarations.i")))
        extension.include_dirs.append(self.build_temp)
        options = ["-python", "-O", "-noproxy", "-Iinclude", f"-I{self.build_temp}"]
        self.spawn(["swig", *options, "-o", wrapper, INTERFACE])
        return [wrapper if source == INTERFACE else source for source in sources]


class BuildPackage(build_py):
    """Adds the enums, the stubs, the widget's board, and the command's words and man page."""

    def run(self) -> None:
        """Copy the package, and run the generators."""
        super().run()
        # An editable install imports the package from its sources.
        package = os.path.join("bindings/python" if self.editable_mode else self.build_lib, "uttt")
        self.spawn(generator("declare.py", *(os.path.join(package, name) for name in GENERATED)))
        words = os.path.join(package, "_command_words.json")
        self.spawn(generator("own_words.py", "bindings/python/po", words))
        for script in files("bindings/javascript/src/board-*.js"):
            self.copy_file(script, os.path.join(package, "widget"))
        self.spawn(generator("pages.py", ".", "build/pages"))


setup(
    version=version(),
    cmdclass={"build_ext": BuildExtension, "build_py": BuildPackage},
    data_files=[("share/man/man1", ["build/pages/uttt.1"])],
    ext_modules=[
        Extension(
            "uttt._uttt",
            sources=[INTERFACE] if LIBRARY else [INTERFACE, *files("lib/**/*.c")],
            extra_objects=[LIBRARY] if LIBRARY else [],
            depends=files(
                "include/**/*.h",
                "lib/**/*.*",
                "bindings/python/swig/*",
                "tools/generate/*.py",
            ),
            include_dirs=["include", "lib"],
            # An empty UTTT_API keeps this copy of the library private to the extension.
            define_macros=[
                ("UTTT_API", ""),
                ("_FILE_OFFSET_BITS", "64"),
                *([("UTTT_HAVE_THREADS", "1")] if HAS_THREADS else []),
            ],
        )
    ],
)
