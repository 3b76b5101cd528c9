# Release 1.0's JavaScript tests compile against this package's types, and pass.
. "$root/tools/interface/release.sh"
. "$root/tools/web.sh"
old=$release/web
unpack_release "$old"
hold_web
build_package
PATH=$web/bindings/javascript/node_modules/.bin:$PATH

cd "$old/tests/bindings/javascript"
quietly npm pack --ignore-scripts "$web/bindings/javascript"
quietly npm install --offline --no-audit --no-fund ./libuttt-*.tgz
tsc --typeRoots "$web/bindings/javascript/node_modules/@types"
left_out=$(excluded tests/bindings/javascript/ | sed 's/.*:://; s/[^[:alnum:] ]/./g' | paste -sd'|')
# Node runs every test below one whose name matches, so the root must not.
UTTT_SOURCE=$old node --test --test-reporter=spec --test-name-pattern="^(?!(<root>|$left_out|)$)" \
    ./*.test.js
