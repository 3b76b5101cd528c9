"""Make pages to print: blank boards, the rules, puzzles or a game."""

from __future__ import annotations

import argparse
import sys
import warnings
from collections.abc import Iterable
from pathlib import Path

from .. import printables
from .._enums import DrawTheme
from .._escape import escape_controls
from .._pictures import MOST_PUZZLES, PER_PAGE
from ..coach import Difficulty, PuzzleKind
from ._input import add_input, read_game
from ._options import add_rules, add_seed, whole_number


def _output(name: str) -> str:
    if name != "-" and Path(name).suffix.lower() not in (".pdf", ".svg"):
        raise argparse.ArgumentTypeError(f"{name!r} does not end in .pdf or .svg")
    return name


def _title(text: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError:
        raise argparse.ArgumentTypeError("it is not text in this terminal's encoding") from None
    return text


def _names(members: Iterable[str]) -> list[str]:
    return [str(member) for member in members]


def _add_page_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o",
        "--out",
        type=_output,
        required=True,
        metavar="OUT",
        help="a .pdf file; a .svg file, numbered if there are several pages; or - to pipe a PDF",
    )
    parser.add_argument(
        "--paper",
        type=str.lower,
        choices=_names(printables.Paper),
        default="a4",
        help="default: a4",
    )
    parser.add_argument(
        "--theme", choices=_names(DrawTheme), default="light", help="default: light"
    )
    parser.add_argument("--title", type=_title, help="a heading in place of the sheet's own")


def _add_puzzle_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--count",
        type=whole_number(1, MOST_PUZZLES),
        metavar="N",
        help="how many puzzles; by default they fill one page",
    )
    parser.add_argument(
        "--kind",
        action="append",
        choices=_names(PuzzleKind),
        metavar="KIND",
        help=f"only this kind; may be repeated: {', '.join(PuzzleKind)}",
    )
    parser.add_argument(
        "--difficulty", choices=_names(Difficulty), default="easy", help="default: easy"
    )


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the arguments."""
    sheets = parser.add_subparsers(title="sheets", dest="sheet", metavar="SHEET", required=True)

    def add_sheet(name: str, summary: str) -> argparse.ArgumentParser:
        sheet = sheets.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        _add_page_options(sheet)
        return sheet

    boards = add_sheet("boards", "Blank boards, with room for the players' names.")
    rules = add_sheet("rules", "The rules, illustrated, on one page.")
    puzzles = add_sheet("puzzles", "A worksheet, with the answers on a page of their own.")
    add_input(add_sheet("game", "A game with numbered moves, and its comments."))

    # The three share their options, so that one script can print a whole lesson.
    for sheet in boards, rules, puzzles:
        add_rules(sheet, "the rules", "standard")
        sheet.add_argument(
            "--per-page",
            type=int,
            choices=PER_PAGE,
            default=6 if sheet is puzzles else 1,
            help="no effect" if sheet is rules else "boards on a page (default: %(default)s)",
        )
        add_seed(sheet, "picks the puzzles (default: 0)" if sheet is puzzles else "no effect")
    _add_puzzle_options(puzzles)


def _lay_out(arguments: argparse.Namespace) -> printables.Printable:
    look = {"paper": arguments.paper, "theme": arguments.theme, "title": arguments.title}
    if arguments.sheet == "boards":
        return printables.boards(arguments.per_page, rules=arguments.rules, **look)
    if arguments.sheet == "rules":
        return printables.rules(arguments.rules, **look)
    if arguments.sheet == "game":
        return printables.game(read_game(arguments), **look)
    return printables.puzzles(
        arguments.count,
        kinds=arguments.kind or tuple(PuzzleKind),
        difficulty=arguments.difficulty,
        seed=arguments.seed,
        per_page=arguments.per_page,
        rules=arguments.rules,
        **look,
    )


def run(arguments: argparse.Namespace) -> int:
    """Write the pages, and name the files if they are not the one that was asked for."""
    if arguments.out == "-" and sys.stdout.isatty():
        raise ValueError("a terminal cannot show a PDF: give -o a file, or pipe the output")
    sheet = _lay_out(arguments)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", printables.MissingFontWarning)
        if arguments.out == "-":
            sys.stdout.buffer.write(sheet.to_pdf())
        elif len(paths := sheet.save(arguments.out)) > 1:
            print(*(escape_controls(str(path)) for path in paths), sep="\n")
    for warning in caught:
        print(escape_controls(f"uttt: warning: {warning.message}"), file=sys.stderr)
    return 0
