"""Make pages to print: boards, the rules, puzzles, a game, or the rest of a teacher's pack."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from .. import printables
from .._enums import DrawTheme
from .._escape import escape_controls
from .._pictures import MOST_PUZZLES, PER_PAGE
from .._swiss import Swiss
from ..coach import Difficulty, Puzzle, PuzzleKind, own_puzzle
from ._input import add_input, read_game, read_trees
from ._options import add_encoding, add_language, add_paper, add_rules, add_seed, whole_number
from ._terminal import showing_warnings


def _output(name: str) -> str:
    if name != "-" and Path(name).suffix.lower() not in (".pdf", ".svg"):
        raise argparse.ArgumentTypeError(f"{name!r} does not end in .pdf or .svg")
    return name


def _text(text: str) -> str:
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
    add_paper(parser)
    parser.add_argument(
        "--theme", choices=_names(DrawTheme), default="light", help="default: light"
    )
    parser.add_argument("--title", type=_text, help="a heading in place of the sheet's own")
    add_language(parser)


def _add_puzzle_options(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--from-file",
        metavar="FILE",
        help="your own positions instead, one puzzle for each game or position in the file",
    )
    source.add_argument(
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
    parser.add_argument("--no-key", action="store_true", help="leave the answers out")
    add_encoding(parser)


def _add_certificate_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--name",
        action="append",
        type=_text,
        help="whose it is; may be repeated (default: a line to write on)",
    )
    parser.add_argument(
        "--award",
        choices=_names(printables.Award),
        help="what it is for (default: taking-part, or with no name one of each)",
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
    scoresheet = add_sheet("scoresheet", "A labelled board, with lines for the moves.")
    add_rules(scoresheet, "the rules", "standard")
    add_sheet("lessons", "Three lesson plans of 45 minutes.")
    _add_certificate_options(add_sheet("certificate", "Certificates, named or blank."))
    for name, summary in (
        ("pairings", "Who plays whom in the last round of a class tournament."),
        ("standings", "The standings of a class tournament."),
    ):
        add_sheet(name, summary).add_argument(
            "file", metavar="FILE", help="a tournament that the app or uttt.Swiss saved"
        )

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


def _own_puzzles(arguments: argparse.Namespace) -> list[Puzzle]:
    if len(arguments.kind or ()) > 1:
        raise ValueError(arguments.language.say("command.print.one-kind"))
    kind, own = next(iter(arguments.kind or ()), None), []
    source = argparse.Namespace(**vars(arguments), file=arguments.from_file, format="auto")
    for number, tree in enumerate(read_trees(source), 1):
        try:
            own.append(own_puzzle(tree.game(), kind))
        except ValueError as error:
            place = {"file": arguments.from_file, "number": number}
            message = arguments.language.say("command.bad-position", message=error, **place)
            raise ValueError(message) from None
    return own


def _worksheet(arguments: argparse.Namespace, **look: Any) -> printables.Printable:
    return printables.puzzles(
        arguments.count,
        kinds=arguments.kind or printables.USUAL_KINDS,
        difficulty=arguments.difficulty,
        seed=arguments.seed,
        per_page=arguments.per_page,
        rules=arguments.rules,
        key=not arguments.no_key,
        own=None if arguments.from_file is None else _own_puzzles(arguments),
        **look,
    )


def _lay_out(arguments: argparse.Namespace) -> printables.Printable:
    look = {name: getattr(arguments, name) for name in ("paper", "theme", "title", "language")}
    sheets: dict[str, Callable[[], printables.Printable]] = {
        "boards": lambda: printables.boards(arguments.per_page, rules=arguments.rules, **look),
        "rules": lambda: printables.rules(arguments.rules, **look),
        "puzzles": lambda: _worksheet(arguments, **look),
        "game": lambda: printables.game(read_game(arguments), **look),
        "scoresheet": lambda: printables.scoresheet(arguments.rules, **look),
        "lessons": lambda: printables.lessons(**look),
        "certificate": lambda: printables.certificate(
            arguments.name or (), award=arguments.award, **look
        ),
        "pairings": lambda: printables.pairings(Swiss.load(arguments.file), **look),
        "standings": lambda: printables.standings(Swiss.load(arguments.file), **look),
    }
    return sheets[arguments.sheet]()


def run(arguments: argparse.Namespace) -> int:
    """Write the pages, and name the files if they are not the one that was asked for."""
    if arguments.out == "-" and sys.stdout.isatty():
        raise ValueError(arguments.language.say("command.print.to-terminal"))
    sheet = _lay_out(arguments)
    with showing_warnings(printables.MissingFontWarning, arguments.language):
        if arguments.out == "-":
            sys.stdout.buffer.write(sheet.to_pdf())
        elif len(paths := sheet.save(arguments.out)) > 1:
            print(*(escape_controls(str(path)) for path in paths), sep="\n")
    return 0
