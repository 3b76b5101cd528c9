libcore_la_SOURCES += \
	lib/base/files.c lib/base/files.h \
	lib/base/memory.c lib/base/memory.h \
	lib/base/sink.c lib/base/sink.h \
	lib/base/sized.h \
	lib/base/system.c lib/base/system.h \
	lib/base/unicode.c lib/base/unicode.h
