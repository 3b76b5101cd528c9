# The sdist, and wheels made from it, in build/wheels. Each is made again only if a source has
# changed, so the checks test the very files that ./dev dist collects. Source it after tools/dev.sh.
. "$root/tools/platforms.sh"
. "$root/tools/windows.sh"
use_venv

wheels=$build/wheels
pythons=$(sed -n 's/.*"Programming Language :: Python :: \(3\.[0-9]*\)",/\1/p' "$root/pyproject.toml")
oldest_python=$(head -1 <<<"$pythons")
newest_python=$(tail -1 <<<"$pythons")
usual_python=$(python -c 'import sysconfig; print(sysconfig.get_python_version())')
free_threaded_python=3.14t
colab_python=3.13
glibc=2.28
old_system=$downloads/glibc$glibc/x86_64-conda-linux-gnu/sysroot

# Each release of Pyodide, with its Python and the platform of its wheels.
declare -A pyodides=([0.29.5]="3.13 pyodide_2025_0_wasm32" [314.0.8]="3.14 pyemscripten_2026_0_wasm32")
# That of Pyodide 0.29. Pyodide 314 is built by 5.0.3, which conda-forge lacks, but the extension is
# plain C, and the check runs it there.
emscripten=4.0.9

remake_if_stale() {
    local folder=$wheels/$1 digest
    digest=$(cd "$root" && sh tools/list-sources | grep -Ev '^(tests|tools/checks)/' |
        sort | xargs cksum | cksum)
    [ "$(cat "$folder.digest" 2>/dev/null)" != "$digest" ] || return 0
    say "making build/wheels/$1"
    rm -rf "$folder" "$folder.digest"
    mkdir -p "$folder/work"
    cd "$folder/work"
    "${@:2}"
    cd "$root"
    rm -r "$folder/work"
    echo "$digest" >"$folder.digest"
}

# need_made NAME COMMAND... runs the command in an empty folder. It leaves its result in the one above.
need_made() {
    alone "wheel-$1" remake_if_stale "$@"
}

make_sdist() {
    copy_sources sources
    quietly "$venv/bin/python" -m build --sdist --outdir .. sources
}

need_sdist() {
    need_made sdist make_sdist
}

# build_wheel PYTHON LIBRARY_FOLDER [VARIABLE=VALUE...] links a library that is already compiled.
build_wheel() {
    need_sdist
    quietly env -u PYTHONPATH UTTT_LIBRARY="$build/$2/library.a" "${@:3}" \
        "$1" -m pip wheel --no-deps --no-cache-dir --wheel-dir . "$wheels"/sdist/libuttt-*.tar.gz
}

# cross_build_wheel PYTHON_VERSION PLATFORM_TAG LIBRARY_FOLDER VARIABLE=VALUE...
# The build is not isolated, as pip would fetch SWIG for the other platform.
cross_build_wheel() {
    build_wheel "$venv/bin/python" "${@:3}" PIP_NO_BUILD_ISOLATION=0
    quietly wheel tags --remove --python-tag "cp${1/./}" --abi-tag "cp${1/./}" --platform-tag "$2" ./*.whl
    mv ./*.whl ..
}

# The system's compiler, with the headers and libraries of an old glibc.
make_linux_wheel() {
    local compiler="cc --sysroot=$old_system -B$old_system/usr/lib64"
    need_download glibc$glibc fetch_conda sysroot_linux-64=$glibc
    need_python "$1"
    compile manylinux library.a CC="$compiler" CFLAGS="-O2 -fPIC -fvisibility=hidden -DUTTT_API="
    build_wheel "$downloads/python$1/bin/python" manylinux CC="$compiler" CFLAGS="-O2 -DNDEBUG" \
        LDSHARED="$compiler -shared -s -L$old_system/usr/lib64"
    quietly auditwheel repair --plat "manylinux_${glibc/./_}_x86_64" --only-plat --wheel-dir .. ./*.whl
}

make_windows_wheel() {
    need_windows_python
    compile_for_windows library.a
    cross_build_wheel $windows_python win_amd64 windows _PYTHON_HOST_PLATFORM=win-amd64 \
        SETUPTOOLS_EXT_SUFFIX=".cp${windows_python/./}-win_amd64.pyd" \
        CC=$mingw-gcc CFLAGS="-O2 -DNDEBUG -I$windows_home/include" \
        LDSHARED="$mingw-gcc -shared -s $windows_home/python${windows_python/./}.dll"
}

# Pyodide's own headers come only with its build tools. CPython's differ from them in these sizes.
make_wasm_headers() {
    need_python "$1"
    cp -R "$downloads/python$1/include/python$1" include
    sed -i -E -e 's/^(#define (SIZEOF|ALIGNOF)_(LONG|SIZE_T|VOID_P|UINTPTR_T|PTHREAD_T)) 8/\1 4/' \
        -e '/^#define HAVE_GCC_(ASM_FOR_X|UINT128_T)/d' include/pyconfig.h
}

# The link is not optimized, as conda-forge pairs this Emscripten with too old a Binaryen.
make_pyodide_wheel() {
    local python platform flags="-fPIC -fvisibility=hidden -msimd128"
    read -r python platform <<<"${pyodides[$1]}"
    need_download emscripten$emscripten fetch_conda emscripten=$emscripten
    # Emscripten finds its own Clang and Node on the path.
    local PATH=$downloads/emscripten$emscripten/bin:$PATH
    make_wasm_headers "$python"
    compile pyodide library.a CC=emcc AR=emar THREADS= CFLAGS="-O2 $flags -DUTTT_API="
    cross_build_wheel "$python" "$platform" pyodide \
        _PYTHON_HOST_PLATFORM=emscripten-$emscripten-wasm32 \
        SETUPTOOLS_EXT_SUFFIX=".cpython-${python/./}-wasm32-emscripten.so" \
        CC=emcc CFLAGS="$flags -DNDEBUG -I$PWD/include" \
        LDSHARED="emcc -sSIDE_MODULE=2 -sEXPORTED_FUNCTIONS=_PyInit__uttt"
}

# need_wheel NAME leaves one in build/wheels/NAME: for windows, pyodide-RELEASE, or a Python on Linux.
need_wheel() {
    case $1 in
    windows) need_made "$1" make_windows_wheel ;;
    pyodide-*) need_made "$1" make_pyodide_wheel "${1#*-}" ;;
    *) need_made "$1" make_linux_wheel "$1" ;;
    esac
}

# What pytest runs on an installed wheel, from the project's root. Jupyter and OpenSpiel are left to
# the usual Python, as they lag behind the newest. So are tests that spend seconds inside C or Typst,
# where the Python makes no difference.
left_to_usual_python="agree_with_openspiel or test_pseudo_language or every_page_at_its_size
    or review_is_written_as_a_record or each_question_is_of_its_kind or the_teachers_pack"
WHEEL_TESTS=(-q -o cache_dir=build/cache/wheels -m 'not slow' -k "not ($(xargs <<<"$left_to_usual_python"))"
    --ignore-glob='*/test_notebooks.py' --ignore-glob='*_browser.py'
    tests/platforms/test_shared_objects.py tests/bindings/python)

# without NAME... prints the options that leave out test_NAME.py, where NAME may be a pattern.
without() {
    printf -- '--ignore-glob=*/test_%s.py\n' "$@"
}
