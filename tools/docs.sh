# The steps behind ./dev docs. Source it after tools/dev.sh.
. "$root/tools/web.sh"

site=$build/docs
# Not build/web, which a check in the other lane may hold for minutes.
web=$build/docs-work
pages=$web/source

# TypeDoc reads the TypeScript, so nothing is compiled to WebAssembly.
write_javascript_reference() {
    need_packages "${NODE_PACKAGES[@]}"
    mkdir -p "$web/typedoc"
    cp tools/docs/javascript/{.npmrc,package.json,package-lock.json} "$web/typedoc"
    npm_install typedoc
    python -B tools/generate/declare.py \
        "$pages"/bindings/javascript/src/generated/{exports,wrappers,enums}.ts
    quietly "$web/typedoc/node_modules/.bin/typedoc" \
        --options "$pages/tools/docs/javascript/typedoc.json"
}

# The pages are made in a copy of the sources, where their links to other files still hold.
build_docs() {
    use_installed_copy
    say "building the site"
    rm -rf "$site" "$pages"
    copy_sources "$pages"
    write_javascript_reference
    python -B tools/generate/site_pages.py "$pages"
    python -B tools/docs/python_reference.py "$pages/reference/python"
    quietly sphinx-build --quiet --fail-on-warning --jobs "$jobs" --conf-dir tools/docs \
        --doctree-dir "$pages/doctrees" "$pages" "$site"
    cp "$site/README.html" "$site/index.html"
    echo "$site/index.html"
}
