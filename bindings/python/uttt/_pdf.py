"""SVG pages to one vector PDF, through Typst.

Typst comes as one wheel that needs no system library. It shapes every script, looks through the
machine's fonts for a letter that the page's font lacks, and has fonts of its own to fall back on.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator, Sequence
from itertools import islice
from xml.etree import ElementTree

try:
    import typst
except ModuleNotFoundError as error:
    _advice = (
        "PDF needs Typst, which does not run in a browser. Save as .svg, and print that."
        if sys.platform == "emscripten"
        else "PDF needs an extra package: pip install typst. Saving as .svg needs none."
    )
    raise ModuleNotFoundError(_advice, name=error.name) from None

_SVG = "{http://www.w3.org/2000/svg}"
_MOST_REPORTED = 5

# The pages arrive as data, so nothing in them is read as Typst.
_DOCUMENT = b"""
#set document(title: sys.inputs.title)
#set page(width: auto, height: auto, margin: 0pt)
#for svg in json(bytes(sys.inputs.pages)) { page(image(bytes(svg), format: "svg")) }
"""


def _lines_beyond_ascii(pages: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Find the lines that a font might lack. Each comes with a page that holds it alone."""
    seen = set()
    for page in pages:
        root = ElementTree.fromstring(page)
        for element in root.iter(f"{_SVG}text"):
            line = element.text or ""
            if not line.isascii() and line not in seen:
                seen.add(line)
                alone = ElementTree.Element(root.tag, root.attrib)
                alone.append(element)
                yield line, ElementTree.tostring(alone, encoding="unicode")


def _inputs(pages: Sequence[str], title: str) -> dict[str, str]:
    return {"pages": json.dumps(list(pages)), "title": title}


def _is_printable(page: str, fonts: typst.Fonts) -> bool:
    """An ordinary PDF prints a missing letter as a box without a word, but PDF/A refuses it."""
    inputs = _inputs([page], "Trial")
    try:
        typst.compile(_DOCUMENT, font_paths=fonts, sys_inputs=inputs, pdf_standards="a-2b")
    except typst.TypstError as error:
        if "PDF/A" not in error.message:
            raise
        return False
    return True


def convert(pages: Sequence[str]) -> tuple[bytes, list[str]]:
    """Make the PDF, and list the first few lines in it that no font could print in full."""
    fonts = typst.Fonts()
    title = ElementTree.fromstring(pages[0]).findtext(f"{_SVG}title", "")
    pdf = typst.compile(
        _DOCUMENT, font_paths=fonts, sys_inputs=_inputs(pages, title), pdf_tags=False
    )
    spoilt = (line for line, alone in _lines_beyond_ascii(pages) if not _is_printable(alone, fonts))
    return pdf, list(islice(spoilt, _MOST_REPORTED))
