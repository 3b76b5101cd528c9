# The classroom app's main paths in Firefox and WebKit. The check `web` has Chromium.
. "$root/tools/web.sh"
. "$root/tools/downloads.sh"
hold_web
find_firefox="command -v firefox-esr || command -v firefox"
need_packages "firefox-esr:$find_firefox" "webkit2gtk-driver:command -v WebKitWebDriver" \
    "xvfb:command -v xvfb-run" "xauth:command -v xauth"
need_download geckodriver fetch_conda geckodriver
build_app >/dev/null
npm_install tests/classroom

cd "$web/tests/classroom"
node_modules/.bin/esbuild browsers.cts --bundle --packages=external --platform=node \
    --log-level=warning --outfile=dist/browsers.cjs
# WebKit has no headless mode, and without a graphics card its compositor is slow.
UTTT_APP=$app UTTT_FIREFOX=$(bash -c "$find_firefox") \
    UTTT_GECKODRIVER=$downloads/geckodriver/bin/geckodriver WEBKIT_DISABLE_COMPOSITING_MODE=1 \
    xvfb-run --auto-servernum node --test --test-reporter=spec dist/browsers.cjs
