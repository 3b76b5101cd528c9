# The names of earlier releases are still there, and the C and Python of their manuals still run.
. "$root/tools/interface/release.sh"
unpack_releases "$build/releases"

say "each name is still recorded, each call in its version node, and each member where it was"
list_binary_interface() {
    awk -F"'" '/<elf-symbol / { print $2 "@" $4 }
        /<class-decl/ { type = $2 } /<data-member/ { offset = $4 }
        /<var-decl/ && type ~ /^uttt_/ { print type "." $2, offset }' "$1/libuttt.abi"
}
list_promises() {
    { cat "$1"/*.txt && list_binary_interface "$1"; } | sort -u
}
for old in "$UTTT_RELEASES"/*; do
    lost=$(comm -23 <(list_promises "$old/tools/interface") <(list_promises "$root/tools/interface"))
    [ -z "$lost" ] || { say "lost since ${old##*/}: $lost" && exit 1; }
done

use_installed_copy
pytest -q tests/release/manuals.py
