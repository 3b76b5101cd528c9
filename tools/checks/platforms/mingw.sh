# configure and make for Windows: the DLL exports the public calls and nothing else, needs only the
# system's DLLs, and runs an example. The check named windows tests the code itself.
. "$root/tools/platforms.sh"
. "$root/tools/windows.sh"
need_wine
configure_in mingw --host=$mingw --disable-static --disable-tests CFLAGS="-O0 -Werror"
make_in mingw
cd "$build/mingw"

# list_exports DLL
list_exports() {
    $mingw-objdump -p "$1" | awk '/Ordinal.Name Pointer/ { in_table = 1; next }
        !NF { in_table = 0 } in_table { print $NF }' | sort
}

declared=$(grep -o 'uttt_[a-z0-9_]*;' generated/libuttt.map | tr -d ';' | sort)
diff <(echo "$declared") <(list_exports .libs/libuttt-1.dll)
test "$(list_dlls .libs/libuttt-1.dll)" = "advapi32.dll kernel32.dll msvcrt.dll"
list_dlls bin/.libs/minimal.exe | grep libuttt-1.dll
cp .libs/libuttt-1.dll bin/.libs
run_windows bin/.libs/minimal.exe | grep "so O must play in the top left board"

say "uttt.c alone makes the same DLL, from the marks in its header"
python3 "$root/tools/generate/amalgamation.py" "$root" two-files
quietly $mingw-gcc -std=c11 -Wall -Wextra -Werror -DUTTT_BUILD_DLL -DUTTT_HAVE_THREADS -shared \
    two-files/uttt.c -o two-files/uttt.dll
diff <(echo "$declared") <(list_exports two-files/uttt.dll)

say "the branch of the atomics for MSVC compiles, with MinGW's copy of its intrinsics"
printf '#include <intrin.h>\n#define _MSC_VER 1930\n#include "base/atomic.h"\n' |
    $mingw-gcc -std=c11 -Wall -Werror -I"$root/lib" -fsyntax-only -xc -
