# The library and the C tests for one compiler, in the current folder. The checks build them a dozen
# times, and this takes half as long as configure and libtool. tools/platforms.sh runs it.

TEST_CC = $(CC)
TEST_FLAGS = -O0
THREADS = -DUTTT_HAVE_THREADS
flags = -std=c11 -ffp-contract=off -Wall -Wextra $(THREADS) -D_FILE_OFFSET_BITS=64 \
	-I$(root)/include -I$(root)/lib -Igenerated -MD

listed = $(shell cat $(root)/lib/*/Makefile.inc $(root)/tests/Makefile.inc | \
	tr -s ' \t' '\n\n' | sed -n 's|^\($(1)/.*\)\.c$$|\1.o|p')
library := $(call listed,lib)
tests := $(call listed,tests)
words = generated/words/messages.h

suite$(EXE): $(tests) library.a
	$(TEST_CC) $(CFLAGS) -o $@ $^ $(LIBS)

library.a: $(library)
	rm -f $@
	$(AR) rcs $@ $^

lib/%.o: $(root)/lib/%.c | $(words)
	@mkdir -p $(@D)
	$(CC) $(flags) $(CFLAGS) -c -o $@ $<

tests/%.o: $(root)/tests/%.c | $(words)
	@mkdir -p $(@D)
	$(TEST_CC) $(flags) $(CFLAGS) $(TEST_FLAGS) $(CHECK_CFLAGS) -I$(root)/tests \
	    -DTEST_DATA='"$(root)/tests/data"' -c -o $@ $<

$(words): $(wildcard $(root)/lib/words/po/*.po* $(root)/tools/generate/*.py)
	python3 -B $(root)/tools/generate/words.py $(root)/lib/words/po generated

# A header that has gone is no error: what included it is compiled again.
%.h %.inc: ;

-include $(library:.o=.d) $(tests:.o=.d)
