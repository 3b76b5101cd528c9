# cmake -S . -B build && cmake --build build && build/hint "C/C C/NW"
#
# If libuttt is not installed under a usual prefix, add -DCMAKE_PREFIX_PATH=PREFIX.
cmake_minimum_required(VERSION 3.13)
project(hint C)

find_package(PkgConfig REQUIRED)
pkg_check_modules(UTTT REQUIRED IMPORTED_TARGET libuttt>=1.0)

add_executable(hint hint.c)
target_link_libraries(hint PRIVATE PkgConfig::UTTT)
