# A compiler that is neither GCC nor Clang, and has no atomics and no vectors. The library that it
# builds starts no thread, so these are also the C tests without threads.
. "$root/tools/wheels.sh"
need_packages "tcc:tcc -v"

# GCC builds the tests themselves, so they are told that there are no threads.
runtime=$(tcc -print-search-dirs | awk '/libtcc1.a/ { print $1 }')
test_with tcc "$briefly" CC=tcc CFLAGS=-Werror TEST_CC="cc -z noexecstack -no-pie" THREADS= \
    LIBS="$runtime $(pkg-config --libs check)"
symbols=$(nm "$build/tcc/library.a")
[[ $symbols == *uttt__run_parallel* && $symbols != *pthread_* ]]

cd "$root"
say "uttt.c alone, with no flag"
python3 tools/generate/amalgamation.py "$root" "$build/tcc/two-files"
tcc -I"$build/tcc/two-files" -o "$build/tcc/minimal" "$build/tcc/two-files/uttt.c" \
    examples/c/minimal.c -lm
"$build/tcc/minimal" | grep "so O must play in the top left board"

say "pip install"
need_sdist
rm -rf "$build/tcc/site"
CC=tcc LDSHARED="tcc -shared" quietly pip install --no-deps --no-build-isolation --no-cache-dir \
    --no-compile --target "$build/tcc/site" "$wheels"/sdist/libuttt-*.tar.gz
PYTHONPATH=$build/tcc/site python tests/project/installed_package.py bindings/python/uttt
