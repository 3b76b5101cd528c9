## Sources and tests of lib/draw.
pkginclude_HEADERS += include/uttt/draw.h
libcore_la_SOURCES += \
	lib/draw/arrow.c lib/draw/arrow.h \
	lib/draw/blank_boards.c \
	lib/draw/board.c lib/draw/board.h \
	lib/draw/certificate.c \
	lib/draw/description.c lib/draw/description.h \
	lib/draw/draft.c lib/draw/draft.h \
	lib/draw/game_sheet.c \
	lib/draw/graph.c \
	lib/draw/heat.c lib/draw/heat.h \
	lib/draw/lesson_plans.c \
	lib/draw/lettering.c lib/draw/lettering.h \
	lib/draw/overlays.c lib/draw/overlays.h \
	lib/draw/page.c lib/draw/page.h \
	lib/draw/palette.c lib/draw/palette.h \
	lib/draw/picture.h \
	lib/draw/printing.c \
	lib/draw/puzzles.c lib/draw/puzzles.h \
	lib/draw/rule_sheet.c \
	lib/draw/rule_steps.c lib/draw/rule_steps.h \
	lib/draw/scoresheet.c \
	lib/draw/shapes.c lib/draw/shapes.h \
	lib/draw/sheets.h \
	lib/draw/svg.c \
	lib/draw/swiss_sheets.c \
	lib/draw/text.c \
	lib/draw/worksheet.c
tests_suite_SOURCES += \
	tests/draw/graph.c tests/draw/markup.h tests/draw/pack.c tests/draw/pages.c tests/draw/svg.c \
	tests/draw/scripts.c tests/draw/text.c
