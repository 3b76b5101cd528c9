# The C tests on 64-bit Arm, emulated. Here char is unsigned, and the vectors are NEON.
. "$root/tools/platforms.sh"
test_cross arm64 aarch64-linux-gnu "$(emulator aarch64 -L /usr/aarch64-linux-gnu)"
