## Sources and tests of lib/draw.
pkginclude_HEADERS += include/uttt/draw.h
libcore_la_SOURCES += \
	lib/draw/arrow.c lib/draw/arrow.h \
	lib/draw/board.c lib/draw/board.h \
	lib/draw/description.c lib/draw/description.h \
	lib/draw/draft.c lib/draw/draft.h \
	lib/draw/graph.c \
	lib/draw/heat.c lib/draw/heat.h \
	lib/draw/lettering.c lib/draw/lettering.h \
	lib/draw/overlays.c lib/draw/overlays.h \
	lib/draw/page.c lib/draw/page.h \
	lib/draw/palette.c lib/draw/palette.h \
	lib/draw/picture.h \
	lib/draw/shapes.c lib/draw/shapes.h \
	lib/draw/svg.c \
	lib/draw/text.c
tests_suite_SOURCES += \
	tests/draw/graph.c tests/draw/markup.h tests/draw/svg.c \
	tests/draw/scripts.c tests/draw/text.c
