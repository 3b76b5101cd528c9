# The tests of tests/library/threads.c under ThreadSanitizer.
. "$root/tools/platforms.sh"
export CK_RUN_CASE=threads TSAN_OPTIONS=halt_on_error=1
test_with races "$(fixed_addresses)" CFLAGS="-O1 -g -fsanitize=thread" \
    tests="tests/library/threads.o $(cd "$root" && echo tests/support/*.c | sed 's/\.c\b/.o/g')"
