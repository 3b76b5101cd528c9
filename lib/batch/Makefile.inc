## Sources and tests of lib/batch.
libcore_la_SOURCES += lib/batch/system.c lib/batch/system.h
