# Release 1.0, for the checks that hold the library to it. Source it after tools/dev.sh.

release_commit=8c43f93dc4e806329707c7fa9e0cac200dea3f98
release=$build/release-1.0
exclusions=$root/tests/release/excluded.txt

# unpack_release FOLDER fills a folder with the release's sources, from the history.
unpack_release() {
    need_packages "git:git --version"
    if ! git -C "$root" cat-file -e "$release_commit^{commit}" 2>/dev/null; then
        say "this check needs release 1.0, which is commit $release_commit."
        say "Run it in a clone with the whole history; git fetch --unshallow completes a shallow one."
        exit 1
    fi
    rm -rf "$1"
    mkdir -p "$1"
    git -C "$root" archive $release_commit | tar -xf - -C "$1"
    check_exclusions "$1"
}

# excluded PATTERN prints the entries of the list that start with it.
excluded() {
    grep -E "^$1" "$exclusions" || true
}

check_exclusions() {
    local entry name
    excluded tests/ | while read -r entry; do
        name=${entry#*::}
        [ "$name" = "$entry" ] && [ -e "$1/$entry" ] && continue
        grep -qF -- "${name%%[*}" "$1/${entry%%::*}" || { say "1.0 has no $entry" && exit 1; }
    done
}
