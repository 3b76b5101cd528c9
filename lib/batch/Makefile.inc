## Sources and tests of lib/batch.
pkginclude_HEADERS += include/uttt/batch.h
libcore_la_SOURCES += lib/batch/perft.c lib/batch/system.c lib/batch/system.h
