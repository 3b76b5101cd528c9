# ./dev dist: all the files of a release, in build/dist. Source it after tools/dev.sh.
. "$root/tools/wheels.sh"
. "$root/tools/web.sh"

need_packages "xz-utils:xz --version"
dist=$build/dist

pack_web() {
    hold_web
    build_app >/dev/null
    cp "$app" "$1"
    (cd "$1" && quietly npm pack --ignore-scripts "$web/bindings/javascript")
}

# make_dist [PYTHON_VERSION...]
# The tarball and the sdist would have the same name, and pip insists on the sdist's.
make_dist() {
    local name tarball draft=$build/dist-draft
    rm -rf "$dist" "$draft"
    mkdir -p "$draft"

    make_tarball dist
    tarball=$(basename "$build"/tarball/libuttt-*.tar.gz .tar.gz)
    gzip -dc "$build/tarball/$tarball.tar.gz" | xz >"$draft/$tarball.tar.xz"
    python3 "$root/tools/generate/amalgamation.py" "$root" "$draft"
    (pack_web "$draft")

    need_sdist
    cp "$wheels"/sdist/*.tar.gz "$draft"
    for name in "$oldest_python" "$usual_python" $colab_python "$newest_python" \
        $free_threaded_python windows $(printf 'pyodide-%s ' "${!pyodides[@]}") "$@"; do
        need_wheel "$name"
        cp "$wheels/$name"/*.whl "$draft"
    done

    (cd "$draft" && sha256sum -- * >../SHA256SUMS && mv ../SHA256SUMS .)
    mv "$draft" "$dist"
    ls -d "$dist"/*
}
