"""Tell configure and make where the running Python keeps its headers and its packages."""

import os
import site
import sys
import sysconfig
from pathlib import Path

DEFAULT_PREFIX = "/usr/local"


def package_folder(prefix: str) -> str:
    """Choose a folder that Python searches, unless that means leaving a prefix that was asked for.

    Automake's own choice, site-packages, is one that Debian's Python does not search.
    """
    prefix = DEFAULT_PREFIX if prefix == "NONE" else os.path.normpath(prefix)
    usual = sysconfig.get_path("platlib")
    for folder in (usual, *site.getsitepackages()):
        if folder.startswith(f"{prefix}/lib"):
            return "${prefix}" + folder.removeprefix(prefix)
    if prefix == DEFAULT_PREFIX:
        return usual
    return f"${{prefix}}/lib/python{sysconfig.get_python_version()}/site-packages"


def advice(folder: str) -> str:
    """Say what it takes to import a package from the folder."""
    searched = (*site.getsitepackages(), site.getusersitepackages())
    if Path(folder).resolve() in (Path(path).resolve() for path in searched):
        return f"{sys.executable} can now import uttt."
    return f"To import uttt, set PYTHONPATH={folder}"


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["include"]:
            print(sysconfig.get_path("include"))
        case ["suffix"]:
            print(sysconfig.get_config_var("EXT_SUFFIX"))
        case ["site", chosen_prefix]:
            print(package_folder(chosen_prefix))
        case ["advice", chosen_folder]:
            print(advice(chosen_folder))
        case _:
            sys.exit("usage: locate.py include | suffix | site PREFIX | advice FOLDER")
