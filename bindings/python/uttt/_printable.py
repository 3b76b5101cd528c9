"""Pages that are ready to print, and their files."""

from __future__ import annotations

import glob
import os
import re
import warnings
from dataclasses import dataclass
from itertools import count as count_up
from pathlib import Path

from . import _uttt
from ._enums import DrawTheme, Paper, Sheet, number
from ._files import replace_file
from ._language import language_of

_PLACE = re.compile(rb'<svg data-page="(\d+)/(\d+)" ')


def look(
    sheet: Sheet, paper: str, theme: str, title: str | None, language: str
) -> _uttt.PageOptions:
    """Convert the options that every sheet takes."""
    return {
        "sheet": number(Sheet, sheet),
        "paper": number(Paper, paper),
        "theme": number(DrawTheme, theme),
        "title": title,
        "language": language_of(language)._handle,
    }


def draw_pages(options: _uttt.PageOptions) -> list[str]:
    """Draw every page of a sheet."""
    indices = count_up()
    return list(iter(lambda: _uttt.draw_page(options, next(indices)), None))


def numbered(pages: list[str]) -> tuple[str, ...]:
    """Let each page say which it is, so that a later save knows it from a file of the user's."""
    return tuple(
        page.replace("<svg ", f'<svg data-page="{number}/{len(pages)}" ', 1)
        for number, page in enumerate(pages, 1)
    )


def _page_path(path: Path, number: int, count: int) -> Path:
    return path if count == 1 else path.with_stem(f"{path.stem}-{number:0{len(str(count))}}")


def _is_page_of(path: Path, file: Path) -> bool:
    """Ask whether saving to `path` wrote this file."""
    with file.open("rb") as opened:
        place = _PLACE.search(opened.read(200))
    return place is not None and file == _page_path(path, int(place[1]), int(place[2]))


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
        They replace all the pages that an earlier save to this path wrote.
        """
        path = Path(path)
        if path.suffix.lower() == ".pdf":
            replace_file(path, self._pdf())
            return [path]
        if path.suffix.lower() != ".svg":
            raise ValueError(f"the name of the file must end in .pdf or .svg, unlike {str(path)!r}")

        files = []
        for place, page in enumerate(self.pages, 1):
            files.append(_page_path(path, place, len(self.pages)))
            replace_file(files[-1], page.encode())
        for old in set(path.parent.glob(f"{glob.escape(path.stem)}*{path.suffix}")) - set(files):
            if old.is_file() and _is_page_of(path, old):
                old.unlink()
        return files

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
