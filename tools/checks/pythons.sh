# On the oldest and the newest Python: a wheel is built from the sdist, passes auditwheel, and passes
# the package's quick tests once installed. The wheels are left in build/wheels.
use_installed_copy # for the tests that build a bot in C
unset PYTHONPATH
folder=$build/pythons
tests=$root/tests/bindings/python
versions=$(sed -n 's/.*"Programming Language :: Python :: \(3\.[0-9]*\)",/\1/p' "$root/pyproject.toml")

# Prints the path of a Python: the one on PATH, or else conda-forge's.
find_python() {
    if "python$1" -c 'import ensurepip' 2>/dev/null; then
        command -v "python$1"
    elif command -v micromamba >/dev/null; then
        [ -d "$build/python$1" ] ||
            quietly micromamba create --yes --prefix "$build/python$1" -c conda-forge "python=$1"
        echo "$build/python$1/bin/python"
    else
        say "please put python$1 or micromamba on PATH"
        exit 1
    fi
}

try_python() {
    local base python=$folder/$1/bin/python tag=cp${1/./} wheel
    say "Python $1"
    base=$(find_python "$1")
    quietly "$base" -m venv "$folder/$1"
    quietly "$python" -m pip wheel --no-deps --no-cache-dir --wheel-dir . libuttt-*.tar.gz
    quietly auditwheel repair --wheel-dir "$build/wheels" libuttt-*-"$tag"-*.whl
    wheel=$(echo "$build"/wheels/libuttt-*-"$tag"-*manylinux*.whl)
    say "auditwheel made ${wheel##*/}"
    quietly "$python" -m pip install --no-compile "$wheel[all]" pytest pypdf
    "$python" "$root/tests/project/installed_package.py" "$root/bindings/python/uttt"
    test -f "$folder/$1/share/man/man1/uttt.1"
    # Jupyter and OpenSpiel are left to the usual Python: they lag behind the newest.
    PATH=$folder/$1/bin:$PATH "$python" -m pytest -q -o cache_dir="$folder/cache" \
        -m 'not slow' -k 'not agree_with_openspiel' \
        --ignore="$tests/test_notebooks.py" --ignore="$tests/test_widget_browser.py" "$tests"
}

rm -rf "$folder" "$build/wheels"
copy_sources "$folder/sources"
cd "$folder"
quietly python -m build --sdist --outdir . sources
try_python "$(head -1 <<<"$versions")"
try_python "$(tail -1 <<<"$versions")"
