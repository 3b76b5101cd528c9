"""Check a built site's links, and search it in Chromium for each public name: check.py SITE."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[2]

# What the search page does with a query, less the drawing.
SEARCH = """queries => queries.map(query =>
    Search._performSearch(...Search._parseQuery(query)).map(([page, , anchor]) => page + anchor))"""


@cache
def _anchors(page: Path) -> set[str]:
    return {"", *re.findall(r' id="([^"]*)"', page.read_text("utf-8"))}


def bad_links(site: Path) -> Iterator[str]:
    """List what leads nowhere, and what a page would load from another host."""
    for page in site.rglob("*.html"):
        if "_downloads" in page.parts:
            continue
        links = re.findall(r'<(\w+)[^<>]* (?:href|src)="([^"]*)"', page.read_text("utf-8"))
        for tag, link in set(links):
            url = urlsplit(link)
            target = Path(os.path.normpath(page.parent / unquote(url.path))) if url.path else page
            if url.netloc:
                if tag != "a":
                    yield f"{page} loads {link}"
            elif not target.is_file() or (url.fragment and url.fragment not in _anchors(target)):
                yield f"{page} has a broken link to {link}"


def _names(pattern: str, files: str) -> set[str]:
    text = "".join(path.read_text("utf-8") for path in ROOT.glob(files))
    names = set(re.findall(pattern, text, re.M))
    assert names, f"{files} has no {pattern}"
    return names


def public_names() -> Iterator[tuple[str, str]]:
    """List each name, with a pattern for the address of its entry."""
    for name in _names(r"^uttt(?:\.[A-Za-z]\w*)+(?![\w.])", "tools/interface/python.txt"):
        yield name, rf"reference/python/.*#{name}"
    for name in _names(r"^UTTT_API[^(]*?(\w+)\(", "include/uttt/*.h"):
        yield name, rf"reference/c/.*#c\.{name}"
    for name in _names(
        r"^(?:type )?(?:\w+/)?((?:[a-z]+\.)?\w+)$", "tools/interface/javascript.txt"
    ):
        space, _, own = name.rpartition(".")
        yield own, rf"reference/javascript/.*{space}/[\w-]+/{own}(#.*)?"


def lost_names(site: Path) -> Iterator[str]:
    """List the names whose entries the search does not find, when the site is opened as files."""
    wanted = sorted(public_names())
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=os.environ["UTTT_CHROMIUM"]).new_page()
        page.goto((site / "index.html").as_uri())
        page.get_by_placeholder("Search").fill("best_move")
        page.keyboard.press("Enter")
        page.get_by_role("link", name="uttt.Engine.best_move", exact=True).wait_for()
        results = page.evaluate(SEARCH, [name for name, _ in wanted])
    for (name, address), found in zip(wanted, results, strict=True):
        if not any(re.fullmatch(address, result) for result in found):
            yield f"a search for {name} does not find {address}"
    print(f"searched for {len(wanted)} names")


if __name__ == "__main__":
    folder = Path(sys.argv[1]).resolve()
    sys.exit("\n".join([*bad_links(folder), *lost_names(folder)]) or 0)
