pkginclude_HEADERS += include/uttt/swiss.h

libcore_la_SOURCES += \
	lib/class/sheets/blank_boards.c \
	lib/class/sheets/certificate.c \
	lib/class/sheets/game_sheet.c \
	lib/class/sheets/lesson_plans.c \
	lib/class/sheets/printing.c \
	lib/class/sheets/puzzles.c lib/class/sheets/puzzles.h \
	lib/class/sheets/report_sheets.c \
	lib/class/sheets/rule_sheet.c \
	lib/class/sheets/rule_steps.c lib/class/sheets/rule_steps.h \
	lib/class/sheets/scoresheet.c \
	lib/class/sheets/sheets.h \
	lib/class/sheets/swiss_sheets.c \
	lib/class/sheets/table.c lib/class/sheets/table.h \
	lib/class/sheets/worksheet.c \
	lib/class/swiss/matching.c lib/class/swiss/matching.h \
	lib/class/swiss/pairing.c \
	lib/class/swiss/players.c \
	lib/class/swiss/rounds.c lib/class/swiss/rounds.h \
	lib/class/swiss/standings.c

tests_suite_SOURCES += tests/class/pack.c tests/class/pages.c tests/class/swiss.c
