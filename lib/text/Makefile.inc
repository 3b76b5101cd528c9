pkginclude_HEADERS += include/uttt/text.h

libcore_la_SOURCES += \
	lib/text/code.c \
	lib/text/decoder.c lib/text/decoder.h \
	lib/text/escape.c \
	lib/text/formats.c lib/text/formats.h \
	lib/text/heading.c lib/text/heading.h \
	lib/text/heading_words.c lib/text/heading_words.h \
	lib/text/load.c \
	lib/text/lookalikes.c \
	lib/text/move_lists.c \
	lib/text/move_phrase.c lib/text/move_phrase.h \
	lib/text/move_read.c \
	lib/text/openspiel.c \
	lib/text/parser.c lib/text/parser.h \
	lib/text/position_format.c \
	lib/text/position_rows.c lib/text/position_rows.h \
	lib/text/reader.c lib/text/reader.h \
	lib/text/record_end.c \
	lib/text/record_gap.c \
	lib/text/record_header.c lib/text/record_header.h \
	lib/text/record_notes.c \
	lib/text/record_read.c lib/text/record_read.h \
	lib/text/record_skip.c \
	lib/text/record_tokens.c lib/text/record_tokens.h \
	lib/text/record_variations.c \
	lib/text/record_write.c \
	lib/text/refusal.c lib/text/refusal.h \
	lib/text/save.c \
	lib/text/setup.c lib/text/setup.h \
	lib/text/source.c lib/text/source.h \
	lib/text/spelling.c lib/text/spelling.h \
	lib/text/ultimattt.c \
	lib/text/utttai.c

tests_suite_SOURCES += \
	tests/text/any_bytes.c tests/text/files.c tests/text/property.c tests/text/property.h tests/text/reader.c \
	tests/text/refusals.c tests/text/round_trip.c tests/text/save.c tests/text/spellings.c \
	tests/text/texts.h tests/text/translations.c tests/text/trees.c
