## Sources and tests of lib/engine/solver.
pkginclude_HEADERS += include/uttt/solver.h
libcore_la_SOURCES += \
	lib/engine/solver/budget.c lib/engine/solver/budget.h \
	lib/engine/solver/cost.c lib/engine/solver/cost.h \
	lib/engine/solver/lines.c lib/engine/solver/lines.h \
	lib/engine/solver/node.c lib/engine/solver/node.h \
	lib/engine/solver/proof.c lib/engine/solver/proof.h \
	lib/engine/solver/solve.c \
	lib/engine/solver/table.c lib/engine/solver/table.h \
	lib/engine/solver/weights.h

tests_suite_SOURCES += \
	tests/engine/solver.c tests/engine/solver_limits.c tests/engine/solver_table.c
