/* Leading a player to a move in three steps. */
#include "coach/describe.h"

/* The "gives" themes that some legal move has. */
static int possible_concessions(const struct position *position)
{
    uttt_move moves[UTTT_SQUARES];
    int count = uttt__position_moves(position, moves);
    int themes = 0;

    for (int i = 0; i < count; i++)
        themes |= uttt__effect(position, moves[i]).themes;
    return themes & THEMES_GIVEN;
}

static uttt_theme find_idea(const struct effect *effect)
{
    uttt_theme merit = uttt__effect_merit(effect, effect->themes);
    int avoided = possible_concessions(&effect->before) & ~effect->themes;
    int given = worst_concession(effect->themes);

    if (merit)
        return merit;
    /* It is no praise to keep a free move back while giving a board away. */
    return worst_concession(given ? avoided & (given - 1) : avoided);
}

static message_ref nudge_towards(uttt_theme idea)
{
    switch (idea) {
    case UTTT_THEME_WINS_GAME:
        return MESSAGE_HINT_WINS_GAME;
    case UTTT_THEME_WINS_BOARD:
        return MESSAGE_HINT_WINS_BOARD;
    case UTTT_THEME_BLOCKS_GAME:
        return MESSAGE_HINT_BLOCKS_GAME;
    case UTTT_THEME_BLOCKS_BOARD:
        return MESSAGE_HINT_BLOCKS_BOARD;
    case UTTT_THEME_DUAL_GAME_THREAT:
        return MESSAGE_HINT_DUAL_GAME_THREAT;
    case UTTT_THEME_DUAL_THREAT:
        return MESSAGE_HINT_DUAL_THREAT;
    case UTTT_THEME_FORCING:
        return MESSAGE_HINT_FORCING;
    case UTTT_THEME_GIVES_GAME:
        return MESSAGE_HINT_GIVES_GAME;
    case UTTT_THEME_GIVES_BOARD:
        return MESSAGE_HINT_GIVES_BOARD;
    case UTTT_THEME_GIVES_FREE_MOVE:
        return MESSAGE_HINT_GIVES_FREE_MOVE;
    default:
        return MESSAGE_HINT_QUIET;
    }
}

static void say_idea(struct speech *speech, const struct effect *effect)
{
    int moves_to_win = uttt__moves_to_win(&effect->before, effect->move);

    if (moves_to_win > 1)
        SAY(speech, MESSAGE_HINT_WIN_IN, uttt__with_count("count", moves_to_win));
    uttt__say_about(speech, nudge_towards(find_idea(effect)), effect);
}

static void say_where(struct speech *speech, const struct effect *effect)
{
    static const message_ref rows[] = {MESSAGE_HINT_TOP_ROW, MESSAGE_HINT_MIDDLE_ROW,
                                       MESSAGE_HINT_BOTTOM_ROW};
    bool is_free = grid_size(position_playable(&effect->before)) > 1;

    uttt__say_about(speech, is_free ? MESSAGE_HINT_BOARD : rows[move_cell(effect->move) / 3],
                    effect);
}

uttt_theme uttt_coach_idea(const uttt_game *game, uttt_move move)
{
    if (game_check_on_board(game, move))
        return UTTT_THEME_INVALID;

    struct effect effect = uttt__effect(&game->now, move);
    return find_idea(&effect);
}

int uttt_coach_hint(const uttt_game *game, uttt_move move, uttt_hint_step step, char *buffer,
                    size_t size)
{
    struct sink sink;
    bool is_valid = sink_open(&sink, buffer, size) && (unsigned)step <= UTTT_HINT_MOVE;
    int error = is_valid ? game_check_on_board(game, move) : UTTT_ERROR_ARGUMENT;

    if (error)
        return error;

    struct effect effect = uttt__effect(&game->now, move);
    struct speech speech = speech_into(&sink, game->language);
    uttt_move moves[UTTT_SQUARES];
    if (step == UTTT_HINT_MOVE) {
        uttt__say_about(&speech, MESSAGE_HINT_MOVE, &effect);
        uttt__say_effect(&speech, &effect);
    } else if (step == UTTT_HINT_BOARD) {
        say_where(&speech, &effect);
    } else if (uttt__position_moves(&game->now, moves) == 1) {
        SAY(&speech, MESSAGE_HINT_ONLY_MOVE);
    } else {
        say_idea(&speech, &effect);
    }
    return uttt__sink_close(&sink);
}
