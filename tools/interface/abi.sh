# Recording and comparing the shared library's binary interface. Source it after tools/dev.sh.

need_packages "abigail-tools:command -v abidiff"
baseline=$root/tools/interface/libuttt.abi

# describe_abi LIBRARY. Without debugging information abidw sees only names, and would miss the rest.
describe_abi() {
    if ! readelf --section-headers "$1" | grep -F .debug_info >/dev/null; then
        say "$1 was built without -g"
        exit 1
    fi
    # abidw knows a public header by its name alone, so no header in lib/ may share one.
    abidw --exported-interfaces-only --headers-dir "$root/include/uttt" --drop-private-types \
        --no-show-locs --no-architecture --no-comp-dir-path --no-corpus-path --no-elf-needed \
        --type-id-style hash "$1"
}

# keeps_abi LIBRARY fails, with a report, if a program linked against the baseline could break.
keeps_abi() {
    describe_abi "$1" >"$build/current.abi"
    abidiff --no-default-suppression --no-added-syms "$baseline" "$build/current.abi"
}
