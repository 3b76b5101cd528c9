# The JavaScript package, as installed from its tarball, and the classroom app in Chromium.
. "$root/tools/web.sh"
hold_web
need_chromium
build_app >/dev/null
if [ "$(node -p 'parseInt(process.versions.node)')" -lt 20 ]; then
    say "Playwright needs Node 20 or later, and this is $(node --version)"
    exit 1
fi
npm_install tests/classroom
PATH=$web/bindings/javascript/node_modules/.bin:$web/tests/classroom/node_modules/.bin:$PATH

say "Biome and tsc"
run_biome ci
tsc --project "$web/examples/classroom"
tsc --project "$web/tests/classroom"

say "the package's tests, with SIMD and without"
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
cp "$root"/tests/bindings/javascript/* "$outside"
(
    cd "$outside"
    export UTTT_SOURCE=$root
    quietly npm pack --ignore-scripts "$web/bindings/javascript"
    quietly npm install --offline --no-audit --no-fund ./libuttt-*.tgz
    tsc --typeRoots "$web/tests/classroom/node_modules/@types"
    node --test --test-reporter=spec ./*.test.js
    node --import ./plain.js --test --test-reporter=spec {conformance,coach}.test.js
)

say "the app's tests"
cd "$web/tests/classroom"
UTTT_APP=$app UTTT_SOURCE=$root playwright test
