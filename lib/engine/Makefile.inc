## Sources and tests of lib/engine.
pkginclude_HEADERS += include/uttt/engine.h
