pkginclude_HEADERS += include/uttt/language.h

libcore_la_SOURCES += \
	lib/words/catalogue.c lib/words/catalogue.h \
	lib/words/direction.c lib/words/direction.h \
	lib/words/language.c \
	lib/words/places.c lib/words/places.h \
	lib/words/rule_sets.h \
	lib/words/speech.c lib/words/speech.h \
	lib/words/terms.c lib/words/terms.h

tests_suite_SOURCES += tests/words/language.c tests/words/speech.c

## The catalogue is compiled to C. A release tarball carries that ready made.
generated_words = generated/words/messages.h generated/words/spellings.inc generated/words/texts.inc
BUILT_SOURCES += $(generated_words)
EXTRA_DIST += $(generated_words)
MAINTAINERCLEANFILES += $(generated_words)

if HAVE_PYTHON
generated/words/messages.h: $(srcdir)/lib/words/po/*.po* \
		tools/generate/catalogue.py tools/generate/spellings.py tools/generate/words.py
	$(AM_V_GEN)$(PYTHON) -B $(srcdir)/tools/generate/words.py $(srcdir)/lib/words/po generated

generated/words/spellings.inc generated/words/texts.inc: generated/words/messages.h
	@test -f $@ || $(PYTHON) -B $(srcdir)/tools/generate/words.py $(srcdir)/lib/words/po generated
endif
