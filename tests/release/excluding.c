/* Linked with release 1.0's C tests, to leave out those that UTTT_EXCLUDED names, one to a line. */
#include <stdlib.h>
#include <string.h>

#include "support/support.h"

static bool is_listed(const char *list, const char *entry)
{
    size_t length = strlen(entry);

    for (const char *at = list; at && (at = strstr(at, entry)); at++)
        if (at[length] == '\n' || at[length] == '\0')
            return true;
    return false;
}

void register_unless_excluded(const char *file, const TTest *test, int count, bool is_long)
{
    char entry[256];

    snprintf(entry, sizeof entry, "%s::%s", file, test->name);
    if (!is_listed(getenv("UTTT_EXCLUDED"), entry))
        register_test(file, test, count, is_long);
}

/* Stands for each private call, which a shared library does not export. */
void private_call(void)
{
    ck_abort_msg("this test makes a private call, and must be excluded");
}
