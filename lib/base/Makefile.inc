## Each operating system's file is empty on the others, so that any build can compile them all.
libcore_la_SOURCES += \
	lib/base/atomic.h \
	lib/base/budget.c lib/base/budget.h \
	lib/base/files.h \
	lib/base/lock.h \
	lib/base/memory.c lib/base/memory.h \
	lib/base/posix.c \
	lib/base/processor.c lib/base/processor.h \
	lib/base/sink.c lib/base/sink.h \
	lib/base/sized.h \
	lib/base/system.c lib/base/system.h \
	lib/base/thread.h \
	lib/base/unicode.c lib/base/unicode.h \
	lib/base/windows.c
