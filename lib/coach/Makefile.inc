## Sources and tests of lib/coach.
pkginclude_HEADERS += include/uttt/coach.h include/uttt/puzzle.h include/uttt/report.h
libcore_la_SOURCES += \
	lib/coach/adviser.c lib/coach/adviser.h \
	lib/coach/annotation.c \
	lib/coach/causes.c lib/coach/causes.h \
	lib/coach/commentary.c \
	lib/coach/compose.c lib/coach/compose.h \
	lib/coach/describe.c lib/coach/describe.h \
	lib/coach/hints.c \
	lib/coach/own_puzzle.c \
	lib/coach/puzzle.c \
	lib/coach/puzzle_handle.h \
	lib/coach/puzzle_text.c \
	lib/coach/report.c lib/coach/report_handle.h \
	lib/coach/retry.c \
	lib/coach/review.c lib/coach/review.h \
	lib/coach/solving.c \
	lib/coach/tactics.c lib/coach/tactics.h \
	lib/coach/themes.c lib/coach/themes.h \
	lib/coach/turning_point.c
tests_suite_SOURCES += \
	tests/coach/describe.c tests/coach/hints.c tests/coach/own_puzzles.c tests/coach/puzzles.c \
	tests/coach/causes.c tests/coach/report.c tests/coach/wrong_answers.c \
	tests/coach/referee.c tests/coach/referee.h tests/coach/review.c tests/coach/themes.c
