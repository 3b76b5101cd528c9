"""Sphinx's settings for ./dev docs."""

import re
from collections.abc import Iterator
from typing import Any

from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.domains.c import CDomain
from sphinx.environment import BuildEnvironment

import uttt

project = "libuttt"
release = uttt.__version__

extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx.ext.autosummary", "sphinx.ext.napoleon"]
root_doc = "README"
include_patterns = ["*.md", "docs/*.md", "reference/**"]
# Dashes alone, as curled quotes would spoil strings such as "X".
smartquotes_action = "D"
myst_heading_anchors = 6
myst_enable_extensions = ["colon_fence", "fieldlist"]
highlight_language = "text"
# Pygments cannot read all of JSX, and then colours what it can.
suppress_warnings = ["misc.highlighting_failure"]

# In a docstring, a name in single backticks is a link.
default_role = "py:obj"
autodoc_type_aliases = {name: f"~uttt.{name}" for name in ("BoardLike", "MoveLike")}
autosummary_generate = False
python_use_unqualified_type_names = True
maximum_signature_line_length = 80
toc_object_entries_show_parents = "hide"

html_theme = "furo"
html_title = f"libuttt {release}"
html_copy_source = False
html_show_copyright = False
html_static_path = ["site.css"]
html_css_files = ["site.css"]
# A browser does not let a page that was opened from a file fetch the excerpts.
html_show_search_summary = False


class CWithoutParameters(CDomain):
    """Keeps the parameters of C calls from crowding the results of a search."""

    def get_objects(self) -> Iterator[tuple[str, str, str, str, str, int]]:
        """List what the search can find."""
        return (it for it in super().get_objects() if it[2] != "functionParam")


def _plain_aliases(*event: Any) -> tuple[str, ...] | None:
    """Mend a signature that shows Sphinx's wrapper of a nested alias, or a bare type variable."""
    if not any(event[-2:]):
        return None
    plain = (re.sub(r"TypeAliasForwardRef\('(.*?)'\)", r"\1", it or "") for it in event[-2:])
    return tuple(re.sub(r"(~?[\w.]+\.)?\b[A-Z]$", "Self", it) for it in plain)


def _in_package(app: Sphinx, env: BuildEnvironment, link: pending_xref, text: Any) -> Any:
    """Let a submodule's docstring cite `Engine`, and mean `uttt.Engine`."""
    if link["refdomain"] != "py":
        return None
    target = f"uttt.{link['reftarget']}"
    return env.domains["py"].resolve_xref(
        env, link["refdoc"], app.builder, "obj", target, link, text
    )


def setup(app: Sphinx) -> None:
    """Let Sphinx take this file as an extension."""
    app.add_domain(CWithoutParameters, override=True)
    app.connect("autodoc-process-signature", _plain_aliases)
    app.connect("missing-reference", _in_package)
