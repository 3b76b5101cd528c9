# Compiling for Windows with MinGW, and running under Wine. Source it after tools/platforms.sh.

mingw=x86_64-w64-mingw32
windows_python=3.12
windows_home=$downloads/windows-python$windows_python

# lib/base/processor.h explains the vector flags.
MINGW_FLAGS="-O2 -Wa,-muse-unaligned-vector-move -DUTTT_UNALIGNED_VECTORS -DUTTT_API="

need_mingw() {
    need_packages "gcc-mingw-w64-x86-64-win32:command -v $mingw-gcc"
}

# compile_for_windows TARGET. The C tests run the very objects that go into the wheel.
compile_for_windows() {
    local check=$downloads/check-windows
    need_mingw
    compile windows "$1" CC=$mingw-gcc AR=$mingw-ar EXE=.exe CFLAGS="$MINGW_FLAGS -Werror" \
        CHECK_CFLAGS="-isystem $check -Wno-format" LIBS="-static -L$check -lcheck -pthread"
}

# list_dlls FILE prints what a program or a DLL loads.
list_dlls() {
    $mingw-objdump -p "$1" | awk '/DLL Name:/ { print tolower($3) }' | sort | xargs
}

# Wine is told to fetch neither Mono nor Gecko, and to use the C runtime beside a program that has one.
in_wine() {
    LC_ALL=C.UTF-8 WINEPREFIX=$downloads/wine WINEDEBUG=-all \
        WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b" \
        WINEPATH="${WINEPATH:+$WINEPATH;}Z:$windows_home;Z:$windows_home/Library/bin" \
        PYTHONPYCACHEPREFIX=Z:$downloads/wine/bytecode "$@"
}

make_wine_prefix() {
    quietly in_wine wineboot --init
    # Typst asks for random bytes by a name that Wine 8 does not have yet.
    echo "EXPORTS ProcessPrng=advapi32.SystemFunction036" >"$1/random.def"
    $mingw-gcc -shared "$1/random.def" -o "$1/drive_c/windows/system32/bcryptprimitives.dll"
    in_wine wineserver --wait
}

need_wine() {
    need_mingw
    need_packages "wine:command -v wine" "wine64:test -e /usr/lib/wine/wine64"
    need_download wine make_wine_prefix
}

fetch_windows_python() {
    local packages=$1/Lib/site-packages
    fetch_conda "$1" --platform win-64 "python=$windows_python"
    quietly pip install --no-compile --target "$packages" --platform win_amd64 \
        --python-version $windows_python --only-binary :all: "${@:2}"
    # Python asks WMI for the version of Windows, and Wine 8's answer crashes it.
    echo 'import sys; sys.modules["_wmi"] = None' >"$packages/no-wmi.pth"
}

need_windows_python() {
    use_venv
    need_download "${windows_home##*/}" fetch_windows_python pip pytest pypdf colorama \
        cloudpickle numpy psutil tqdm anywidget ipython gymnasium pettingzoo typst
}

# run_windows PROGRAM [ARGUMENT...]. Python under Wine cannot start on a file as its output.
run_windows() {
    : | in_wine wine "$@" 2>&1 | tr -d '\r'
}
