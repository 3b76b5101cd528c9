# The npm tarball in a user's project: its types under strict TypeScript, and a page under Vite.
. "$root/tools/web.sh"
hold_web
need_chromium
build_package

project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
cp "$root"/tests/platforms/vite/* "$project"
cd "$project"
quietly npm pack --ignore-scripts "$web/bindings/javascript"
quietly npm install --prefer-offline --no-audit --no-fund --ignore-scripts ./libuttt-*.tgz

node_modules/.bin/tsc
node_modules/.bin/tsc --module nodenext --moduleResolution nodenext
node --test --test-reporter=spec serve.test.js
