/* A file is replaced whole or not at all. */
#define _XOPEN_SOURCE 700

#include "support/support.h"

#ifndef _WIN32 /* see tests/base/windows.c */

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static const char folder_pattern[] = "/tmp/uttt-test-XXXXXX";
static char folder[sizeof folder_pattern];
static char first_folder[4096];

static uttt_game *start_in_new_folder(void)
{
    memcpy(folder, folder_pattern, sizeof folder);
    ck_assert_ptr_nonnull(getcwd(first_folder, sizeof first_folder));
    ck_assert(mkdtemp(folder) && chdir(folder) == 0);
    return game_from(UTTT_RULES_STANDARD, "[X \"Ann\"] C/C {kept} C/NW");
}

static void expect_saved(const uttt_game *game, const char *path)
{
    uttt_game *loaded = uttt_game_new(UTTT_RULES_STANDARD);

    ck_assert_int_eq(uttt_game_load(loaded, UTTT_FORMAT_AUTO, path, NULL), UTTT_OK);
    ck_assert_int_eq(uttt_game_equal(loaded, game), 1);
    uttt_game_free(loaded);
}

static void expect_failure(const uttt_game *game, const char *path, int cause)
{
    int error = uttt_game_save(game, UTTT_FORMAT_RECORD, path);
    int found = errno;

    ck_assert_int_eq(error, UTTT_ERROR_IO);
    ck_assert_int_eq(found, cause);
}

/* The folder can be removed only if no draft is left in it. */
static void finish(uttt_game *game, const char *last_file)
{
    ck_assert(remove(last_file) == 0 && chdir(first_folder) == 0 && rmdir(folder) == 0);
    uttt_game_free(game);
}

TEST(a_link_is_followed_and_permissions_are_kept)
{
    uttt_game *game = start_in_new_folder();
    struct stat status;

    ck_assert(mkdir("links", 0777) == 0 && symlink("../real", "links/game") == 0);
    ck_assert_int_eq(uttt_game_save(game, UTTT_FORMAT_CODE, "links/game"), UTTT_OK);
    ck_assert_int_eq(chmod("real", 0640), 0);
    ck_assert_int_eq(uttt_game_save(game, UTTT_FORMAT_RECORD, "links/game"), UTTT_OK);
    expect_saved(game, "real");
    ck_assert(stat("real", &status) == 0 && (status.st_mode & 0777) == 0640);
    ck_assert(remove("links/game") == 0 && rmdir("links") == 0);
    finish(game, "real");
}
END_TEST

TEST(a_failed_write_leaves_the_old_file_and_no_draft)
{
    uttt_game *game = start_in_new_folder();
    uttt_game *other = game_from(UTTT_RULES_STANDARD, "SE/SE");
    struct rlimit usual;

    ck_assert_int_eq(uttt_game_save(game, UTTT_FORMAT_RECORD, "game"), UTTT_OK);
    ck_assert(getrlimit(RLIMIT_FSIZE, &usual) == 0 && signal(SIGXFSZ, SIG_IGN) != SIG_ERR);

    /* Check writes to a file too, so nothing is asserted while the limit holds. */
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, usual.rlim_max});
    int error = uttt_game_save(other, UTTT_FORMAT_RECORD, "game");
    int cause = errno;
    setrlimit(RLIMIT_FSIZE, &usual);

    ck_assert(error == UTTT_ERROR_IO && cause == EFBIG);
    expect_saved(game, "game");
    uttt_game_free(other);
    finish(game, "game");
}
END_TEST

TEST(the_draft_of_another_save_is_left_alone)
{
    uttt_game *game = start_in_new_folder();
    uttt_game *other = game_from(UTTT_RULES_STANDARD, "SE/SE");

    ck_assert_int_eq(uttt_game_save(other, UTTT_FORMAT_RECORD, "other"), UTTT_OK);
    ck_assert_int_eq(rename("other", ".uttt-0.tmp"), 0);
    ck_assert_int_eq(uttt_game_save(game, UTTT_FORMAT_RECORD, "game"), UTTT_OK);
    expect_saved(game, "game");
    expect_saved(other, ".uttt-0.tmp");
    ck_assert_int_eq(remove(".uttt-0.tmp"), 0);
    uttt_game_free(other);
    finish(game, "game");
}
END_TEST

TEST(a_bad_path_gives_its_cause_in_errno)
{
    uttt_game *game = start_in_new_folder();
    char endless[8000] = {0};

    memset(endless, 'a', sizeof endless - 1);
    ck_assert_int_eq(symlink("loop", "loop"), 0);
    expect_failure(game, "loop", ELOOP);
    expect_failure(game, "nowhere/game", ENOENT);
    expect_failure(game, ".", EISDIR);
    expect_failure(game, endless, ENAMETOOLONG);

    int error = uttt_game_load(game, UTTT_FORMAT_AUTO, "absent", NULL);
    ck_assert(error == UTTT_ERROR_IO && errno == ENOENT);
    finish(game, "loop");
}
END_TEST

#endif
