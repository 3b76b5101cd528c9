## Sources and tests of lib/draw.
pkginclude_HEADERS += include/uttt/draw.h
libcore_la_SOURCES += \
	lib/draw/arrow.c \
	lib/draw/board.c lib/draw/board.h \
	lib/draw/description.c \
	lib/draw/lettering.c lib/draw/lettering.h \
	lib/draw/overlays.c \
	lib/draw/palette.c lib/draw/palette.h \
	lib/draw/shapes.c lib/draw/shapes.h \
	lib/draw/svg.c \
	lib/draw/text.c
