# The JavaScript of earlier releases' manuals and examples runs on this package.
. "$root/tools/interface/release.sh"
. "$root/tools/web.sh"
hold_web
need_chromium
build_package
npm_install examples/classroom
npm_install tests/classroom
unpack_releases "$build/releases-web"

cd "$UTTT_RELEASES"
cp "$root/tests/release/manuals.test.mjs" .
mkdir node_modules
ln -s "$web"/examples/classroom/node_modules/{libuttt,preact,@preact,fflate} \
    "$web/tests/classroom/node_modules/@playwright" node_modules

say "1.1's app, the largest program for it, still compiles against the types"
"$web/bindings/javascript/node_modules/.bin/tsc" --project 1.1/examples/classroom
node --test --test-reporter=spec manuals.test.mjs
