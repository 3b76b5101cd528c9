# The earlier releases, for the checks that hold the library to them. Source it after tools/dev.sh.

RELEASES=(1.0:8c43f93dc4e806329707c7fa9e0cac200dea3f98 1.1:3420fe0489fd571ae05b3c6db6dfd01c88e55d17)

# unpack_releases FOLDER takes each one's manual, examples and interface from the history, and
# follows the upgrade steps of NEWS.md in them.
unpack_releases() {
    local release
    need_packages "git:git --version" "python3:python3 --version"
    rm -rf "$1"
    for release in "${RELEASES[@]}"; do
        if ! git -C "$root" cat-file -e "${release#*:}^{commit}" 2>/dev/null; then
            say "this check needs release ${release%:*}, which is commit ${release#*:}."
            say "Run it in a clone with the whole history; git fetch --unshallow completes a shallow one."
            exit 1
        fi
        mkdir -p "$1/${release%:*}"
        git -C "$root" archive "${release#*:}" README.md docs examples include tools/interface |
            tar -xf - -C "$1/${release%:*}"
    done
    python3 -B "$root/tests/release/upgrade.py" "$1"
    export UTTT_RELEASES=$1
}
