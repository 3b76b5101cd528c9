/* The libFuzzer target of one reader, chosen by -DFUZZ_FORMAT. See tools/fuzz/run. */
#include <stdio.h>
#include <stdlib.h>

#include "rules/position.h"
#include "text/property.h"

#ifndef FUZZ_FORMAT
#define FUZZ_FORMAT UTTT_FORMAT_AUTO
#endif

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* The length picks the rules, so that any saved game is a seed as it stands. */
    const char *fault =
        reading_fault(FUZZ_FORMAT, (uttt_rules)(size % RULES_COUNT), (const char *)data, size);

    if (fault) {
        fprintf(stderr, "%s\n", fault);
        abort();
    }
    return 0;
}
