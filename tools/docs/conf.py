"""Sphinx's settings for ./dev docs."""

import uttt

project = "libuttt"
release = uttt.__version__

extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx.ext.autosummary", "sphinx.ext.napoleon"]
root_doc = "README"
include_patterns = ["*.md", "docs/*.md", "reference/**"]
# Curled quotes and dashes would spoil strings such as "X" and options such as --seed.
smartquotes = False
myst_heading_anchors = 6
myst_enable_extensions = ["colon_fence", "fieldlist"]
highlight_language = "text"
# Pygments cannot read all of JSX, and then colours what it can.
suppress_warnings = ["misc.highlighting_failure"]

# In a docstring, a name in single backticks is a link.
default_role = "py:obj"
autodoc_member_order = "groupwise"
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
