# Large tools, kept outside the clone so that every clone shares them. Source it after tools/dev.sh.

downloads=${XDG_CACHE_HOME:-$HOME/.cache}/libuttt

fill_unless_filled() {
    local folder=$downloads/$1 recipe
    shift
    recipe=$({ echo "$*" && declare -f "$1"; } | cksum)
    [ "$(cat "$folder.done" 2>/dev/null)" != "$recipe" ] || [ ! -d "$folder" ] || return 0
    say "fetching $folder"
    rm -rf "$folder" "$folder.done"
    "$1" "$folder" "${@:2}"
    echo "$recipe" >"$folder.done"
}

# need_download NAME FUNCTION [ARGUMENT...] has the function fill $downloads/NAME, which it gets as
# its first argument, unless that function has already done so with these arguments.
need_download() {
    mkdir -p "$downloads"
    holding "$downloads/$1.lock" fill_unless_filled "$@"
}

# fetch_conda FOLDER PACKAGE...
fetch_conda() {
    if ! command -v micromamba >/dev/null; then
        say "please put micromamba on PATH, to fetch ${*:2} from conda-forge"
        exit 1
    fi
    holding "$downloads/conda.lock" \
        quietly micromamba create --yes --override-channels --channel conda-forge --prefix "$@"
}

# need_python VERSION, such as 3.10 or 3.14t, provides $downloads/pythonVERSION.
need_python() {
    case $1 in
    *t) need_download "python$1" fetch_conda "python-freethreading=${1%t}" ;;
    *) need_download "python$1" fetch_conda "python=$1" ;;
    esac
}

# private_apt FOLDER ARGUMENT... runs apt-get with lists of its own, which leaves the system as it is.
private_apt() {
    mkdir -p "$1/lists/partial"
    (cd "$1" && apt-get -o "Dir::State::Lists=$1/lists" -o Dir::State::status=/dev/null \
        -o "Dir::Cache=$1" -o Debug::NoLocking=1 -o Acquire::Languages=none "${@:2}")
}

# fetch_foreign_check FOLDER ARCHITECTURE unpacks Debian's Check for another processor.
fetch_foreign_check() {
    local apt=(private_apt "$1/apt" -o "APT::Architectures=$2" -o "APT::Architecture=$2")
    # A source that lacks the architecture fails the update, and the download shows if that matters.
    "${apt[@]}" update >/dev/null 2>&1 || true
    quietly "${apt[@]}" download libsubunit-dev check
    dpkg-deb --extract "$1"/apt/libsubunit-dev_*.deb "$1"
    dpkg-deb --extract "$1"/apt/check_*.deb "$1"
    rm -r "$1/apt"
}

# build_check FOLDER CMAKE_OPTION... builds Debian's source of Check, for a system that it lacks.
build_check() {
    local file work=$1/work
    local apt=(private_apt "$work" -o "Dir::Etc::SourceParts=$work/parts" -o Dir::Etc::SourceList=-)
    mkdir -p "$work/parts" "$work/source"
    for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [ ! -f "$file" ] || sed -E 's/^(Types: +)?deb( .*)?$/\1deb-src\2/' "$file" \
            >"$work/parts/${file##*/}"
    done
    "${apt[@]}" update >/dev/null 2>&1 || true
    quietly "${apt[@]}" source --download-only check
    tar -xf "$work"/check_*.orig.tar.gz -C "$work/source" --strip-components=1
    quietly cmake -S "$work/source" -B "$work/objects" -DBUILD_TESTING=OFF "${@:2}"
    quietly make -C "$work/objects" check
    cp "$work"/objects/{check_stdint.h,src/check.h,src/libcheck.a} "$1"
    rm -r "$work"
}
