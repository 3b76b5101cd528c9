pkginclude_HEADERS += include/uttt/text.h

libcore_la_SOURCES += \
	lib/text/decoder.c lib/text/decoder.h \
	lib/text/escape.c \
	lib/text/formats.c lib/text/formats.h \
	lib/text/heading.c lib/text/heading.h \
	lib/text/heading_check.c \
	lib/text/json.c \
	lib/text/load.c \
	lib/text/move_phrase.c \
	lib/text/move_read.c \
	lib/text/parser.c lib/text/parser.h \
	lib/text/plain_data.c lib/text/plain_data.h \
	lib/text/reader.c lib/text/reader.h \
	lib/text/refusal.c lib/text/refusal.h \
	lib/text/save.c \
	lib/text/setup.c lib/text/setup.h \
	lib/text/source.c lib/text/source.h \
	lib/text/spelling.c lib/text/spelling.h \
	lib/text/statement.c lib/text/statement.h \
	lib/text/table.c lib/text/table.h \
	lib/text/foreign/lookalikes.c \
	lib/text/foreign/move_lists.c \
	lib/text/foreign/openspiel.c \
	lib/text/foreign/ultimattt.c \
	lib/text/foreign/utttai.c \
	lib/text/record/code.c \
	lib/text/record/end.c \
	lib/text/record/gap.c \
	lib/text/record/match_tags.c \
	lib/text/record/notes.c \
	lib/text/record/position_format.c \
	lib/text/record/read.c lib/text/record/read.h \
	lib/text/record/rows.c lib/text/record/rows.h \
	lib/text/record/skip.c \
	lib/text/record/tags.c \
	lib/text/record/tokens.c lib/text/record/tokens.h \
	lib/text/record/variations.c \
	lib/text/record/write.c

tests_suite_SOURCES += \
	tests/text/any_bytes.c tests/text/files.c tests/text/headings.c \
	tests/text/property.c tests/text/property.h tests/text/reader.c \
	tests/text/plain_data.c \
	tests/text/refusals.c tests/text/round_trip.c tests/text/save.c tests/text/spellings.c \
	tests/text/tables.c tests/text/texts.h tests/text/translations.c tests/text/trees.c
