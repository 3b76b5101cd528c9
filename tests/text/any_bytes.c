/* The fuzzers' property, on the inputs that they have found and on seeded damage to good files. */
#include <dirent.h>
#include <string.h>

#include "rules/random.h"
#include "support/support.h"
#include "text/property.h"

static void expect_no_fault(const char *path, const char *bytes, size_t length, uttt_rules rules)
{
    for (int format = UTTT_FORMAT_AUTO; uttt_format_name((uttt_format)format); format++) {
        const char *fault = reading_fault((uttt_format)format, rules, bytes, length);
        if (fault)
            ck_abort_msg("%s as %s: %s", path, uttt_format_name((uttt_format)format), fault);
    }
}

static void examine_file(const char *path)
{
    static const char damage[] = "[]{}()!|>\"\\/-.#:;,*\n\r XO019\xff\xc3";
    static char bytes[8192];
    FILE *file = fopen(path, "rb");
    size_t length = fread(bytes, 1, sizeof bytes, file);
    uint64_t seed = length;

    fclose(file);
    for (int rules = 0; rules < RULE_SETS; rules++)
        expect_no_fault(path, bytes, length, (uttt_rules)rules);
    for (int round = 0; round < 40 && length > 0; round++) {
        char *byte = &bytes[random_below(&seed, (int)length)];
        char original = *byte;
        *byte = damage[random_below(&seed, sizeof damage)];
        expect_no_fault(path, bytes, length, (uttt_rules)(round % RULE_SETS));
        *byte = original;
    }
}

static const char *const folders[] = {"fuzz",    "same",      "refused", "saved",
                                      "several", "six-moves", "other"};

LONG_TEST(any_bytes_are_read_whole_or_refused_with_a_cause, COUNT_OF(folders))
{
    char path[1024];
    int files = 0;

    snprintf(path, sizeof path, "%s/%s", TEST_DATA, folders[_i]);
    DIR *folder = opendir(path);
    ck_assert_ptr_nonnull(folder);
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (entry->d_name[0] == '.')
            continue;
        snprintf(path, sizeof path, "%s/%s/%s", TEST_DATA, folders[_i], entry->d_name);
        examine_file(path);
        files++;
    }
    closedir(folder);
    ck_assert_int_gt(files, 0);
}
END_TEST
