/* Files on Windows. tests/text/save.c is the same for Unix. */
#include "support/support.h"

#ifdef _WIN32

#include <direct.h>
#include <errno.h>
#include <io.h>
#include <string.h>
#include <sys/stat.h>

/* Müller, in the folder where the tests run. */
#define FOLDER "M\303\274ller"
#define WIDE_FOLDER L"M\u00fcller"
#define GAME FOLDER "\\game"
#define WIDE_GAME WIDE_FOLDER L"\\game"

static uttt_game *start_with_a_saved_game(void)
{
    uttt_game *game = game_from(UTTT_RULES_STANDARD, "[X \"Ann\"] C/C {kept} C/NW");

    ck_assert_int_eq(_wmkdir(WIDE_FOLDER), 0);
    ck_assert_int_eq(uttt_game_save(game, UTTT_FORMAT_RECORD, GAME), UTTT_OK);
    return game;
}

static void expect_saved(const uttt_game *game, const char *path)
{
    uttt_game *loaded = uttt_game_new(UTTT_RULES_STANDARD);

    ck_assert_int_eq(uttt_game_load(loaded, UTTT_FORMAT_AUTO, path, NULL), UTTT_OK);
    ck_assert_int_eq(uttt_game_equal(loaded, game), 1);
    uttt_game_free(loaded);
}

/* Tries to save an empty game. */
static void expect_failure(const char *path, int cause)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    int error = uttt_game_save(game, UTTT_FORMAT_RECORD, path);
    int found = errno;

    uttt_game_free(game);
    ck_assert_int_eq(error, UTTT_ERROR_IO);
    ck_assert_int_eq(found, cause);
}

/* The folder can be removed only if no draft is left in it. */
static void finish(uttt_game *game)
{
    expect_saved(game, GAME);
    ck_assert(_wremove(WIDE_GAME) == 0 && _wrmdir(WIDE_FOLDER) == 0);
    uttt_game_free(game);
}

TEST(a_path_is_utf8)
{
    uttt_game *game = start_with_a_saved_game();
    const char *path = FOLDER "/Zo\303\253 \346\243\213 \360\237\216\262.uttt";

    ck_assert_int_eq(uttt_game_save(game, UTTT_FORMAT_RECORD, path), UTTT_OK);
    expect_saved(game, path);
    ck_assert_int_eq(_wremove(WIDE_FOLDER L"/Zo\u00eb \u68cb \U0001F3B2.uttt"), 0);
    finish(game);
}
END_TEST

TEST(a_file_is_replaced_and_the_draft_of_another_save_is_left_alone)
{
    uttt_game *game = start_with_a_saved_game();
    uttt_game *other = game_from(UTTT_RULES_STANDARD, "SE/SE");

    ck_assert_int_eq(uttt_game_save(other, UTTT_FORMAT_RECORD, FOLDER "/other"), UTTT_OK);
    ck_assert_int_eq(_wrename(WIDE_FOLDER L"/other", WIDE_FOLDER L"/.uttt-0.tmp"), 0);
    ck_assert_int_eq(uttt_game_play(game, move_named("NW/SE")), UTTT_OK);
    ck_assert_int_eq(uttt_game_save(game, UTTT_FORMAT_RECORD, GAME), UTTT_OK);
    expect_saved(other, FOLDER "/.uttt-0.tmp");
    ck_assert_int_eq(_wremove(WIDE_FOLDER L"/.uttt-0.tmp"), 0);
    uttt_game_free(other);
    finish(game);
}
END_TEST

TEST(a_file_that_is_open_or_protected_stays_as_it_was)
{
    uttt_game *game = start_with_a_saved_game();
    FILE *open = _wfopen(WIDE_GAME, L"rb");

    expect_failure(GAME, EACCES);
    ck_assert_int_eq(fclose(open), 0);
    ck_assert_int_eq(_wchmod(WIDE_GAME, _S_IREAD), 0);
    expect_failure(GAME, EACCES);
    ck_assert_int_eq(_wchmod(WIDE_GAME, _S_IREAD | _S_IWRITE), 0);
    finish(game);
}
END_TEST

TEST(a_device_is_written_to_and_a_bad_path_gives_its_cause)
{
    uttt_game *game = start_with_a_saved_game();
    char endless[8000] = {0};

    memset(endless, 'a', sizeof endless - 1);
    ck_assert_int_eq(uttt_game_save(game, UTTT_FORMAT_RECORD, "NUL"), UTTT_OK);
    expect_failure(FOLDER "/nowhere/game", ENOENT);
    expect_failure(FOLDER, EISDIR);
    expect_failure(FOLDER "/who?", EINVAL);
    expect_failure(FOLDER "/Zo\353", EILSEQ);
    expect_failure(endless, ENAMETOOLONG);

    int error = uttt_game_load(game, UTTT_FORMAT_AUTO, FOLDER "/absent", NULL);
    ck_assert(error == UTTT_ERROR_IO && errno == ENOENT);
    finish(game);
}
END_TEST

#endif
