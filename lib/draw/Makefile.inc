## Sources and tests of lib/draw.
pkginclude_HEADERS += include/uttt/draw.h
libcore_la_SOURCES += \
	lib/draw/arrow.c \
	lib/draw/blank_boards.c \
	lib/draw/board.c lib/draw/board.h \
	lib/draw/description.c \
	lib/draw/game_sheet.c \
	lib/draw/lessons.c lib/draw/lessons.h \
	lib/draw/lettering.c lib/draw/lettering.h \
	lib/draw/overlays.c \
	lib/draw/page.c lib/draw/page.h \
	lib/draw/palette.c lib/draw/palette.h \
	lib/draw/rule_sheet.c \
	lib/draw/shapes.c lib/draw/shapes.h \
	lib/draw/sheets.c \
	lib/draw/svg.c \
	lib/draw/text.c \
	lib/draw/worksheet.c
tests_suite_SOURCES += tests/draw/markup.h tests/draw/pages.c tests/draw/svg.c tests/draw/text.c
