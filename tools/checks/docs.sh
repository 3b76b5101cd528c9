# The site builds with no warning, works offline, and its search finds every public name.
. "$root/tools/docs.sh"
need_chromium
build_docs >/dev/null
python -B tools/docs/check.py "$site"
