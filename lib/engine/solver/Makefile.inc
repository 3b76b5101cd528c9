## Sources and tests of lib/engine/solver.
pkginclude_HEADERS += include/uttt/solver.h
