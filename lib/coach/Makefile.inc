## Sources and tests of lib/coach.
pkginclude_HEADERS += include/uttt/coach.h
