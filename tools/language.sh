# ./dev language. Source it after tools/dev.sh.

# The library, the command and the app each have their own words.
CATALOGUES=(lib/words/po bindings/python/po examples/classroom/po)

# update_translation FOLDER CODE starts one, or brings it into step with the folder's templates.
update_translation() {
    local template=$build/template.pot file=$1/$2.po
    quietly msgcat --use-first --output-file="$template" "$1"/*.pot
    [ -f "$file" ] || quietly msginit --no-translator --locale="$2.UTF-8" \
        --input="$template" --output-file="$file"
    # A changed message keeps its translation, marked as fuzzy, with the English that it had.
    quietly msgmerge --update --backup=none --previous --no-wrap "$file" "$template"
    LC_ALL=C msgfmt --statistics --verbose --output-file=/dev/null "$file"
    python3 -B tools/generate/catalogue.py "$file" 2>&1 | sed -n 1,10p || true
}

update_language() {
    local folder
    if [ $# != 1 ] || [[ ! $1 =~ ^[a-z]{2,3}(_[A-Z]{2})?$ ]] || [ "$1" = en ]; then
        say "name one language other than English by its code, such as it or pt_BR"
        exit 2
    fi
    need_packages "gettext:msgfmt --version"
    for folder in "${CATALOGUES[@]}"; do
        update_translation "$folder" "$1"
    done
}
