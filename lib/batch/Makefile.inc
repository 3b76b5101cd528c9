## Sources and tests of lib/batch.
pkginclude_HEADERS += include/uttt/batch.h include/uttt/learning.h
libcore_la_SOURCES += \
	lib/batch/arrays.c lib/batch/arrays.h \
	lib/batch/batch.c lib/batch/batch_avx2.c lib/batch/batch_avx2.h \
	lib/batch/kernel.h lib/batch/kernel_avx2.c lib/batch/kernel_avx512.c \
	lib/batch/kernel_portable.c lib/batch/slice.h lib/batch/slice_names.h \
	lib/batch/forest.c lib/batch/forest.h lib/batch/gumbel.c lib/batch/model_search.c \
	lib/batch/puct.c \
	lib/batch/perft.c \
	lib/batch/playouts.c lib/batch/playouts.h \
	lib/batch/squares.c lib/batch/squares.h \
	lib/batch/symmetry.c

tests_suite_SOURCES += \
	tests/batch/arrays.c tests/batch/batch.c tests/batch/paths.h tests/batch/perft.c \
	tests/batch/playouts.c tests/batch/search.c tests/batch/slice.c tests/batch/symmetry.c
