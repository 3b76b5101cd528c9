## The pages are generated from the headers' comments and from docs/. There is one for each public
## name, so they are installed by the folder, and libuttt.7 stands for them all.
page_sources = $(pkginclude_HEADERS) examples/c/minimal.c \
	docs/c-examples.md docs/library.md docs/rules.md docs/formats.md docs/command.md \
	tools/generate/pages.py tools/generate/headers.py tools/generate/roff.py
pages_folder = `test -f man/pages/libuttt.7 || echo $(srcdir)/`man/pages
EXTRA_DIST += man/pages/libuttt.7

if HAVE_PYTHON
man/pages/libuttt.7: $(page_sources)
	$(AM_V_GEN)$(PYTHON) -B $(srcdir)/tools/generate/pages.py $(srcdir) man/pages
endif

if BUILD_MAN
noinst_DATA = man/pages/libuttt.7

install-pages: man/pages/libuttt.7
	@for section in $(page_sections); do \
	    folder="$(DESTDIR)$(mandir)/man$$section"; echo " installing pages in $$folder"; \
	    $(MKDIR_P) "$$folder" && $(INSTALL_DATA) $(pages_folder)/*.$$section "$$folder" || exit 1; \
	done

uninstall-pages:
	@for page in $(pages_folder)/*; do \
	    rm -f "$(DESTDIR)$(mandir)/man$${page##*.}/$${page##*/}"; \
	done
else
install-pages uninstall-pages:
endif

if BUILD_PYTHON
page_sections = 1 3 7
else
page_sections = 3 7
endif

## In the source tree the pages may be a tarball's own, which cannot be made again without Python.
distclean-local:
	test "$(srcdir)" = . || rm -rf man/pages

maintainer-clean-local:
	rm -rf man/pages

.PHONY: install-pages uninstall-pages
