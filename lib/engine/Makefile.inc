## Sources and tests of lib/engine.
pkginclude_HEADERS += include/uttt/engine.h

libcore_la_SOURCES += \
	lib/engine/baselines.c \
	lib/engine/beginner.c \
	lib/engine/book.c \
	lib/engine/book.h \
	lib/engine/book.inc \
	lib/engine/corrections.h \
	lib/engine/engine.c \
	lib/engine/expand.c \
	lib/engine/expand.h \
	lib/engine/handle.h \
	lib/engine/inputs.c \
	lib/engine/inputs.h \
	lib/engine/many.c \
	lib/engine/mcts.c \
	lib/engine/negamax.c \
	lib/engine/net.c \
	lib/engine/net.h \
	lib/engine/net_avx2.c \
	lib/engine/net_avx512.c \
	lib/engine/net_kernel.h \
	lib/engine/net_portable.c \
	lib/engine/nodes.h \
	lib/engine/open_boards.c \
	lib/engine/open_boards.h \
	lib/engine/players.h \
	lib/engine/proofs.c \
	lib/engine/proofs.h \
	lib/engine/ring.c \
	lib/engine/ring.h \
	lib/engine/score.h \
	lib/engine/search.c \
	lib/engine/search.h \
	lib/engine/traps.c \
	lib/engine/traps.h \
	lib/engine/tree.c \
	lib/engine/tree.h \
	lib/engine/tuning.h \
	lib/engine/walk.c \
	lib/engine/weights.c \
	lib/engine/weights.inc

tests_suite_SOURCES += \
	tests/engine/baselines.c \
	tests/engine/book.c \
	tests/engine/interface.c \
	tests/engine/known_win.c \
	tests/engine/levels.c \
	tests/engine/many.c \
	tests/engine/net.c \
	tests/engine/open_boards.c \
	tests/engine/positions.h \
	tests/engine/proofs.c \
	tests/engine/search.c \
	tests/engine/tree.c

noinst_PROGRAMS += bin/engine_bot
bin_engine_bot_SOURCES = examples/bots/engine_bot.c
bin_engine_bot_CPPFLAGS = $(example_flags)
bin_engine_bot_LDADD = libuttt.la
