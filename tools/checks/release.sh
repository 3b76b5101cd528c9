# Both promises, against release 1.0 itself: its programs and tests run on this library, and the
# files that it saves open. The check named release-web does the same for JavaScript.
. "$root/tools/interface/release.sh"
old=$release/sources
unpack_release "$old"
use_installed_copy

say "each name that 1.0 promised is still recorded, and each member is where it was"
list_members() {
    awk -F"'" '/<class-decl/ { type = $2 } /<data-member/ { offset = $4 }
        /<var-decl/ && type ~ /^uttt_/ { print type "." $2, offset }' "$1/libuttt.abi"
}
list_promises() {
    { cat "$1"/*.txt && list_members "$1"; } | sort -u
}
lost=$(comm -23 <(list_promises "$old/tools/interface") <(list_promises "$root/tools/interface"))
[ -z "$lost" ] || { say "lost: $lost" && exit 1; }

say "building 1.0"
rm -rf "$release"/{lib,programs,site,files}
mkdir "$release"/{lib,programs}
cd "$old"
quietly cc -std=c11 -fPIC -shared -Iinclude -Ilib $(find lib -name '*.c') -lm \
    -Wl,--version-script=lib/libuttt.map,-soname,libuttt.so.1 -o "$release/lib/libuttt.so"
CFLAGS=-O0 quietly pip install --no-deps --no-build-isolation --no-cache-dir --no-compile \
    --target "$release/site" .

say "its C tests, compiled with its headers and linked against its library, run on this one"
cd "$release/programs"
c_tests=$(cd "$old" && ls tests/*/*.c | grep -vxFf <(excluded tests/))
for file in $c_tests "$root/tests/release/excluding.c"; do
    case $file in
    tests/support/main.c | /*) rename= ;;
    *) rename=-Dregister_test=register_unless_excluded ;;
    esac
    # The guard shows a library that writes past the end of one of 1.0's smaller structs.
    (cd "$old" && quietly cc -std=c11 -fstack-protector-all -Iinclude -Ilib -Itests $rename \
        -DTEST_DATA="\"$old/tests/data\"" -c "$file" -o "$release/programs/${file//\//-}.o")
done
private=$(nm ./*.o | awk '$1 == "U" && /uttt__/ { print "-Wl,--defsym=" $2 "=private_call" }')
quietly cc ./*.o $private -L"$release/lib" -luttt $(pkg-config --libs check) -o suite
ldd suite | grep -F "$prefix/lib/libuttt.so.1"
UTTT_EXCLUDED=$(excluded 'tests/.*\.c::') UTTT_QUICK=${UTTT_QUICK-1} ./suite

say "the files that it saves read the same in both"
files=$root/tests/release/files.py
cd "$release"
PYTHONPATH=$release/site python "$files" write files
PYTHONPATH=$release/site python "$files" read files >read-by-1.0
python "$files" read files >read-now
grep -x "libuttt 1.0.0" read-by-1.0
grep -x "libuttt $(pkg-config --modversion libuttt)" read-now
diff <(tail -n +2 read-by-1.0) <(tail -n +2 read-now)

say "its Python tests"
need_packages "chromium:command -v chromium"
cd "$old"
mapfile -t left_out < <(excluded 'tests/.*\.py' | sed -E '/::/ { s/^/--deselect=/; b }; s/^/--ignore=/')
pytest -q "${left_out[@]}"
