# The C tests, built by Clang.
. "$root/tools/platforms.sh"
need_packages "clang:clang --version"
test_with clang "$quickly" CC=clang
