swig_sources = $(srcdir)/bindings/python/swig/*.i
declared_package = generated/python/_declared_enums.py generated/python/_uttt.pyi
generated_package = $(declared_package) generated/python/_command_words.json
generated_python = generated/python/declarations.i $(generated_package)
EXTRA_DIST += $(generated_python)
MAINTAINERCLEANFILES += $(generated_python) bindings/python/uttt_wrap.c

if HAVE_PYTHON
generated/python/declarations.i $(declared_package): \
		$(declare_sources) tools/generate/for_python.py $(swig_sources)
	$(AM_V_GEN)$(declare) $@

generated/python/_command_words.json: $(srcdir)/bindings/python/po/*.po* \
		tools/generate/catalogue.py tools/generate/own_words.py
	$(AM_V_GEN)$(PYTHON) -B $(srcdir)/tools/generate/own_words.py $(srcdir)/bindings/python/po $@
endif

if HAVE_SWIG
bindings/python/uttt_wrap.c: generated/python/declarations.i
	$(AM_V_GEN)$(MKDIR_P) bindings/python && $(SWIG) -python -O -noproxy -I$(srcdir)/include \
	    -Igenerated/python -I$(srcdir)/generated/python -o $@ $(srcdir)/bindings/python/swig/uttt.i
endif

if BUILD_PYTHON
## The extension holds its own copy of the library, as it does in a wheel.
noinst_LTLIBRARIES += bindings/python/_uttt.la
bindings_python__uttt_la_SOURCES = bindings/python/uttt_wrap.c
bindings_python__uttt_la_CPPFLAGS = -I$(srcdir)/include -I$(srcdir)/lib -I$(PYTHON_INCLUDE)
bindings_python__uttt_la_CFLAGS = $(AM_CFLAGS) -Wno-unused-parameter -Wno-missing-field-initializers
bindings_python__uttt_la_LDFLAGS = -module -avoid-version -shared -shrext .so -rpath /unused \
	-export-symbols-regex '^PyInit_'
bindings_python__uttt_la_LIBADD = libcore.la

all-local: $(generated_package)

bin_SCRIPTS = bin/uttt
CLEANFILES += bin/uttt

bin/uttt: bindings/python/command.in Makefile
	$(AM_V_GEN)$(MKDIR_P) bin && sed -e 's|@PYTHON[@]|$(PYTHON)|' \
	    -e 's|@pythondir[@]|$(pythondir)|' $(srcdir)/bindings/python/command.in >$@

## The package is whatever its folder holds and what is generated, as it is for pip.
package = $(DESTDIR)$(pythondir)/uttt
list_package = cd $(srcdir)/bindings/python/uttt && find -L . -name __pycache__ -prune -o

install-package: bindings/python/_uttt.la $(generated_package)
	@echo " installing the Python package in $(package)"
	@$(list_package) -type f -print | sed 's|/[^/]*$$||' | sort -u | while read -r folder; do \
	    $(MKDIR_P) "$(package)/$$folder" && \
	    $(INSTALL_DATA) `find -L "$$folder" -maxdepth 1 -type f` "$(package)/$$folder" || exit 1; \
	done
	@for file in $(generated_package); do \
	    $(INSTALL_DATA) "`test -f $$file || echo $(srcdir)/`$$file" "$(package)" || exit 1; \
	done
	@$(INSTALL_DATA) $(srcdir)/bindings/javascript/src/board-*.js "$(package)/widget"
	@$(INSTALL_PROGRAM) bindings/python/.libs/_uttt.so "$(package)/_uttt$(PYTHON_SUFFIX)"

install-data-hook:
	@$(PYTHON) $(srcdir)/bindings/python/locate.py advice "$(pythondir)"

uninstall-package:
	rm -rf "$(package)"
else
install-package uninstall-package:
endif

.PHONY: install-package uninstall-package
