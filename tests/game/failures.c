/* Bad arguments and failed allocations get an error and change nothing. */
#include <string.h>

#include "support/support.h"

TEST(null_gets_an_error)
{
    uttt_move moves[UTTT_SQUARES];
    char text[8];
    const int answers[] = {
        uttt_game_reset(NULL, UTTT_RULES_STANDARD, UTTT_PLAYER_X),
        uttt_game_check(NULL, 0),
        uttt_game_play(NULL, 0),
        uttt_game_undo(NULL),
        uttt_game_legal_moves(NULL, moves),
        uttt_game_explain(NULL, 0, text, sizeof text),
        uttt_game_status(NULL, text, sizeof text),
        uttt_game_rules(NULL),
        uttt_game_first(NULL),
        uttt_game_turn(NULL),
        uttt_game_target(NULL),
        uttt_game_target_after(NULL, 0),
        uttt_game_playable_boards(NULL),
        uttt_game_mark(NULL, 0),
        uttt_game_board_state(NULL, 0),
        uttt_game_result(NULL),
        uttt_game_ending(NULL),
        uttt_game_line(NULL, UTTT_PLAYER_X),
        uttt_game_board_line(NULL, 0),
        uttt_game_line_possible(NULL, UTTT_PLAYER_X),
        uttt_game_board_line_possible(NULL, 0, UTTT_PLAYER_X),
        uttt_game_moves(NULL, moves),
        uttt_game_last_move(NULL),
        uttt_game_same_position(NULL, NULL),
        uttt_game_equal(NULL, NULL),
        uttt_game_declare_result(NULL, UTTT_RESULT_DRAW),
        uttt_game_declared_result(NULL),
        uttt_game_set_tag(NULL, "X", "a"),
        uttt_game_add_comment(NULL, "a", 0),
        uttt_game_clear_comments(NULL, 0),
        uttt_rules_from_name(NULL),
        uttt_format_from_name(NULL),
        uttt_move_read(NULL, 0, NULL),
        uttt_game_write(NULL, UTTT_FORMAT_CODE, text, sizeof text),
        uttt_game_read(NULL, UTTT_FORMAT_AUTO, "C/C", 3, NULL),
        uttt_game_save(NULL, UTTT_FORMAT_CODE, "a"),
        uttt_game_load(NULL, UTTT_FORMAT_AUTO, "a", NULL),
        uttt_reader_next(NULL, NULL, NULL),
        uttt_escape_controls(NULL, text, sizeof text),
    };

    for (size_t i = 0; i < COUNT_OF(answers); i++)
        ck_assert_msg(answers[i] == UTTT_ERROR_ARGUMENT, "call %zu gives %d", i, answers[i]);
    ck_assert(!uttt_game_copy(NULL) && !uttt_game_position_hash(NULL) && !uttt_game_tag(NULL, "X"));
    ck_assert(!uttt_game_tag_name(NULL, 0) && !uttt_game_comment(NULL, 0, 0));
    ck_assert(!uttt_reader_new(UTTT_FORMAT_AUTO, UTTT_RULES_STANDARD, NULL, NULL));
    ck_assert(!uttt_reader_open(UTTT_FORMAT_AUTO, UTTT_RULES_STANDARD, NULL));
    uttt_game_free(NULL);
    uttt_reader_free(NULL);
}
END_TEST

TEST(out_of_range_gets_an_error)
{
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_diagnostic unsized = {0};
    const int answers[] = {
        uttt_game_reset(game, (uttt_rules)RULE_SETS, UTTT_PLAYER_X),
        uttt_game_reset(game, UTTT_RULES_STANDARD, UTTT_PLAYER_NONE),
        uttt_game_legal_moves(game, NULL),
        uttt_game_status(game, NULL, 1),
        uttt_game_mark(game, 81),
        uttt_game_mark(game, -1),
        uttt_game_board_state(game, 9),
        uttt_game_line(game, UTTT_PLAYER_NONE),
        uttt_game_board_line(game, -1),
        uttt_game_board_line_possible(game, 9, UTTT_PLAYER_X),
        uttt_game_declare_result(game, (uttt_result)4),
        uttt_game_set_tag(game, NULL, "a"),
        uttt_game_add_comment(game, "a", -1),
        uttt_game_add_comment(game, NULL, 0),
        uttt_game_write(game, UTTT_FORMAT_AUTO, NULL, 0),
        uttt_game_write(game, (uttt_format)99, NULL, 0),
        uttt_game_read(game, UTTT_FORMAT_INVALID, "C/C", 3, NULL),
        uttt_game_read(game, UTTT_FORMAT_AUTO, NULL, 0, NULL),
        uttt_game_read(game, UTTT_FORMAT_AUTO, "C/C", 3, &unsized),
        uttt_game_save(game, UTTT_FORMAT_CODE, NULL),
    };

    for (size_t i = 0; i < COUNT_OF(answers); i++)
        ck_assert_msg(answers[i] == UTTT_ERROR_ARGUMENT, "call %zu gives %d", i, answers[i]);
    ck_assert_int_eq(uttt_move_from_board_cell(9, 0), UTTT_ERROR_OFF_BOARD);
    ck_assert_int_eq(uttt_move_from_row_column(0, -1), UTTT_ERROR_OFF_BOARD);
    ck_assert_int_eq(uttt_move_cell(81), UTTT_ERROR_OFF_BOARD);
    ck_assert(!uttt_game_new(UTTT_RULES_INVALID) && !uttt_rules_name((uttt_rules)RULE_SETS));
    ck_assert(!uttt_move_name(81) && !uttt_place_name(9) && !uttt_place_words(-1));
    uttt_game_free(game);
}
END_TEST

