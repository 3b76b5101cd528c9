# The branches for compilers without GNU extensions are strict C11. MSVC also has no arrays of
# variable length.
need_packages "${C_PACKAGES[@]}" "clang:clang --version"
cd "$root"
clang -std=c11 -fgnuc-version=0 -U__clang__ -D__STDC_NO_ATOMICS__ -pedantic-errors -Werror=vla \
    -Wno-overlength-strings -Wno-literal-range -Iinclude -Ilib -I"$(generate_words "$build/strict")" \
    -fsyntax-only $(find lib -name '*.c')
