# The C tests on musl, the C library of Alpine Linux.
. "$root/tools/platforms.sh"
need_packages "musl-tools:command -v musl-gcc"
need_download check-musl build_check -DCMAKE_C_COMPILER=musl-gcc
test_with musl "$quickly" CC=musl-gcc CFLAGS="-O1 -Werror" \
    CHECK_CFLAGS="-isystem $downloads/check-musl" LIBS="-L$downloads/check-musl -lcheck"
