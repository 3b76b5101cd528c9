/* The cause of each error, against the referee's plain search. */
#include "coach/referee.h"
#include "support/support.h"

enum {
    BLOCKS = UTTT_THEME_BLOCKS_BOARD | UTTT_THEME_BLOCKS_GAME,
    DUAL = UTTT_THEME_DUAL_THREAT | UTTT_THEME_DUAL_GAME_THREAT,
};

static const uttt_coach_options quick = {.size = sizeof quick, .nodes = 400};

/* What a child could see of one move. */
struct seen {
    int themes;
    int replies;       /* the themes of all of them */
    int moves_to_win;  /* counting this one; 4 if it takes more than three */
    int moves_to_lose; /* of the opponent's; 3 if it takes more than two */
    int open_boards;   /* among which the opponent may choose */
};

static struct seen look_at(const struct table *before, uttt_move move)
{
    struct table after = referee_play(*before, move);
    struct seen seen = {.themes = referee_themes(before, move), .moves_to_win = 1};
    bool is_open[9] = {false};

    while (seen.moves_to_win < 4 &&
           !referee_wins_within(&after, before->turn, 2 * seen.moves_to_win - 2))
        seen.moves_to_win++;
    while (seen.moves_to_lose < 3 &&
           !referee_wins_within(&after, referee_other(before->turn),
                                seen.moves_to_lose ? 2 * seen.moves_to_lose - 1 : 0))
        seen.moves_to_lose++;
    for (uttt_move reply = 0; reply < UTTT_SQUARES; reply++)
        if (referee_is_legal(&after, reply)) {
            seen.replies |= referee_themes(&after, reply);
            seen.open_boards += !is_open[referee_board(reply)];
            is_open[referee_board(reply)] = true;
        }
    return seen;
}

static uttt_cause plain_cause(struct seen played, struct seen best)
{
    const bool holds[] = {
        [UTTT_CAUSE_MISSED_WIN] = best.moves_to_win < played.moves_to_win,
        [UTTT_CAUSE_ALLOWED_WIN] =
            played.moves_to_lose<best.moves_to_lose,
                                 [UTTT_CAUSE_MISSED_BOARD] =
                                     best.themes & ~played.themes & UTTT_THEME_WINS_BOARD,
                                 [UTTT_CAUSE_GAVE_FREE_MOVE] = played.open_boards> 1 &&
            best.open_boards <= 1,
        [UTTT_CAUSE_GAVE_BOARD] = played.themes & ~best.themes & UTTT_THEME_GIVES_BOARD,
        [UTTT_CAUSE_MISSED_BLOCK] = best.themes & BLOCKS && !(played.themes & BLOCKS),
        [UTTT_CAUSE_MISSED_DUAL_THREAT] = best.themes & DUAL && !(played.themes & DUAL),
        [UTTT_CAUSE_MISSED_FORCING] = best.themes & ~played.themes & UTTT_THEME_FORCING,
        [UTTT_CAUSE_ALLOWED_FORCING] = played.replies & ~best.replies & UTTT_THEME_FORCING,
        [UTTT_CAUSE_ALLOWED_DUAL_THREAT] = played.replies & DUAL && !(best.replies & DUAL),
        [UTTT_CAUSE_DEEP] = true,
    };
    int cause = UTTT_CAUSE_NONE;

    while (!holds[cause])
        cause++;
    return (uttt_cause)cause;
}

LONG_TEST(every_error_has_the_cause_that_a_plain_search_finds, RULE_SETS)
{
    int found = 0;

    for (uint64_t seed = 0; seed < 12; seed++) {
        uttt_game *game = random_game((uttt_rules)_i, seed, UTTT_SQUARES);
        uttt_verdict verdict = {.size = sizeof verdict};
        uttt_review *review;

        ck_assert_int_eq(uttt_coach_review(game, &quick, &review, NULL, NULL), UTTT_OK);
        for (int ply = uttt_review_count(review) - 1; ply >= 0; ply--) {
            uttt_game_undo(game);
            uttt_review_verdict(review, ply, &verdict);

            struct table before = referee_replay(game);
            uttt_cause expected =
                verdict.grade < UTTT_GRADE_INACCURACY
                    ? UTTT_CAUSE_NONE
                    : plain_cause(look_at(&before, verdict.move), look_at(&before, verdict.best));
            if (verdict.cause != expected)
                ck_abort_msg("%s, %s: %d, not %d", text_of(game, UTTT_FORMAT_CODE),
                             uttt_move_name(verdict.move), verdict.cause, expected);
            found |= 1 << expected;
        }
        uttt_review_free(review);
        uttt_game_free(game);
    }
    ck_assert_int_ge(__builtin_popcount((unsigned)found), _i == UTTT_RULES_FIRST_BOARD ? 4 : 9);
}
END_TEST

TEST(causes_have_lasting_names_and_words)
{
    static const char *const names[] = {
        NULL,
        "missed-win",
        "allowed-win",
        "missed-board",
        "gave-free-move",
        "gave-board",
        "missed-block",
        "missed-dual-threat",
        "missed-forcing",
        "allowed-forcing",
        "allowed-dual-threat",
        "deep",
        NULL,
    };

    ck_assert_ptr_null(uttt_cause_name(UTTT_CAUSE_INVALID));
    for (size_t cause = 0; cause < COUNT_OF(names); cause++)
        ck_assert_pstr_eq(uttt_cause_name((uttt_cause)cause), names[cause]);
}
END_TEST
