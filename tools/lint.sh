# ./dev lint and ./dev format.

# Sets c_files and python_files from the arguments, or from the whole project.
pick_files() {
    local file
    need_packages "clang-format:clang-format --version" "clang-tidy:clang-tidy --version"
    use_venv
    [ $# -gt 0 ] || set -- $(sh tools/list-sources)
    c_files=() python_files=()
    for file in $(find "$@" -type f); do
        case $file in
        *.[ch] | *.cpp) c_files+=("$file") ;;
        *.py | *.pyi | *.ipynb) python_files+=("$file") ;;
        esac
    done
}

format() {
    pick_files "$@"
    [ ${#c_files[@]} = 0 ] || clang-format -i "${c_files[@]}"
    [ ${#python_files[@]} = 0 ] || ruff check --quiet --select I --fix "${python_files[@]}"
    [ ${#python_files[@]} = 0 ] || ruff format --quiet "${python_files[@]}"
}

# tidy PATTERN OPTIONS FILE... runs clang-tidy on those of the files that match.
tidy() {
    printf '%s\n' "${@:3}" | { grep -P "$1" || true; } |
        xargs -P "$jobs" -I {} clang-tidy --quiet {} $2 -Wall -Wextra -fno-caret-diagnostics -Iinclude
}

lint_c() {
    local as_c
    say "clang-format and clang-tidy"
    clang-format --dry-run --Werror "$@"
    as_c="-std=c11 -Ilib -I$(generate_words build/lint) -Itests -Itools -DUTTT_HAVE_THREADS"
    as_c+=' -DTEST_DATA=""'
    # The analyzer is most of the cost. Its depth is limited, and tests are left to the sanitizers.
    tidy '^(?!tests/).*\.c$' "-- $as_c -Xclang -analyzer-config -Xclang max-nodes=20000" "$@"
    tidy '^tests/.*\.c$' "--checks=-clang-analyzer-* -- $as_c" "$@"
    tidy '\.cpp$' "-- -std=c++17" "$@"
}

# mypy needs the package whole, so it gets links to the sources beside the files that are generated.
stage_package() {
    local package=$build/lint/uttt
    rm -rf "$package"
    mkdir -p "$build/lint"
    cp -Rs "$root/bindings/python/uttt" "$package"
    rm -f "$package"/{_declared_enums.py,_uttt.pyi}
    python -B tools/generate/declare.py "$package"/{_declared_enums.py,_uttt.pyi}
    export MYPYPATH=$build/lint
}

lint_python() {
    local folder
    say "ruff and mypy"
    ruff check "$@"
    ruff format --check "$@"
    stage_package
    mypy build/lint/uttt bindings/python/locate.py setup.py
    # Each folder of scripts is a program of its own, whose modules import each other by name.
    # The check pytorch takes the trainers.
    for folder in $(find tools examples -path tools/train -prune -o -name '*.py' -exec dirname {} \; | sort -u); do
        mypy "$folder"/*.py
    done
}

lint() {
    pick_files "$@"
    [ ${#c_files[@]} = 0 ] || lint_c "${c_files[@]}"
    [ ${#python_files[@]} = 0 ] || lint_python "${python_files[@]}"
}
