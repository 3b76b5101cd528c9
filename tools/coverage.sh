# ./dev coverage: the lines that the C tests and the quick Python tests do not reach.
. "$root/tools/platforms.sh"
use_installed_copy
quietly pip install gcovr coverage

rm -f "$build"/coverage/python*
find "$build" -path "$build/coverage/*" -name '*.gcda' -delete
test_with coverage "" CFLAGS="-O1 -g --coverage"
cd "$build/coverage"
gcovr --root "$root" --filter "$root/(build/source/)?lib/" --gcov-ignore-parse-errors all lib
cd "$root"

cat >"$build/coverage/settings" <<END
[run]
source_pkgs = uttt
data_file = $build/coverage/python
patch = subprocess, _exit, fork
END
export COVERAGE_RCFILE=$build/coverage/settings
coverage run -m pytest -q -m 'not slow' tests/bindings/python
coverage combine --quiet
coverage report --show-missing --skip-covered
