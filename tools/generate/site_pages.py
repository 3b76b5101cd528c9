"""Ready the Markdown in a copy of the sources for Sphinx: site_pages.py FOLDER."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from c_reference import c_reference
from headers import Entry, read_headers
from pages import GUIDES

REFERENCES = [f"reference/{language}/index" for language in ("python", "c", "javascript")]

# The first alternatives pass over what can hold no link.
_CITATION = re.compile(
    r"^```(?s:.*?)^```|^:::.*|^#.*|\[[^]]*\]\([^)]*\)"
    r"|`(?P<code>[^`]+)`|(?P<page>[\w-]+)\([1-7]?\)",
    re.M,
)


def _linked(markdown: str, entries: dict[str, Entry]) -> str:
    """Link the name of each C call or type to its entry, and each man page to its guide."""
    guides = {f"{name}({section})": document for name, section, document, _ in GUIDES}

    def link(found: re.Match[str]) -> str:
        if entry := entries.get(found["code"] or found["page"]):
            return f"{{c:{'func' if entry.is_call else 'type'}}}`{entry.name}`"
        return f"[](/docs/{guides[found[0]]})" if found[0] in guides else found[0]

    return _CITATION.sub(link, markdown)


def _groups(readme: str) -> Iterator[tuple[str, list[str]]]:
    """Put each page in the first row of the manual's table that starts at it, or else names it."""
    table = readme.partition("\n## Manual\n")[2].partition("\n## ")[0]
    rows = [row.split("|")[1:] for row in re.findall(r"^\|.*\]\(.*", table, re.M)]
    homes: dict[str, str] = {}
    for column in 1, 2:
        for row in rows:
            for page in re.findall(r"\]\(([^)#]+\.md)\)", row[column]):
                homes.setdefault(page, row[0])
    for reader, *_ in rows:
        # A row whose pages all belong to others is left out.
        if pages := [page for page, home in homes.items() if home == reader]:
            yield reader.strip(), pages


def _contents(pages: list[str], *options: str) -> str:
    return "\n".join(["\n:::{toctree}", ":hidden:", *options, *pages, ":::\n"])


def _place_javascript(folder: Path) -> None:
    """List TypeDoc's pages of modules in the navigation. The others are too many."""
    modules = [path.relative_to(folder).as_posix() for path in sorted(folder.glob("*/**/index.md"))]
    for path in folder.rglob("*.md"):
        settings = "tocdepth: 3" if path.stem == "index" else "tocdepth: 3\norphan: true"
        path.write_text(f"---\n{settings}\n---\n{path.read_text('utf-8')}", "utf-8")
    with (folder / "index.md").open("a", encoding="utf-8") as index:
        index.write("\n[](/docs/javascript.md) is the guide to the package.\n")
        index.write(_contents(sorted(modules, key=len)))


def write(source: Path) -> None:
    """Rewrite the manual's pages, and add the C reference."""
    entries = read_headers(source / "include/uttt")
    manual = [*source.glob("*.md"), *source.glob("docs/*.md")]
    pages = {path: path.read_text("utf-8") for path in manual}
    for caption, group in [("Reference", REFERENCES), *_groups(pages[source / "README.md"])]:
        pages[source / "README.md"] += _contents(group, f":caption: {caption}")
    pages |= {
        source / "reference/c" / name: it for name, it in c_reference(source, entries).items()
    }
    for path, markdown in pages.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(_linked(markdown, entries), "utf-8")
    _place_javascript(source / "reference/javascript")


if __name__ == "__main__":
    write(Path(sys.argv[1]))
