## Sources and tests of lib/draw.
pkginclude_HEADERS += include/uttt/draw.h
libcore_la_SOURCES += lib/draw/text.c
