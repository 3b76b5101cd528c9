# The C tests on Windows, under Wine.
. "$root/tools/platforms.sh"
. "$root/tools/windows.sh"
need_wine
need_download check-windows build_check -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=$mingw-gcc
compile_for_windows suite.exe

rm -rf "$build/windows/scratch"
mkdir "$build/windows/scratch"
cd "$build/windows/scratch"
UTTT_QUICK=${UTTT_QUICK-1} run_windows ../suite.exe | tee output
if grep -qw avx2 /proc/cpuinfo; then grep -q "AVX2 is in use" output; fi
