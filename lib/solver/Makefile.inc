## Sources and tests of lib/solver.
pkginclude_HEADERS += include/uttt/solver.h
libcore_la_SOURCES += \
	lib/solver/cost.c lib/solver/cost.h \
	lib/solver/lines.c lib/solver/lines.h \
	lib/solver/node.c lib/solver/node.h \
	lib/solver/proof.c lib/solver/proof.h \
	lib/solver/solve.c \
	lib/solver/transpositions.c lib/solver/transpositions.h \
	lib/solver/weights.h

tests_suite_SOURCES += \
	tests/solver/limits.c tests/solver/solve.c tests/solver/transpositions.c
