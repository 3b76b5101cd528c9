swig_sources = \
	bindings/python/swig/uttt.i bindings/python/swig/common.i \
	bindings/python/swig/game.i bindings/python/swig/text.i \
	bindings/python/swig/batch.i bindings/python/swig/engine.i bindings/python/swig/solver.i \
	bindings/python/swig/coach.i bindings/python/swig/draw.i
MAINTAINERCLEANFILES += bindings/python/uttt_wrap.c

if HAVE_SWIG
bindings/python/uttt_wrap.c: $(swig_sources) $(pkginclude_HEADERS)
	$(AM_V_GEN)$(MKDIR_P) bindings/python && $(SWIG) -python -O -noproxy -I$(srcdir)/include \
	    -o $@ $(srcdir)/bindings/python/swig/uttt.i
endif

if BUILD_PYTHON
## The extension holds its own copy of the library, as it does in a wheel.
noinst_LTLIBRARIES += bindings/python/_uttt.la
bindings_python__uttt_la_SOURCES = bindings/python/uttt_wrap.c
bindings_python__uttt_la_CPPFLAGS = -I$(srcdir)/include -I$(PYTHON_INCLUDE)
bindings_python__uttt_la_CFLAGS = $(AM_CFLAGS) -Wno-unused-parameter -Wno-missing-field-initializers
bindings_python__uttt_la_LDFLAGS = -module -avoid-version -shared -shrext .so -rpath /unused \
	-export-symbols-regex '^PyInit_'
bindings_python__uttt_la_LIBADD = libcore.la

bin_SCRIPTS = bin/uttt
CLEANFILES += bin/uttt

bin/uttt: bindings/python/command.in Makefile
	$(AM_V_GEN)$(MKDIR_P) bin && sed -e 's|@PYTHON[@]|$(PYTHON)|' \
	    -e 's|@pythondir[@]|$(pythondir)|' $(srcdir)/bindings/python/command.in >$@

## The package is whatever its folder holds, as it is for pip.
package = $(DESTDIR)$(pythondir)/uttt
list_package = cd $(srcdir)/bindings/python/uttt && find -L . -name __pycache__ -prune -o

install-package: bindings/python/_uttt.la
	@echo " installing the Python package in $(package)"
	@$(list_package) -type d -print | while read -r folder; do \
	    $(MKDIR_P) "$(package)/$$folder" && \
	    $(INSTALL_DATA) `find -L "$$folder" -maxdepth 1 -type f` "$(package)/$$folder" || exit 1; \
	done
	@$(INSTALL_PROGRAM) bindings/python/.libs/_uttt.so "$(package)/_uttt$(PYTHON_SUFFIX)"

install-data-hook:
	@$(PYTHON) $(srcdir)/bindings/python/locate.py advice "$(pythondir)"

uninstall-package:
	rm -rf "$(package)"
else
install-package uninstall-package:
endif

.PHONY: install-package uninstall-package
