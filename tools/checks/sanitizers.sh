# The C tests under AddressSanitizer and UndefinedBehaviorSanitizer.
need_packages "${TEST_PACKAGES[@]}"
configure_in sanitizers --enable-tests --disable-python --disable-shared \
    CFLAGS="-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all"
make_in sanitizers tests/suite
"$build/sanitizers/tests/suite"
