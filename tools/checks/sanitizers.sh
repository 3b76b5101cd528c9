# The C tests under AddressSanitizer and UndefinedBehaviorSanitizer.
. "$root/tools/platforms.sh"
test_with sanitizers "$quickly $in_one_process $(fixed_addresses)" TEST_FLAGS= \
    CFLAGS="-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all"
