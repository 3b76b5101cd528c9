# The shared library keeps the binary interface of the baseline, and abidiff would notice if not.
. "$root/tools/interface/abi.sh"
build_all libuttt.la
keeps_abi "$build/all/.libs/libuttt.so"

# keeps_abi_after SED_SCRIPT tries a copy of the library in which something has been changed.
keeps_abi_after() {
    local copy=$build/changed
    rm -rf "$copy"
    mkdir "$copy"
    cp -RL "$root/include" "$root/lib" "$copy"
    cd "$copy"
    find include lib -name '*.[ch]' -exec sed -i "$1" {} +
    if diff -rq include "$root/include" >/dev/null; then say "nothing matches $1" && exit 1; fi
    quietly cc -std=c11 -g -fPIC -shared -Iinclude -Ilib -I"$(generate_words generated)" \
        $(find lib -name '*.c') -o libuttt.so \
        -Wl,--version-script="$build/all/generated/libuttt.map",-soname,libuttt.so.1
    keeps_abi libuttt.so >report
}

say "a changed parameter and a moved member are both caught"
if keeps_abi_after 's/uttt_batch_new(int count/uttt_batch_new(long count/
    s/uint64_t draws;/uint64_t ties, draws;/'; then
    say "abidiff missed them" && exit 1
fi
grep -F "parameter 1 of type 'int' changed" report
grep -F "'uint64_t draws' offset changed" report

say "a new rule set, and a new member of a handle, are no break"
keeps_abi_after 's/UTTT_RULES_FIRST_BOARD = 4/&, UTTT_RULES_NEW = 5/; s/^struct uttt_game {/& int new;/'
