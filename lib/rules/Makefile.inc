libcore_la_SOURCES += \
	lib/rules/grid.c lib/rules/grid.h \
	lib/rules/position.c lib/rules/position.h \
	lib/rules/random.h \
	lib/rules/symmetry.h \
	lib/rules/traits.h \
	lib/rules/wins.h

tests_suite_SOURCES += tests/rules/conformance.c tests/rules/known_faults.c
