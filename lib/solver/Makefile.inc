## Sources and tests of lib/solver.
pkginclude_HEADERS += include/uttt/solver.h
libcore_la_SOURCES += \
	lib/solver/cost.h \
	lib/solver/estimator.c lib/solver/estimator.h \
	lib/solver/features.c lib/solver/features.h \
	lib/solver/inquiry.c \
	lib/solver/inquiry.h \
	lib/solver/lines.c lib/solver/lines.h \
	lib/solver/node.c lib/solver/node.h \
	lib/solver/proof.c lib/solver/proof.h \
	lib/solver/search.c lib/solver/search.h \
	lib/solver/solve.c \
	lib/solver/tactics.c lib/solver/tactics.h \
	lib/solver/transpositions.c lib/solver/transpositions.h \
	lib/solver/weights.c lib/solver/weights.inc

tests_suite_SOURCES += \
	tests/solver/estimator.c tests/solver/limits.c tests/solver/solve.c \
	tests/solver/endgames.h tests/solver/transpositions.c
