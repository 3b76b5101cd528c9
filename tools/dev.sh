# The steps that ./dev and the checks share. The caller sets $root.

build=$root/build
prefix=$build/prefix
venv=${UTTT_VENV:-$build/venv}
jobs=${UTTT_JOBS:-$(getconf _NPROCESSORS_ONLN)}

# Bytecode stays out of the sources. It must be written, or each Python would compile all it imports.
export PYTHONPYCACHEPREFIX=$venv/bytecode
unset PYTHONDONTWRITEBYTECODE

# Each entry is a Debian package and, after the colon, a command that shows it to be there.
C_PACKAGES=("gcc:cc --version" "libc6-dev:cc -E -include stdio.h -xc /dev/null" "make:make --version"
    "autoconf:autoconf --version" "automake:automake --version"
    "libtool:command -v libtoolize || command -v glibtoolize" "python3:python3 --version")
TEST_PACKAGES=("${C_PACKAGES[@]}" "g++:c++ --version" "pkg-config:pkg-config --version"
    "check:pkg-config check" "swig:swig -version" "mandoc:command -v mandoc" "cmake:cmake --version"
    "gettext:msgfmt --version" "python3-venv:python3 -c 'import ensurepip'"
    "python3-dev:test -f \"\$(python3 '$root/bindings/python/locate.py' include)/Python.h\"")
[ "$(uname)" != Linux ] || TEST_PACKAGES+=("bubblewrap:bwrap --version")

say() {
    echo "dev: $*" >&2
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local log
    mkdir -p "$build"
    log=$(mktemp "$build/log.XXXXXX")
    "$@" >"$log" 2>&1 </dev/null || { cat "$log" >&2 && rm "$log" && say "failed: $*" && exit 1; }
    grep -A4 'warning: .*\[-W' "$log" >&2 || true
    rm "$log"
}

# holding LOCK_FILE COMMAND...
holding() {
    (
        ! command -v flock >/dev/null || flock 9
        "${@:2}" 9>&-
    ) 9>"$1"
}

# alone NAME COMMAND... lets checks that run side by side take turns at what they share.
alone() {
    mkdir -p "$build"
    holding "$build/$1.lock" "${@:2}"
}

install_missing() {
    local entry missing=() as_root=()
    for entry; do
        bash -c "${entry#*:}" >/dev/null 2>&1 </dev/null || missing+=("${entry%%:*}")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if ! command -v apt-get >/dev/null; then
        say "please install what Debian calls: ${missing[*]}"
        exit 1
    fi
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    say "installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
    quietly "${as_root[@]}" apt-get update
    quietly "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -o DPkg::Lock::Timeout=600 install -y --no-install-recommends "${missing[@]}"
}

# Even looking waits its turn: a package that another check is installing may be only half there.
need_packages() {
    alone apt install_missing "$@"
}

fill_venv() {
    ! cmp -s "$root/tools/requirements.txt" "$venv/installed.txt" || return 0
    say "installing the Python packages of tools/requirements.txt in build/venv"
    quietly python3 -m venv "$venv"
    quietly "$venv/bin/pip" install --no-compile -r "$root/tools/requirements.txt"
    cp "$root/tools/requirements.txt" "$venv/installed.txt"
}

use_venv() {
    need_packages "${TEST_PACKAGES[@]}"
    [ -n "${UTTT_VENV-}" ] || alone venv fill_venv
    PATH=$venv/bin:$PATH
}

copy_sources() {
    mkdir -p "$1"
    (cd "$root" && sh tools/list-sources | tar -cf - -T -) | tar -xf - -C "$1"
}

# Autotools write beside their input, so they run in a tree of links to the sources.
link_sources() {
    local file
    mkdir -p "$build/source"
    (cd "$root" && sh tools/list-sources) | while read -r file; do
        [ -L "$build/source/$file" ] && continue
        mkdir -p "$(dirname "$build/source/$file")"
        ln -s "$root/$file" "$build/source/$file"
    done
    find -L "$build/source" -type l -exec rm {} +
    [ -f "$build/source/Makefile.in" ] || quietly autoreconf -fi "$build/source"
}

# configure_in NAME [OPTION...] sets up build/NAME, unless it has been with these options.
configure_in() {
    local folder=$build/$1
    shift
    alone sources link_sources
    if [ "$(cat "$folder/options" 2>/dev/null)" != "$root $*" ]; then
        say "configuring build/${folder##*/}"
        rm -rf "$folder"
        mkdir -p "$folder"
        (cd "$folder" && quietly ../source/configure "$@")
        echo "$root $*" >"$folder/options"
    fi
}

# generate_words FOLDER fills and prints a folder of headers, for compiling the library without make.
generate_words() {
    python3 -B "$root/tools/generate/words.py" "$root/lib/words/po" "$1"
    echo "$1"
}

# Automake makes generated headers first only for "all", and not for a target that is named.
make_in() {
    quietly make -C "$build/$1" built-sources
    quietly make -C "$build/$1" -j "$jobs" "${@:2}"
}

build_all() {
    use_venv
    configure_in all --prefix="$prefix" --enable-python --enable-tests --disable-static \
        PYTHON="$venv/bin/python"
    make_in all "$@"
}

make_tarball_alone() {
    configure_in tarball --enable-python --disable-tests PYTHON="$venv/bin/python"
    rm -f "$build"/tarball/libuttt-*.tar.gz
    make_in tarball "$@"
}

# make_tarball TARGET [VARIABLE=VALUE...] leaves one in build/tarball.
make_tarball() {
    use_venv
    alone tarball make_tarball_alone "$@"
}

# Tests and benchmarks use the library as its users do: installed.
use_installed_copy() {
    build_all all
    rm -rf "$prefix"
    make_in all install
    PYTHONPATH=$(echo "$prefix"/lib/python*/site-packages)
    export PYTHONPATH PATH=$prefix/bin:$PATH UTTT_PREFIX=$prefix
    export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
    export LD_LIBRARY_PATH=$prefix/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
}
