# The C tests, with a library that starts no thread.
. "$root/tools/platforms.sh"
test_with no-threads "" --disable-threads
symbols=$(nm "$build/no-threads/.libs/libcore.a")
[[ $symbols == *uttt__run_parallel* && $symbols != *pthread_* ]]
