# The steps behind ./dev app and ./dev slow web. Source it after tools/dev.sh.

web=$build/web
app=$build/classroom.html

WEB_SOURCES=(bindings/javascript bindings/python/uttt/widget bindings/python/uttt/_server/static
    examples/classroom examples/web tests/bindings/javascript tests/classroom tests/platforms/vite
    tests/release)
NODE_PACKAGES=("nodejs:node --version" "npm:npm --version")
WEB_PACKAGES=("${NODE_PACKAGES[@]}" "clang:clang --version"
    "lld:test -x \"\$(clang --target=wasm32-wasi -print-prog-name=wasm-ld)\" || command -v wasm-ld"
    "wasi-libc:clang --target=wasm32-wasi -E -include stdio.h -xc /dev/null")

# Checks that run side by side take turns at build/web. The lock lasts until the script ends.
hold_web() {
    mkdir -p "$build"
    exec 8>"$build/web.lock"
    ! command -v flock >/dev/null || flock 8
}

need_chromium() {
    local find="command -v chromium || command -v chromium-browser || command -v google-chrome"
    need_packages "chromium:$find"
    UTTT_CHROMIUM=$(bash -c "$find")
    export UTTT_CHROMIUM
}

need_wasm_compiler() {
    local version
    need_packages "${WEB_PACKAGES[@]}"
    version=$(clang -dumpversion)
    need_packages "libclang-rt-${version%%.*}-dev-wasm32:test -f \
        \"\$(clang --target=wasm32-wasi -print-libgcc-file-name)\""
}

# npm writes beside its input, and Node looks for packages beside a link's target. So the sources
# are copied to build/web, around what earlier runs installed and built there.
stage_web() {
    local made=(-name node_modules -o -name dist)
    mkdir -p "$web"
    find "$web" \( "${made[@]}" \) -prune -o ! -type d -exec rm {} +
    (cd "$root" && tar -chf - --exclude=node_modules --exclude=dist --exclude='*.tgz' \
        LICENSE "${WEB_SOURCES[@]}") | tar -xf - -C "$web"
    ln -s "$root/include" "$root/lib" "$root/tools" "$web"
}

# npm_install FOLDER installs what the folder's lock file names, unless that has been done.
npm_install() {
    local stamp=$web/$1/node_modules/.installed.json
    cmp -s "$web/$1/package-lock.json" "$stamp" && return
    say "installing the npm packages of $1 in build/${web##*/}"
    (cd "$web/$1" && quietly npm ci --no-audit --no-fund --ignore-scripts)
    cp "$web/$1/package-lock.json" "$stamp"
}

# run_biome COMMAND... on all the web code, once tests/classroom has its packages.
run_biome() {
    cd "$root"
    "$web/tests/classroom/node_modules/.bin/biome" "$@" --colors=off --error-on-warnings \
        --config-path tools/biome.json "${WEB_SOURCES[@]}" tools/bench/callers
}

format_web() {
    need_packages "${NODE_PACKAGES[@]}"
    stage_web
    npm_install tests/classroom
    run_biome check --write
}

build_package() {
    need_wasm_compiler
    stage_web
    npm_install bindings/javascript
    say "building the JavaScript package"
    rm -rf "$web"/bindings/javascript/dist/{*.js,*.ts,generated}
    (cd "$web/bindings/javascript" && quietly npm run build)
}

record_javascript() {
    build_package
    node "$root/tools/interface/javascript.mjs" "$web/bindings/javascript" --record
}

build_app() {
    build_package
    npm_install examples/classroom
    say "building the classroom app"
    (cd "$web/examples/classroom" && quietly node build.js "$app")
    echo "$app"
}
