/* Collects the registered tests into one suite for each folder and one case for each file. */
#include <stdlib.h>
#include <string.h>

#include "base/processor.h"
#include "support/support.h"

enum { TEST_LIMIT = 2048, NAME_LIMIT = 128, TIMEOUT_SECONDS = 300 };

static struct entry {
    char suite[NAME_LIMIT];
    const char *file;
    const TTest *test;
    int count;
} entries[TEST_LIMIT];
static int entry_count;

static bool is_quick_run(const char *degree)
{
    const char *quick = getenv("UTTT_QUICK");

    return quick && strcmp(quick, degree) == 0;
}

void register_test(const char *file, const TTest *test, int count, bool is_long)
{
    const char *path = file;

    if (is_long && is_quick_run("2"))
        return;
    for (const char *at = file; (at = strstr(at, "tests/")); at++)
        path = at + strlen("tests/");
    if (entry_count == TEST_LIMIT)
        abort();

    struct entry *entry = &entries[entry_count++];
    *entry = (struct entry){.test = test, .count = is_long && is_quick_run("1") ? 1 : count};
    snprintf(entry->suite, sizeof entry->suite, "%s", path);
    char *slash = strrchr(entry->suite, '/');
    *slash = '\0';
    entry->file = slash + 1;
    *strrchr(entry->file, '.') = '\0';
}

/* The tests may share one process, and what one leaves must not fail the next. */
static long held_before;

static void start_afresh(void)
{
    fail_allocation(0);
    held_before = allocations_held();
}

static void expect_no_leak(void)
{
    long leaked = allocations_held() - held_before;

    ck_assert_msg(leaked == 0, "%ld allocations were not released", leaked);
}

int main(void)
{
    SRunner *runner = srunner_create(NULL);
    Suite *suite = NULL;
    TCase *test_case = NULL;

    for (int i = 0; i < entry_count; i++) {
        const struct entry *entry = &entries[i];
        bool new_suite = i == 0 || strcmp(entry->suite, entry[-1].suite) != 0;
        if (new_suite) {
            suite = suite_create(entry->suite);
            srunner_add_suite(runner, suite);
        }
        if (new_suite || strcmp(entry->file, entry[-1].file) != 0) {
            test_case = tcase_create(entry->file);
            tcase_set_timeout(test_case, TIMEOUT_SECONDS);
            tcase_add_checked_fixture(test_case, start_afresh, expect_no_leak);
            suite_add_tcase(suite, test_case);
        }
        tcase_add_loop_test(test_case, entry->test, 0, entry->count);
    }
    if (is_quick_run("2"))
        puts("UTTT_QUICK=2: the long tests are left out.");
    if (is_quick_run("1"))
        puts("UTTT_QUICK=1: each long test runs only its first round.");
    printf("AVX2 is %s.\n", uttt__use_avx2() ? "in use" : "not in use");
    printf("AVX-512 is %s.\n", uttt__use_avx512() ? "in use" : "not in use");
    srunner_run_all(runner, CK_ENV);

    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
