# The Linux wheels for the oldest, the newest and a free-threaded Python install, and pass the
# package's quick tests: the oldest runs the most of them.
. "$root/tools/wheels.sh"
use_installed_copy # for the tests that build a bot in C
unset PYTHONPATH
cd "$root"

# try_python VERSION EXTRAS PYTEST_ARGUMENT...
try_python() {
    local folder=$build/pythons/$1 python=$build/pythons/$1/bin/python
    say "Python $1"
    need_wheel "$1"
    rm -rf "$folder"
    quietly "$downloads/python$1/bin/python" -m venv --without-pip "$folder"
    quietly "$downloads/python$1/bin/python" -m pip --python "$python" install --no-compile \
        "$(echo "$wheels/$1"/*.whl)[$2]" pytest pypdf
    "$python" tests/project/installed_package.py bindings/python/uttt
    test -f "$folder/share/man/man1/uttt.1"
    PATH=$folder/bin:$PATH "$python" -m pytest "${WHEEL_TESTS[@]}" "${@:3}"
}

try_python "$oldest_python" all
try_python "$newest_python" all $(without 'tournament_[fr]*' tournament_submissions coach_review \
    'print*' reading_commands)
# The GIL makes no difference to a command or a bot, which has a process of its own.
try_python $free_threaded_python all $(without 'tournament*' exam '*command*' show_convert printables)

say "the wheel runs on glibc $glibc itself"
folder=$build/pythons/$oldest_python
PYTHONPATH=$(echo "$folder"/lib/python*/site-packages) "$old_system/lib64/ld-linux-x86-64.so.2" \
    --library-path "$old_system/lib64" "$downloads/python$oldest_python/bin/python" -c "
import os, uttt
assert os.confstr('CS_GNU_LIBC_VERSION') == 'glibc $glibc'
print(uttt.playouts(uttt.Game(), 100_000, threads=2), uttt.Engine(level=5).best_move(uttt.Game()))"