TEST(every_error_has_its_own_name_and_sentence)
{
    for (int error = UTTT_OK; error >= UTTT_ERROR_NOT_FOUND; error--) {
        ck_assert_str_ne(uttt_strerror(error), uttt_strerror(error + 1));
        ck_assert_pstr_ne(uttt_error_name(error), uttt_error_name(error + 1));
    }
    ck_assert_ptr_null(uttt_error_name(INT32_MIN));
    ck_assert_str_eq(uttt_strerror(INT32_MIN), uttt_strerror(1));
}
END_TEST

TEST(the_library_has_the_version_of_its_headers)
{
    char text[32];

    snprintf(text, sizeof text, "%d.%d.%d", UTTT_VERSION_MAJOR, UTTT_VERSION_MINOR,
             UTTT_VERSION_PATCH);
    ck_assert_str_eq(uttt_version(), text);
    ck_assert_int_eq(uttt_version_number(), UTTT_VERSION_NUMBER);
}
END_TEST

/* Eight of each, so that one more makes their arrays grow. */
static const char annotated[] =
    "[a \"1\"][b \"2\"][c \"3\"][d \"4\"][e \"5\"][f \"6\"][g \"7\"][h \"8\"]"
    "[Position "
    "\"........./........./........./........./........./........./........./........./......... O "
    "C\"]"
    "{1}{2}{3}{4} C/N {5}{6}{7}{8}";

static int try_new(uttt_game *game)
{
    uttt_game *made = uttt_game_new(uttt_game_rules(game));

    uttt_game_free(made);
    return made ? UTTT_OK : UTTT_ERROR_MEMORY;
}

static int try_copy(uttt_game *game)
{
    uttt_game *copy = uttt_game_copy(game);

    uttt_game_free(copy);
    return copy ? UTTT_OK : UTTT_ERROR_MEMORY;
}

static int try_new_tag(uttt_game *game)
{
    return uttt_game_set_tag(game, "i", "9");
}

static int try_changed_tag(uttt_game *game)
{
    return uttt_game_set_tag(game, "a", "9");
}

static int try_comment(uttt_game *game)
{
    return uttt_game_add_comment(game, "9", 0);
}

static int try_read(uttt_game *game)
{
    return uttt_game_read(game, UTTT_FORMAT_AUTO, annotated, strlen(annotated), NULL);
}

static int try_save(uttt_game *game)
{
    return uttt_game_save(game, UTTT_FORMAT_RECORD, "/dev/null");
}

static int try_reader(uttt_game *game)
{
    uttt_reader *reader =
        uttt_reader_open(UTTT_FORMAT_AUTO, UTTT_RULES_STANDARD, TEST_DATA "/same/clean.txt");
    int outcome = reader ? uttt_reader_next(reader, game, NULL) : UTTT_ERROR_MEMORY;

    uttt_reader_free(reader);
    return outcome == 1 ? UTTT_OK : outcome;
}

static int (*const attempts[])(uttt_game *game) = {
    try_new, try_copy, try_new_tag, try_changed_tag, try_comment, try_read, try_save, try_reader,
};

LOOP_TEST(each_allocation_may_fail, COUNT_OF(attempts))
{
    for (long nth = 1;; nth++) {
        uttt_game *game = game_from(UTTT_RULES_STANDARD, annotated);
        uttt_game *before = uttt_game_copy(game);

        fail_allocation(nth);
        int error = attempts[_i](game);
        bool has_failed = allocation_failed();
        fail_allocation(0);

        ck_assert_int_eq(error, has_failed ? UTTT_ERROR_MEMORY : UTTT_OK);
        ck_assert(has_failed ? uttt_game_equal(game, before) : nth > 1);
        uttt_game_free(game);
        uttt_game_free(before);
        if (!has_failed)
            break;
    }
}
END_TEST
