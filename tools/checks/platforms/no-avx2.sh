# The ordinary build, on an emulated x86-64 processor that has only SSE2 and SSE3. An instruction that
# it lacks would kill the test. The tests of the whole library reach each place that chooses a path.
. "$root/tools/platforms.sh"
build_all tests/suite
CK_RUN_SUITE=library $(emulator x86_64 -cpu qemu64) "$build/all/tests/suite" | tee "$build/no-avx2.log"
grep -q "AVX2 is not in use" "$build/no-avx2.log"
