pkginclude_HEADERS += include/uttt/language.h

libcore_la_SOURCES += \
	lib/words/areas/board.c lib/words/areas/coach.c lib/words/areas/errors.c \
	lib/words/areas/game.c lib/words/areas/grammar.c lib/words/areas/lessons.c \
	lib/words/areas/match.c \
	lib/words/areas/pages.c lib/words/areas/pictures.c lib/words/areas/puzzles.c \
	lib/words/areas/reading.c lib/words/areas/report.c \
	lib/words/areas/review.c lib/words/areas/rule_sheet.c \
	lib/words/areas/rules.c lib/words/areas/typing.c \
	lib/words/built_in.c \
	lib/words/catalogue.c lib/words/catalogue.h \
	lib/words/language.c \
	lib/words/message.h \
	lib/words/places.c lib/words/places.h \
	lib/words/rule_sets.h \
	lib/words/scripts.c lib/words/scripts.h \
	lib/words/speech.c lib/words/speech.h \
	lib/words/terms.c lib/words/terms.h

tests_suite_SOURCES += tests/words/language.c tests/words/speech.c

## The catalogue is compiled to C. A release tarball carries that ready made.
generated_tables = \
	generated/words/catalogue.inc generated/words/languages.inc \
	generated/words/spellings.inc \
	generated/words/board.inc generated/words/coach.inc generated/words/errors.inc \
	generated/words/game.inc generated/words/grammar.inc generated/words/lessons.inc \
	generated/words/match.inc \
	generated/words/pages.inc generated/words/pictures.inc generated/words/puzzles.inc \
	generated/words/reading.inc generated/words/report.inc \
	generated/words/review.inc generated/words/rule_sheet.inc \
	generated/words/rules.inc generated/words/typing.inc
generated_words = generated/words/messages.h $(generated_tables)
BUILT_SOURCES += $(generated_words)
EXTRA_DIST += $(generated_words)
MAINTAINERCLEANFILES += $(generated_words)

if HAVE_PYTHON
generated/words/messages.h: $(srcdir)/lib/words/po/*.po* \
		tools/generate/catalogue.py tools/generate/spellings.py tools/generate/words.py
	$(AM_V_GEN)$(PYTHON) -B $(srcdir)/tools/generate/words.py $(srcdir)/lib/words/po generated

$(generated_tables): generated/words/messages.h
	@test -f $@ || $(PYTHON) -B $(srcdir)/tools/generate/words.py $(srcdir)/lib/words/po generated
endif
