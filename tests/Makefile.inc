tests_suite_SOURCES += \
	tests/support/main.c tests/support/memory.c tests/support/support.c tests/support/support.h \
	tests/base/system.c tests/base/windows.c \
	tests/library/growth.c tests/library/lifetimes.c tests/library/portability.c tests/library/threads.c

## The suite links the objects themselves: it reaches private calls, and its own allocator takes
## the place of lib/base/memory.c.
tests_suite_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests -DTEST_DATA='"$(abs_srcdir)/tests/data"'
tests_suite_CFLAGS = $(AM_CFLAGS) $(CHECK_CFLAGS)
tests_suite_LDADD = libcore.la $(CHECK_LIBS)

if BUILD_TESTS
check_PROGRAMS = tests/suite
TESTS = tests/suite
else
check-local:
	@echo "The C tests were not configured: install Check and run configure again." >&2; exit 1
endif
