# ./dev language. Source it after tools/dev.sh.

# update_language CODE starts a translation, or brings it into step with the templates.
update_language() {
    local folder=$root/lib/words/po template=$build/libuttt.pot
    if [ $# != 1 ] || [[ ! $1 =~ ^[a-z]{2,3}(_[A-Z]{2})?$ ]] || [ "$1" = en ]; then
        say "name one language other than English by its code, such as it or pt_BR"
        exit 2
    fi
    need_packages "gettext:msgfmt --version"
    quietly msgcat --use-first --output-file="$template" "$folder"/*.pot
    [ -f "$folder/$1.po" ] || quietly msginit --no-translator --locale="$1.UTF-8" \
        --input="$template" --output-file="$folder/$1.po"
    # A changed message keeps its translation, marked as fuzzy, with the English that it had.
    quietly msgmerge --update --backup=none --previous --no-wrap "$folder/$1.po" "$template"
    LC_ALL=C msgfmt --statistics --verbose --output-file=/dev/null "$folder/$1.po"
    python3 -B "$root/tools/generate/catalogue.py" "$folder/$1.po" 2>&1 | sed -n 1,10p || true
}
