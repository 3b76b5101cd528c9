# The C tests on s390x, emulated.
. "$root/tools/platforms.sh"
test_cross s390x s390x-linux-gnu "$(emulator s390x -L /usr/s390x-linux-gnu)"
