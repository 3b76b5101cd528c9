pkginclude_HEADERS += include/uttt/position.h

libcore_la_SOURCES += \
	lib/rules/diagram.c lib/rules/diagram.h \
	lib/rules/grid.h \
	lib/rules/move.c \
	lib/rules/playout.c \
	lib/rules/position.c lib/rules/position.h \
	lib/rules/random.h \
	lib/rules/symmetry.h \
	lib/rules/tables.c lib/rules/tables.h \
	lib/rules/traits.h \
	lib/rules/undo.h \
	lib/rules/value.c lib/rules/value.h \
	lib/rules/wins.h

tests_suite_SOURCES += \
	tests/rules/conformance.c tests/rules/diagram.c tests/rules/known_faults.c tests/rules/value.c
