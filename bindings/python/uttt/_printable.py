"""Pages that are ready to print, and their files."""

from __future__ import annotations

import os
import warnings
from dataclasses import dataclass
from pathlib import Path

from ._files import replace_file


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
            replace_file(file, content)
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
