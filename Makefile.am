AM_CPPFLAGS = -I$(srcdir)/include -I$(srcdir)/lib -Igenerated -I$(srcdir)/generated
AM_CFLAGS = $(UTTT_CFLAGS)
AM_DISTCHECK_CONFIGURE_FLAGS = --enable-python --enable-tests
ARFLAGS = cr

BUILT_SOURCES =
CLEANFILES =
EXTRA_DIST =
MAINTAINERCLEANFILES =
noinst_PROGRAMS =
tests_suite_SOURCES =

pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = libuttt.pc

pkgincludedir = $(includedir)/uttt
include_HEADERS = include/uttt.h
pkginclude_HEADERS = include/uttt/core.h

## The code is compiled once, for the library, the Python extension and the tests.
noinst_LTLIBRARIES = libcore.la
libcore_la_SOURCES =
libcore_la_LIBADD = $(LIBM) $(THREAD_LIBS)

lib_LTLIBRARIES = libuttt.la
libuttt_la_SOURCES =
libuttt_la_LIBADD = libcore.la
libuttt_la_LDFLAGS = -version-info $(LIBRARY_VERSION) -no-undefined
EXTRA_libuttt_la_DEPENDENCIES = generated/libuttt.map
if HAVE_VERSION_SCRIPT
libuttt_la_LDFLAGS += \
	-Wl,--version-script=`test -f generated/libuttt.map || echo $(srcdir)/`generated/libuttt.map
else
libuttt_la_LDFLAGS += -export-symbols-regex '^uttt_[a-z]'
endif

## What follows from the headers is generated. A release tarball carries it ready made.
declare = $(PYTHON) -B $(srcdir)/tools/generate/declare.py
declare_sources = $(pkginclude_HEADERS) tools/generate/declare.py tools/generate/headers.py \
	tools/generate/declarations.py tools/generate/roles.py tools/generate/enums.py
EXTRA_DIST += generated/libuttt.map
MAINTAINERCLEANFILES += generated/libuttt.map

if HAVE_PYTHON
generated/libuttt.map: $(declare_sources)
	$(AM_V_GEN)$(declare) $@
endif

include lib/base/Makefile.inc
include lib/rules/Makefile.inc
include lib/words/Makefile.inc
include lib/game/Makefile.inc
include lib/text/Makefile.inc
include lib/batch/Makefile.inc
include lib/solver/Makefile.inc
include lib/engine/Makefile.inc
include lib/coach/Makefile.inc
include lib/draw/Makefile.inc
include lib/class/Makefile.inc
include bindings/cmake/Makefile.inc
include bindings/python/Makefile.inc
include examples/Makefile.inc
include man/Makefile.inc
include tests/Makefile.inc

built-sources: $(BUILT_SOURCES)
.PHONY: built-sources

install-data-local: install-pages install-package
uninstall-local: uninstall-pages uninstall-package

## Until its cache is refreshed, the loader does not see a new library in a system folder.
install-exec-hook:
	@case "$(DESTDIR):$(libdir)" in :/usr/lib* | :/usr/local/lib*) \
	    if test -w /etc/ld.so.cache; then PATH="$$PATH:/sbin" ldconfig; fi;; \
	esac

dist-hook:
	@cd $(srcdir) && $(SHELL) tools/list-sources | while read -r file; do \
	    copy="$(abs_builddir)/$(distdir)/$$file"; \
	    test -f "$$copy" || { $(MKDIR_P) "$${copy%/*}" && cp -p "$$file" "$$copy"; } || exit 1; \
	done
	cp -p $(pages_folder)/* $(distdir)/man/pages/
