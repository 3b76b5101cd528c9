"""Pages to print: boards, the rules, worksheets, games, and the rest of a teacher's pack.

Each function lays out a `Printable`, and takes these options:

* ``paper``: "a4" or "letter".
* ``theme``: "light", "photocopy" or "dark".
* ``title``: a heading in place of the sheet's own.
* ``language``: one of `uttt.LANGUAGES`, or a `uttt.Language`.

>>> from uttt import printables
>>> len(printables.puzzles(count=12, seed=7).pages)  # two of puzzles, two of answers
4
"""

from __future__ import annotations

import operator
from collections.abc import Iterable

from . import _uttt
from ._checks import seed_number, whole_number
from ._enums import Award, Difficulty, Paper, PuzzleKind, Rules, Sheet, number
from ._game import Game
from ._handle import snapshot_of
from ._pictures import MOST_PUZZLES, PER_PAGE
from ._printable import MissingFontWarning, Printable, draw_pages, look, numbered
from ._swiss import Swiss
from .coach import Puzzle, Report

__all__ = [
    "Award",
    "MissingFontWarning",
    "Paper",
    "Printable",
    "boards",
    "certificate",
    "game",
    "lessons",
    "pairings",
    "puzzles",
    "report",
    "rules",
    "scoresheet",
    "standings",
]

# Pickles name these by their public home, so the private modules are free to move.
for _class in Award, MissingFontWarning, Paper, Printable:
    _class.__module__ = __name__

# Later kinds are only on request, so that a seed keeps its worksheet.
USUAL_KINDS = tuple(PuzzleKind)[: number(PuzzleKind, "win-in-3") + 1]


def _lay_out(*sheets: _uttt.PageOptions) -> Printable:
    return Printable(pages=numbered([page for options in sheets for page in draw_pages(options)]))


def _per_page(per_page: int) -> int:
    if operator.index(per_page) not in PER_PAGE:
        raise ValueError(f"a page holds 1, 2, 4 or 6 boards, not {per_page}")
    return per_page


def boards(
    per_page: int = 1,
    *,
    rules: str = "standard",
    paper: str = "a4",
    theme: str = "light",
    title: str | None = None,
    language: str = "en",
) -> Printable:
    """Lay out a page of 1, 2, 4 or 6 blank boards, with room for names and a line on the rules."""
    style = look(Sheet.BOARDS, paper, theme, title, language)
    return _lay_out({**style, "rules": number(Rules, rules), "per_page": _per_page(per_page)})


def rules(
    rules: str = "standard",
    *,
    paper: str = "a4",
    theme: str = "light",
    title: str | None = None,
    language: str = "en",
) -> Printable:
    """Lay out the illustrated rules on one page."""
    style = look(Sheet.RULES, paper, theme, title, language)
    return _lay_out({**style, "rules": number(Rules, rules)})


def puzzles(
    count: int | None = None,
    *,
    kinds: str | Iterable[str] = USUAL_KINDS,
    difficulty: str = "easy",
    seed: int | None = 0,
    per_page: int = 6,
    rules: str = "standard",
    key: bool = True,
    own: Iterable[Puzzle] | None = None,
    paper: str = "a4",
    theme: str = "light",
    title: str | None = None,
    language: str = "en",
) -> Printable:
    """Lay out puzzles, and then their answers on pages of their own.

    Args:
        count: How many puzzles, up to 600. By default they fill one page.
        kinds: One `uttt.coach.PuzzleKind` or several; by default all but "forcing" and "safe-move".
            The puzzles are shared among them, with the simplest kind first.
        difficulty: "easy", "medium" or "hard".
        seed: Another seed gives other puzzles, and None draws one. It is printed at the foot.
        per_page: 1, 2, 4 or 6.
        rules: Their rule set.
        key: False leaves the answers out.
        own: Puzzles to print instead, such as those of `uttt.coach.own_puzzle`.
    """
    wanted = {number(PuzzleKind, kind) for kind in ([kinds] if isinstance(kinds, str) else kinds)}
    if not wanted:
        raise ValueError("a worksheet needs at least one kind of puzzle")
    if own is not None and count is not None:
        raise ValueError("a worksheet of your own puzzles has them all, so give no count")
    options: _uttt.PageOptions = {
        **look(Sheet.PUZZLES, paper, theme, title, language),
        "rules": number(Rules, rules),
        "per_page": _per_page(per_page),
        "puzzle_count": 0 if count is None else whole_number("count", count, 1, MOST_PUZZLES),
        "puzzle_kinds": sum(1 << kind for kind in wanted),
        "difficulty": number(Difficulty, difficulty),
        "seed": seed_number(seed),
        "no_key": not key,
    }
    return _lay_out(options if own is None else options | _own_puzzles(own))


