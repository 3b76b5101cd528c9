"""A report as HTML: its printed pages, one below another, with a link to each player's."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from html import escape

from .._escape import escape_controls
from .._language import Language

_STYLE = """
body { margin: 0; background: #e9ebee; color: #1c1e21; font: 1rem/1.5 system-ui, sans-serif; }
nav, section { box-sizing: border-box; max-width: 56rem; margin: 1rem auto; background: #fff; }
nav { display: flex; flex-wrap: wrap; gap: 0.4rem 1.4rem; padding: 1rem; }
section > svg { display: block; width: 100%; height: auto; }
@media print {
  body { background: none; }
  nav { display: none; }
  section { max-width: none; height: 100vh; margin: 0; overflow: hidden; }
  section + section { break-before: page; }
}
"""


def fragment(pages: Sequence[str]) -> str:
    """Write the class's pages for a notebook."""
    return "".join(f"<div>{page}</div>" for page in pages)


def document(
    class_pages: Sequence[str], sheets: Mapping[str, str], paper: str, language: Language
) -> str:
    """Write the whole page, which prints with one sheet on each piece of paper."""
    links = "".join(
        f'<a href="#player-{number}"><bdi>{escape(escape_controls(name))}</bdi></a>'
        for number, name in enumerate(sheets, 1)
    )
    sections = [f"<section>{page}</section>" for page in class_pages]
    for number, sheet in enumerate(sheets.values(), 1):
        sections.append(f'<section id="player-{number}">{sheet}</section>')
    return f"""<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(language.say("report.title"))}</title>
<link rel="icon" href="data:,">
<style>@page {{ size: {paper}; margin: 0; }}{_STYLE}</style>
</head>
<body>
<nav>{links}</nav>
<main>{"".join(sections)}</main>
</body>
</html>
"""
