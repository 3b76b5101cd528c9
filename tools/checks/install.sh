# Each way to install, tried as its user would: from a copy of the sources, in a clean environment.
# The sdist and the wheels are left to the checks named tcc and pythons.
use_venv
need_packages "git:git --version"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset PYTHONPATH

# The routes differ in where the files go, so optimizing the code would only add minutes.
export CFLAGS=-O0

# try_package PYTHON COMMAND
try_package() {
    cd "$scratch"
    "$1" "$root/tests/project/installed_package.py" "$root/bindings/python/uttt"
    echo "C/C C/NW NW/SE" | "$2" show - | grep "O must play in the bottom right board"
}

# pip clones the repository, and then installs it as it would any folder.
check_pip_route() {
    say "pip install: from a git URL"
    copy_sources "$scratch/repository"
    git -C "$scratch/repository" init --quiet
    git -C "$scratch/repository" add .
    git -C "$scratch/repository" -c user.name=check -c user.email=check@localhost commit -qm sources
    python -m venv --without-pip "$scratch/user"
    quietly pip --python "$scratch/user/bin/python" install --no-compile --no-cache-dir \
        "git+file://$scratch/repository"
    try_package "$scratch/user/bin/python" "$scratch/user/bin/uttt"
    test -f "$scratch/user/share/man/man1/uttt.1"
}

try_c_program() {
    cc "$root/examples/c/minimal.c" -o "$scratch/minimal" "$@"
    "$scratch/minimal" | grep "so O must play in the top left board"
}

# hide COMMAND... makes each fail, as if it were not installed.
hide() {
    mkdir "$scratch/hidden"
    for name; do ln -s "$(type -P false)" "$scratch/hidden/$name"; done
    PATH=$scratch/hidden:$PATH
}

check_make_routes() {
    local symbols stage=$scratch/stage python=$scratch/plain/bin/python
    copy_sources "$scratch/tree"
    cd "$scratch/tree"
    quietly autoreconf -fi

    say "make install: the default prefix, staged"
    python -m venv --without-pip "$scratch/plain"
    quietly ./configure --enable-python --disable-static PYTHON="$python"
    quietly make install DESTDIR="$stage"
    quietly make dist
    # The package must be where that Python looks, even though that is outside the prefix.
    cp -R "$stage$scratch/plain" "$scratch"
    (try_package "$python" "$stage/usr/local/bin/uttt")
    test -f "$stage/usr/local/share/man/man3/uttt_game_play.3"
    quietly make uninstall DESTDIR="$stage"
    test -z "$(find "$stage" ! -type d)"

    say "make install: a tarball, another prefix, no threads, and no Autotools, Python, SWIG or Check"
    hide aclocal{,-1.1{5..9}} auto{conf,header,m4te,make,reconf} automake-1.1{5..9} libtoolize swig
    tar -xf libuttt-*.tar.gz -C "$scratch"
    mkdir "$scratch/objects"
    cd "$scratch/objects"
    ../libuttt-*/configure --prefix="$scratch/prefix" --disable-threads \
        PYTHON=/none SWIG=/none PKG_CONFIG=/none | grep "Python package *no"
    quietly make install
    symbols=$(nm "$scratch/prefix/lib/libuttt.a")
    [[ $symbols == *uttt__run_parallel* && $symbols != *pthread_* ]]
    test -f "$scratch/prefix/share/man/man7/libuttt.7"
    export PKG_CONFIG_PATH=$scratch/prefix/lib/pkgconfig
    try_c_program -static $(pkg-config --static --cflags --libs libuttt)
    LD_LIBRARY_PATH=$scratch/prefix/lib try_c_program $(pkg-config --cflags --libs libuttt)

    say "make install: the tarball's Python package, still without SWIG"
    ../libuttt-*/configure --prefix="$scratch/prefix" --disable-threads PYTHON="$python" |
        grep "Python package *yes"
    quietly make install
    rm -r "$scratch"/plain/lib/python*/site-packages/uttt
    PYTHONPATH=$(echo "$scratch"/prefix/lib/python*/site-packages) \
        try_package "$python" "$scratch/prefix/bin/uttt"
}

check_pip_route &
pip_route=$!
check_make_routes &
make_routes=$!
status=0
wait $pip_route || status=1
wait $make_routes || status=1
[ $status = 0 ]

say "./dev run"
copy_sources "$scratch/clone"
echo "C/C C/NW NW/SE" | "$scratch/clone/dev" run | grep "O must play in the bottom right board"
