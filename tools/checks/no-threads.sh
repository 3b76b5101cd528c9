# The C tests, with a library that starts no thread.
. "$root/tools/platforms.sh"
test_with no-threads "" --disable-threads
test "$(nm "$build/no-threads/.libs/libcore.a" | grep -c pthread_)" = 0