def _own_puzzles(given: Iterable[Puzzle]) -> _uttt.PageOptions:
    own = list(given)
    for puzzle in own:
        if not isinstance(puzzle, Puzzle):
            raise TypeError(f"expected a puzzle, not {type(puzzle).__name__}: see coach.own_puzzle")
    return {
        "own_puzzles": tuple(puzzle._handle for puzzle in own),
        "own_puzzle_count": whole_number("the number of puzzles", len(own), 1, MOST_PUZZLES),
    }


def game(
    game: Game,
    *,
    paper: str = "a4",
    theme: str = "light",
    title: str | None = None,
    language: str | None = None,
) -> Printable:
    """Lay out a game with numbered moves, its result and its comments; by default in its language.

    The tags "X" and "O" name the players, and "Event" and "Date" head the page.
    """
    snapshot = snapshot_of(game)
    style = look(Sheet.GAME, paper, theme, title, language or game.language)
    return _lay_out({**style, "game": snapshot})


def scoresheet(
    rules: str = "standard",
    *,
    paper: str = "a4",
    theme: str = "light",
    title: str | None = None,
    language: str = "en",
) -> Printable:
    """Lay out a labelled board with lines for the moves, which can then be typed in as they are."""
    style = look(Sheet.SCORESHEET, paper, theme, title, language)
    return _lay_out({**style, "rules": number(Rules, rules)})


def lessons(
    *, paper: str = "a4", theme: str = "light", title: str | None = None, language: str = "en"
) -> Printable:
    """Lay out three lesson plans: blocking, dual threats and forcing. A title goes below each's."""
    return _lay_out(look(Sheet.LESSONS, paper, theme, title, language))


def certificate(
    names: str | Iterable[str] = (),
    *,
    award: str | None = None,
    paper: str = "a4",
    theme: str = "light",
    title: str | None = None,
    language: str = "en",
) -> Printable:
    """Lay out a certificate for each name, for an `Award`: by default, for taking part.

    With no names there is a blank one; with no award either, a blank one of each.
    """
    people: list[str | None] = [names] if isinstance(names, str) else list(names)
    usual = [Award.TAKING_PART] if people else list(Award)
    style = look(Sheet.CERTIFICATE, paper, theme, title, language)
    sheets: list[_uttt.PageOptions] = [
        {**style, "award": number(Award, each), "name": name}
        for each in (usual if award is None else [award])
        for name in people or [None]
    ]
    return _lay_out(*sheets)


def _snapshot(swiss: Swiss) -> Swiss:
    """Copy a tournament, as pages are drawn while other threads run."""
    if not isinstance(swiss, Swiss):
        raise TypeError(f"expected a uttt.Swiss, not {type(swiss).__name__}")
    return Swiss.loads(swiss.dumps(), language=swiss.language)


def pairings(
    swiss: Swiss,
    round: int | None = None,
    *,
    paper: str = "a4",
    theme: str = "light",
    title: str | None = None,
    language: str | None = None,
) -> Printable:
    """Lay out who plays whom in a round of a tournament; by default in the last."""
    swiss = _snapshot(swiss)
    style = look(Sheet.PAIRINGS, paper, theme, title, language or swiss.language)
    return _lay_out({**style, "swiss": swiss._handle, "round": swiss._round_index(round)})


def standings(
    swiss: Swiss,
    *,
    paper: str = "a4",
    theme: str = "light",
    title: str | None = None,
    language: str | None = None,
) -> Printable:
    """Lay out the standings of a tournament."""
    swiss = _snapshot(swiss)
    style = look(Sheet.STANDINGS, paper, theme, title, language or swiss.language)
    return _lay_out({**style, "swiss": swiss._handle})


def report(
    report: Report,
    names: str | Iterable[str] | None = None,
    *,
    overview: bool = True,
    paper: str = "a4",
    theme: str = "light",
    title: str | None = None,
    language: str | None = None,
) -> Printable:
    """Lay out a `uttt.coach.progress`: the class, if ``overview``, and a sheet for each name."""
    if not isinstance(report, Report):
        raise TypeError(f"expected a report, not {type(report).__name__}: see coach.progress")
    wanted = report if names is None else [names] if isinstance(names, str) else names
    wanted = list(wanted)
    if strangers := [name for name in wanted if name not in report]:
        raise ValueError(f"the report has no player {strangers[0]!r}; it has {', '.join(report)}")
    class_pages, sheets = report._draw(wanted, (paper, theme, title, language or report.language))
    return Printable(pages=numbered(class_pages * overview + sheets))
