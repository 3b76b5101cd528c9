# Building and running the C tests for other compilers and processors. Source it after tools/dev.sh.
. "$root/tools/downloads.sh"

need_packages "${TEST_PACKAGES[@]}"

compile_alone() {
    local folder=$build/$1 target=$2
    shift 2
    if [ "$(cat "$folder/options" 2>/dev/null)" != "$root $*" ]; then
        rm -rf "$folder"
        mkdir -p "$folder"
        echo "$root $*" >"$folder/options"
    fi
    quietly make -rs -C "$folder" -f "$root/tools/platforms.mk" -j "$jobs" root="$root" \
        CFLAGS="-O2 -Werror" CHECK_CFLAGS="$(pkg-config --cflags check)" \
        LIBS="$(pkg-config --libs check)" "$@" "$target"
}

# compile NAME TARGET [VARIABLE=VALUE...] makes a target of tools/platforms.mk in build/NAME.
compile() {
    alone "$1" compile_alone "$@"
}

# test_with NAME RUNNER [VARIABLE=VALUE...] builds the suite in build/NAME, and runs it through RUNNER.
test_with() {
    compile "$1" suite "${@:3}"
    $2 "$build/$1/suite"
}

# RUNNERs for the first round of each long test, and for none of them. UTTT_QUICK=0 runs them in full.
quickly="env UTTT_QUICK=${UTTT_QUICK-1}"
briefly="env UTTT_QUICK=${UTTT_QUICK-2}"

# A RUNNER for all the tests in one process. With a process for each, an emulator would translate the
# code again and a sanitizer search for leaks again. Check then has no time limit of its own.
in_one_process="env CK_FORK=no timeout 1500"

# emulator PROCESSOR [OPTION...] prints a RUNNER.
emulator() {
    need_packages "qemu-user:command -v qemu-$1"
    echo "$briefly $in_one_process qemu-$*"
}

# Prints a RUNNER for sanitizers. GCC 12's cannot start where addresses are as random as some kernels
# make them, and a container may forbid turning that off.
fixed_addresses() {
    if setarch -R true 2>/dev/null; then echo setarch -R; fi
}

# need_cross_compiler DEBIAN_ARCHITECTURE GNU_HOST
need_cross_compiler() {
    need_packages "gcc-$2:command -v $2-gcc" "libc6-dev-$1-cross:test -f /usr/$2/include/stdio.h"
}

# test_cross DEBIAN_ARCHITECTURE GNU_HOST RUNNER
test_cross() {
    local check=$downloads/check-$1/usr
    need_cross_compiler "$1" "$2"
    need_download "check-$1" fetch_foreign_check "$1"
    test_with "$1" "$3" CC="$2-gcc" AR="$2-ar" CHECK_CFLAGS="-I$check/include" \
        LIBS="-L$(echo "$check"/lib/*-linux-gnu) -lcheck_pic -lsubunit -lm -pthread"
}
