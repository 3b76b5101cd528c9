/* Leading a player to a move in three steps. */
#include "coach/describe.h"
#include "game/handle.h"

/* The "gives" themes that some legal move has. */
static int possible_gifts(const struct position *position)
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
    int avoided = possible_gifts(&effect->before) & ~effect->themes;
    int given = worst_gift(effect->themes);

    if (merit)
        return merit;
    /* It is no praise to keep a free move back while giving a board away. */
    return worst_gift(given ? avoided & (given - 1) : avoided);
}

static void say_idea(struct sink *sink, const struct effect *effect)
{
    int moves_to_win = uttt__moves_to_win(&effect->before, effect->move);
    char opponent = side_letter(!effect->side);

    if (moves_to_win > 1)
        uttt__sink_format(sink, "You can win the game in %s moves. ",
                          uttt__number_word(moves_to_win));
    switch (find_idea(effect)) {
    case UTTT_THEME_WINS_GAME:
        uttt__sink_text(sink, "You can win the game right now. Can you see how?");
        break;
    case UTTT_THEME_WINS_BOARD:
        uttt__sink_text(sink, "You can win a small board. Look for three in a row.");
        break;
    case UTTT_THEME_BLOCKS_GAME:
        uttt__sink_format(sink, "Find a cell where %c could win the game, and take it first.",
                          opponent);
        break;
    case UTTT_THEME_BLOCKS_BOARD:
        uttt__sink_format(sink, "%c has two marks in a line. Can you block it?", opponent);
        break;
    case UTTT_THEME_DUAL_GAME_THREAT:
        uttt__sink_text(sink, "Look at the big board. Can you make two ways to get three boards "
                              "in a row?");
        break;
    case UTTT_THEME_DUAL_THREAT:
        uttt__sink_text(sink, "Look for a cell that gives you two ways to win one small board.");
        break;
    case UTTT_THEME_FORCING:
        uttt__sink_format(sink, "Look for a forcing move: one where every reply by %c helps you.",
                          opponent);
        break;
    case UTTT_THEME_GIVES_GAME:
        uttt__sink_format(sink, "Be careful! You could send %c to a board where %c wins the game.",
                          opponent, opponent);
        break;
    case UTTT_THEME_GIVES_BOARD:
        uttt__sink_format(sink, "Be careful not to send %c to a board that %c can win.", opponent,
                          opponent);
        break;
    case UTTT_THEME_GIVES_FREE_MOVE:
        uttt__sink_format(sink, "Try not to give %c a free move. Look at where each cell sends %c.",
                          opponent, opponent);
        break;
    default:
        uttt__sink_format(sink, "Look at where each cell sends %c. Which board helps %c the least?",
                          opponent, opponent);
        break;
    }
}

static void say_where(struct sink *sink, const struct effect *effect)
{
    static const char *const rows[] = {"top", "middle", "bottom"};
    const char *board = uttt_place_words(effect->board);

    if (grid_size(position_playable(&effect->before)) > 1)
        uttt__sink_format(sink, "Look in the %s board.", board);
    else
        uttt__sink_format(sink, "Look in the %s row of the %s board.",
                          rows[move_cell(effect->move) / 3], board);
}

uttt_theme uttt_coach_idea(const uttt_game *game, uttt_move move)
{
    if (uttt_game_check(game, move))
        return UTTT_THEME_INVALID;

    struct effect effect = uttt__effect(&game->now, move);
    return find_idea(&effect);
}

int uttt_coach_hint(const uttt_game *game, uttt_move move, uttt_hint_step step, char *buffer,
                    size_t size)
{
    struct sink sink;
    bool is_valid = sink_open(&sink, buffer, size) && (unsigned)step <= UTTT_HINT_MOVE;
    int error = is_valid ? uttt_game_check(game, move) : UTTT_ERROR_ARGUMENT;

    if (error)
        return error;

    struct effect effect = uttt__effect(&game->now, move);
    uttt_move moves[UTTT_SQUARES];
    if (step == UTTT_HINT_MOVE) {
        uttt__sink_text(&sink, "Try ");
        uttt__say_square(&sink, move);
        uttt__sink_text(&sink, ". ");
        uttt__say_effect(&sink, &effect);
    } else if (step == UTTT_HINT_BOARD) {
        say_where(&sink, &effect);
    } else if (uttt__position_moves(&game->now, moves) == 1) {
        uttt__sink_text(&sink, "There is only one cell where you can play. Can you find it?");
    } else {
        say_idea(&sink, &effect);
    }
    return uttt__sink_close(&sink);
}
