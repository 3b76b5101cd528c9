pkginclude_HEADERS += include/uttt/game.h include/uttt/match.h include/uttt/tree.h

libcore_la_SOURCES += \
	lib/game/comments.c lib/game/comments.h \
	lib/game/errors.c \
	lib/game/game.c lib/game/handle.h \
	lib/game/labels.c \
	lib/game/match.c lib/game/match_handle.h \
	lib/game/move.c \
	lib/game/names.c \
	lib/game/other_rules.c lib/game/other_rules.h \
	lib/game/position.c \
	lib/game/queries.c \
	lib/game/sentences.c lib/game/sentences.h \
	lib/game/tags.c lib/game/tags.h \
	lib/game/termination.c \
	lib/game/times.c lib/game/times.h \
	lib/game/tree.c \
	lib/game/tree_handle.h \
	lib/game/tree_line.c \
	lib/game/tree_nodes.c \
	lib/game/tree_notes.c \
	lib/game/tree_place.c \
	lib/game/tree_reasons.c

tests_suite_SOURCES += \
	tests/game/failures.c tests/game/match.c tests/game/match_model.c tests/game/notes.c \
	tests/game/properties.c tests/game/queries.c tests/game/termination.c tests/game/tree.c
