"""The uttt command.

Each public module here is a subcommand: the first line of its docstring is its help,
``configure(parser)`` adds its arguments, and ``run(arguments)`` returns its exit status. To
report bad input, it raises `ValueError` or `OSError`.
"""

from __future__ import annotations

import argparse
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module

from .. import __version__
from ._input import EXIT_BAD_INPUT
from ._streams import drop_unwritable_output, stand_in_for_closed_streams
from ._terminal import complain, prepare_output

EXIT_INTERRUPTED = 130
EXIT_BROKEN_PIPE = 141


def build_parser(only: str = "") -> argparse.ArgumentParser:
    """Describe the command line. With ``only``, skip the others, so that a bot starts quickly."""
    parser = argparse.ArgumentParser(prog="uttt", description="Ultimate Tic-Tac-Toe.")
    parser.add_argument("--version", action="version", version=f"uttt {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    names = [found.name for found in pkgutil.iter_modules(__path__) if found.name[0] != "_"]
    for name in [only] if only in names else names:
        module = import_module(f".{name}", __name__)
        summary = (module.__doc__ or "").partition("\n")[0]
        # An abbreviation that works today would break when a flag is added.
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        module.configure(command)
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    argv = sys.argv[1:] if argv is None else argv
    arguments = build_parser(*argv[:1]).parse_args(argv)
    stand_in_for_closed_streams()
    prepare_output()
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        drop_unwritable_output()
        return EXIT_BROKEN_PIPE
    except (ValueError, OSError, ImportError, MemoryError) as error:
        complain(error)
        drop_unwritable_output()
        return EXIT_BAD_INPUT
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    return status
