# cmake -S . -B build && cmake --build build && build/hint "C/C C/NW"
#
# If libuttt is not installed under a usual prefix, add -DCMAKE_PREFIX_PATH=PREFIX.
cmake_minimum_required(VERSION 3.13)
project(hint C)

find_package(uttt CONFIG REQUIRED)

add_executable(hint hint.c)
target_link_libraries(hint PRIVATE uttt::uttt)
