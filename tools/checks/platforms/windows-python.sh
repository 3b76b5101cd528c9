# The wheel for Windows needs only the system's DLLs, installs in a Windows Python under Wine, and
# passes the package's quick tests there.
. "$root/tools/wheels.sh"
need_wine
need_windows_python
need_wheel windows
folder=$build/windows-python
python=$folder/Scripts/python.exe
rm -rf "$folder"
unset PYTHONPATH

run_windows "$windows_home/python.exe" -m venv --system-site-packages --without-pip "Z:$folder"
run_windows "$python" -m pip install --quiet --no-index --no-compile "Z:$(echo "$wheels"/windows/*.whl)"
extension=$(echo "$folder"/Lib/site-packages/uttt/_uttt.*.pyd)
test "$(list_dlls "$extension")" = "advapi32.dll kernel32.dll msvcrt.dll python${windows_python/./}.dll"
test "$($mingw-objdump -d "$extension" | grep -c ymm)" -gt 0

cd "$root"
export WINEPATH=Z:$folder/Scripts
run_windows "$python" tests/project/installed_package.py bindings/python/uttt
# The first two files that are left out test Unix's signals. The rest do nothing that depends on the
# system, or start the command many times over, which is slow under Wine.
run_windows "$python" -m pytest "${WHEEL_TESTS[@]}" tests/platforms/in_windows.py \
    $(without tournament_faults tournament_folder coach_review draw rl widget print_command show_convert)
