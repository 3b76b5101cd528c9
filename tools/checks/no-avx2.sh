# The C tests of the ordinary build, on an emulated x86-64 processor that has only SSE2 and SSE3.
# An instruction that it lacks would kill the test.
. "$root/tools/platforms.sh"
build_all tests/suite
$(emulator x86_64 -cpu qemu64) "$build/all/tests/suite"
