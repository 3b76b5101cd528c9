## The examples see the public headers only.
example_flags = -I$(srcdir)/include

noinst_PROGRAMS += bin/minimal
bin_minimal_SOURCES = examples/c/minimal.c
bin_minimal_CPPFLAGS = $(example_flags)
bin_minimal_LDADD = libuttt.la

noinst_PROGRAMS += bin/play
bin_play_SOURCES = examples/c/play.c
bin_play_CPPFLAGS = $(example_flags)
bin_play_LDADD = libuttt.la
