"""Let a class play on its own devices."""

from __future__ import annotations

import argparse
from pathlib import Path

from ._options import add_language, whole_number


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the arguments."""
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        metavar="ADDRESS",
        help="where to listen; 0.0.0.0 lets the room in (default: only this computer)",
    )
    parser.add_argument(
        "--port", type=whole_number(0, 65535), default=8339, metavar="N", help="default: 8339"
    )
    parser.add_argument(
        "--data",
        default="classes.sqlite",
        metavar="FILE",
        help="where the classes are kept (default: classes.sqlite)",
    )
    add_language(parser)


def run(arguments: argparse.Namespace) -> int:
    """Serve until Ctrl-C."""
    try:
        from .._server import serve
    except ModuleNotFoundError as error:
        advice = f'uttt serve needs {error.name}: pip install "libuttt[serve]"'
        raise ModuleNotFoundError(advice, name=error.name) from None
    serve(arguments.host, arguments.port, Path(arguments.data), arguments.language)
    return 0
