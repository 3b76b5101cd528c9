# Building and running the C tests for other compilers and processors. Source it after tools/dev.sh.

need_packages "${TEST_PACKAGES[@]}"

# test_with NAME RUNNER [OPTION...] builds the suite in build/NAME, and runs it through RUNNER.
test_with() {
    configure_in "$1" --enable-tests --disable-python --disable-shared CFLAGS="-O2 -Werror" "${@:3}"
    make_in "$1" tests/suite
    $2 "$build/$1/tests/suite"
}

# emulator PROCESSOR [OPTION...] prints a RUNNER. UTTT_QUICK=0 runs every round of the long tests.
emulator() {
    need_packages "qemu-user:command -v qemu-$1"
    echo "env UTTT_QUICK=${UTTT_QUICK-1} qemu-$*"
}

# Prints a RUNNER for sanitizers. GCC 12's cannot start where addresses are as random as some kernels
# make them, and a container may forbid turning that off.
fixed_addresses() {
    if setarch -R true 2>/dev/null; then echo setarch -R; fi
}

# Unpacks Debian's Check for another architecture into build/foreign. Installing it would mean
# adding that architecture to the whole system.
need_foreign_check() {
    local folder=$build/foreign/$1
    local apt=(apt-get -o "APT::Architectures=$1" -o "APT::Architecture=$1" -o Debug::NoLocking=1
        -o "Dir::State::Lists=$folder/lists" -o Dir::State::status=/dev/null -o "Dir::Cache=$folder"
        -o Acquire::Languages=none)
    [ ! -f "$folder/usr/include/check.h" ] || return 0
    say "fetching Check for $1"
    mkdir -p "$folder/lists/partial"
    # A source that lacks the architecture fails the update, and the download shows if that matters.
    "${apt[@]}" update >"$folder/update.log" 2>&1 || true
    (cd "$folder" && quietly "${apt[@]}" download libsubunit-dev check)
    dpkg-deb --extract "$folder"/libsubunit-dev_*.deb "$folder"
    dpkg-deb --extract "$folder"/check_*.deb "$folder"
}

# need_cross_compiler DEBIAN_ARCHITECTURE GNU_HOST
need_cross_compiler() {
    need_packages "gcc-$2:command -v $2-gcc" "libc6-dev-$1-cross:test -f /usr/$2/include/stdio.h"
}

# test_cross DEBIAN_ARCHITECTURE GNU_HOST RUNNER
test_cross() {
    local check=$build/foreign/$1/usr
    need_cross_compiler "$1" "$2"
    need_foreign_check "$1"
    test_with "$1" "$3" --host="$2" CHECK_CFLAGS="-I$check/include -pthread" \
        CHECK_LIBS="-L$(echo "$check"/lib/*-linux-gnu) -lcheck_pic -lsubunit -lm"
}
