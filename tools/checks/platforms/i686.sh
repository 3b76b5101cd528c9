# The C tests on 32-bit x86, with x87 arithmetic and no vectors; emulated if the kernel cannot run it.
. "$root/tools/platforms.sh"
need_cross_compiler i386 i686-linux-gnu
system=/usr/i686-linux-gnu
runner="$quickly $system/lib/ld-linux.so.2 --library-path $system/lib"
$runner --version >/dev/null 2>&1 || runner=$(emulator i386 -L "$system")
test_cross i386 i686-linux-gnu "$runner"
