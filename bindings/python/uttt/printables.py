"""Pages to print: blank boards, the rules, puzzle worksheets and played games.

Each function lays out a `Printable`, and takes these options:

* ``paper``: "a4" or "letter".
* ``theme``: "light", "photocopy" or "dark".
* ``title``: a heading in place of the sheet's own.

>>> from uttt import printables
>>> len(printables.puzzles(count=12, seed=7).pages)  # two of puzzles, two of answers
4
"""

from __future__ import annotations

import operator
import os
import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from . import _uttt
from ._checks import seed_number, whole_number
from ._enums import DrawTheme, Paper, Rules, Sheet, number
from ._game import Game
from ._handle import snapshot_of
from ._pictures import MOST_PUZZLES, PER_PAGE
from .coach import Difficulty, PuzzleKind

__all__ = ["MissingFontWarning", "Paper", "Printable", "boards", "game", "puzzles", "rules"]

Paper.__module__ = __name__  # which is where pickles look for it


class MissingFontWarning(UserWarning):
    """No font on this machine has some character of a title, a name or a comment."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Printable:
    """Pages that are ready to print. A notebook shows the first.

    Attributes:
        pages: Each page as an SVG document of the paper's size.
    """

    pages: tuple[str, ...]

    def to_pdf(self) -> bytes:
        """Make one vector PDF of all the pages, with its fonts. Needs the package ``typst``.

        A character that no font has is printed as a box, with a `MissingFontWarning`.
        """
        return self._pdf()

    def save(self, path: str | os.PathLike[str]) -> list[Path]:
        """Write a .pdf or .svg file, and return the paths written.

        An SVG file holds one page, so for several, ``sheet.svg`` becomes ``sheet-1.svg`` and so on.
        """
        path = Path(path)
        if path.suffix.lower() == ".pdf":
            files = {path: self._pdf()}
        elif path.suffix.lower() != ".svg":
            raise ValueError(f"the name of the file must end in .pdf or .svg, unlike {str(path)!r}")
        elif len(self.pages) == 1:
            files = {path: self.pages[0].encode()}
        else:
            digits = len(str(len(self.pages)))
            files = {
                path.with_stem(f"{path.stem}-{index:0{digits}}"): page.encode()
                for index, page in enumerate(self.pages, 1)
            }
        for file, content in files.items():
            file.write_bytes(content)
        return list(files)

    def _pdf(self) -> bytes:
        from ._pdf import convert

        pdf, spoilt_lines = convert(self.pages)
        for line in spoilt_lines:
            message = (
                f"No font on this machine has every character of {line!r}, so some are printed as "
                "boxes. Install a font for that script, such as one of the Noto fonts."
            )
            warnings.warn(message, MissingFontWarning, stacklevel=3)
        return pdf

    def __repr__(self) -> str:
        return f"<Printable of {len(self.pages)} page{'s' * (len(self.pages) != 1)}>"

    def _repr_svg_(self) -> str:
        return self.pages[0]


def _lay_out(
    sheet: Sheet,
    paper: str,
    theme: str,
    title: str | None,
    *,
    game: _uttt.GameHandle | None = None,
    rules: str = "standard",
    per_page: int = 1,
    count: int = 0,
    kinds: int = 0,
    difficulty: str = "easy",
    seed: int = 0,
) -> Printable:
    if operator.index(per_page) not in PER_PAGE:
        raise ValueError(f"a page holds 1, 2, 4 or 6 boards, not {per_page}")
    options: _uttt.PageOptions = {
        "sheet": number(Sheet, sheet),
        "paper": number(Paper, paper),
        "theme": number(DrawTheme, theme),
        "title": title,
        "game": game,
        "rules": number(Rules, rules),
        "per_page": per_page,
        "puzzle_count": count,
        "puzzle_kinds": kinds,
        "difficulty": number(Difficulty, difficulty),
        "seed": seed,
    }
    pages: list[str] = []
    while page := _uttt.draw_page(options, len(pages)):
        pages.append(page)
    return Printable(pages=tuple(pages))


def boards(
    per_page: int = 1,
    *,
    rules: str = "standard",
    paper: str = "a4",
    theme: str = "light",
    title: str | None = None,
) -> Printable:
    """Lay out a page of 1, 2, 4 or 6 blank boards, with room for names and a line on the rules."""
    return _lay_out(Sheet.BOARDS, paper, theme, title, rules=rules, per_page=per_page)


def rules(
    rules: str = "standard", *, paper: str = "a4", theme: str = "light", title: str | None = None
) -> Printable:
    """Lay out the illustrated rules on one page."""
    return _lay_out(Sheet.RULES, paper, theme, title, rules=rules)


def puzzles(
    count: int | None = None,
    *,
    kinds: str | Iterable[str] = tuple(PuzzleKind),
    difficulty: str = "easy",
    seed: int = 0,
    per_page: int = 6,
    rules: str = "standard",
    paper: str = "a4",
    theme: str = "light",
    title: str | None = None,
) -> Printable:
    """Lay out puzzles, and then their answers on pages of their own.

    Args:
        count: How many puzzles, up to 600. By default they fill one page.
        kinds: One `uttt.coach.PuzzleKind` or several. The puzzles are shared among them, with the
            simplest kind first.
        difficulty: "easy", "medium" or "hard".
        seed: Another seed gives other puzzles. It is printed at the foot of each page.
        per_page: 1, 2, 4 or 6.
    """
    wanted = {number(PuzzleKind, kind) for kind in ([kinds] if isinstance(kinds, str) else kinds)}
    if not wanted:
        raise ValueError("a worksheet needs at least one kind of puzzle")
    return _lay_out(
        Sheet.PUZZLES,
        paper,
        theme,
        title,
        rules=rules,
        per_page=per_page,
        count=0 if count is None else whole_number("count", count, 1, MOST_PUZZLES),
        kinds=sum(1 << kind for kind in wanted),
        difficulty=difficulty,
        seed=seed_number(seed),
    )


def game(
    game: Game, *, paper: str = "a4", theme: str = "light", title: str | None = None
) -> Printable:
    """Lay out a game with numbered moves, its result and its comments.

    The tags "X" and "O" name the players, and "Event" and "Date" head the page.
    """
    return _lay_out(Sheet.GAME, paper, theme, title, game=snapshot_of(game))
