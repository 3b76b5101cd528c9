# The Windows DLL builds, exports the public calls and nothing else, and links into the examples.
host=x86_64-w64-mingw32
need_packages "${C_PACKAGES[@]}" "gcc-mingw-w64-x86-64-win32:command -v $host-gcc"
configure_in mingw --host=$host --disable-static --disable-tests CFLAGS="-O2 -Werror"
make_in mingw

declared=$(grep -o 'uttt_[a-z_]*' "$root/lib/libuttt.map" | sort)
exported=$($host-objdump -p "$build/mingw/.libs/libuttt-1.dll" |
    awk '/Ordinal.Name Pointer/ { in_table = 1; next } !NF { in_table = 0 } in_table { print $NF }')
diff <(echo "$declared") <(echo "$exported" | sort)
$host-objdump -p "$build/mingw/bin/.libs/play.exe" | grep "DLL Name: libuttt-1.dll"

say "without threads, it needs no pthreads"
configure_in mingw-no-threads --host=$host --disable-static --disable-tests --disable-threads CFLAGS=-O0
make_in mingw-no-threads libuttt.la
