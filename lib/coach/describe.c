#include "coach/describe.h"

#include "game/handle.h"

enum { STATUS_SIZE = 128 };

const char *uttt__number_word(int number)
{
    static const char *const words[] = {"no",   "one", "two",   "three", "four",
                                        "five", "six", "seven", "eight", "nine"};

    return words[number];
}

void uttt__say_places(struct sink *sink, unsigned places)
{
    int left = grid_size(places);

    FOR_EACH_BIT (place, places) {
        uttt__sink_text(sink, uttt_place_words(place));
        if (--left)
            uttt__sink_text(sink, left == 1 ? " or " : ", ");
    }
}

void uttt__say_square(struct sink *sink, uttt_move move)
{
    uttt__sink_format(sink, "the %s cell of the %s board (%s)", uttt_place_words(move_cell(move)),
                      uttt_place_words(move_board(move)), uttt_move_name(move));
}

void uttt__say_status(struct sink *sink, const struct position *position)
{
    char status[STATUS_SIZE];
    uttt_game game;

    uttt__game_init(&game, position);
    uttt_game_status(&game, status, sizeof status);
    uttt__sink_text(sink, status);
}

static const char *forced_prize(const struct effect *effect)
{
    if (uttt__move_forces_win(&effect->before, effect->move, 3))
        return "the game";
    return uttt__effect_forces_board(effect) ? "a board" : "a board or the game";
}

void uttt__say_merit(struct sink *sink, const struct effect *effect, uttt_theme merit)
{
    const char *board = uttt_place_words(effect->board);
    char mover = side_letter(effect->side);
    char opponent = side_letter(!effect->side);

    switch (merit) {
    case UTTT_THEME_WINS_GAME:
        uttt__sink_text(sink, "wins the game at once");
        break;
    case UTTT_THEME_WINS_BOARD:
        uttt__sink_format(sink, "wins the %s board", board);
        break;
    case UTTT_THEME_BLOCKS_GAME:
        uttt__sink_format(sink, "blocks a cell in the %s board where %c could have won the game",
                          board, opponent);
        break;
    case UTTT_THEME_BLOCKS_BOARD:
        uttt__sink_format(sink, "blocks %c's line in the %s board", opponent, board);
        break;
    case UTTT_THEME_DUAL_THREAT:
        uttt__sink_format(sink, "makes %s ways to win the %s board",
                          uttt__number_word(effect_threats(effect)), board);
        break;
    case UTTT_THEME_DUAL_GAME_THREAT:
        uttt__sink_format(sink, "leaves %c needing just one more board: the ", mover);
        uttt__say_places(sink, completing_boards(&effect->after, effect->side));
        uttt__sink_text(sink, " board");
        break;
    default:
        uttt__sink_format(sink, "lets %c win %s next, wherever %c plays", mover,
                          forced_prize(effect), opponent);
        break;
    }
}

void uttt__say_sending(struct sink *sink, const struct effect *effect)
{
    unsigned boards = position_playable(&effect->after);
    char opponent = side_letter(!effect->side);

    /* A free move is no gift when one board is left. */
    if (grid_size(boards) == 1)
        uttt__sink_format(sink, "sends %c to the %s board", opponent,
                          uttt_place_words(lowest_bit(boards)));
    else
        uttt__sink_format(sink, "gives %c a free move", opponent);
}

static void say_tie(struct sink *sink, const struct effect *effect)
{
    uttt__sink_format(sink, "fills the %s board, so it is tied", uttt_place_words(effect->board));
    if (traits_of(effect->after.rules)->ties_count_for_both)
        uttt__sink_text(sink, " and counts for both players");
}

/* What happens in the move's own board, to follow the mover's letter. False if nothing does. */
static bool say_deed(struct sink *sink, const struct effect *effect)
{
    int gain = effect->themes & (UTTT_THEME_WINS_BOARD | UTTT_THEME_DUAL_THREAT);
    uttt_theme block = uttt__effect_merit(effect, effect->themes & THEMES_BLOCKS);
    const char *board = uttt_place_words(effect->board);
    char opponent = side_letter(!effect->side);

    if (position_is_over(&effect->after))
        block = UTTT_THEME_NONE;
    if (gain) {
        uttt__say_merit(sink, effect, (uttt_theme)gain);
        if (block == UTTT_THEME_BLOCKS_GAME)
            uttt__sink_format(sink, ", and blocks a cell where %c could have won the game",
                              opponent);
        else if (block)
            uttt__sink_format(sink, ", and blocks %c's line there", opponent);
    } else if (block) {
        uttt__say_merit(sink, effect, block);
        if (effect_ties_board(effect))
            uttt__sink_text(sink, ", and ties that board");
    } else if (effect_ties_board(effect)) {
        say_tie(sink, effect);
    } else if (effect_adds_threat(effect) && effect_threats(effect) == 1) {
        uttt__sink_format(sink, "gets one mark away from winning the %s board", board);
    } else {
        uttt__sink_format(sink, "plays in the %s board", board);
        return false;
    }
    return true;
}

/* "win the top board": the worst that the reply can do. */
static void say_danger(struct sink *sink, const struct effect *effect)
{
    const struct position *after = &effect->after;

    uttt__sink_format(sink, "%c ", side_letter(after->turn));
    if (grid_size(position_playable(after)) > 1)
        uttt__sink_text(sink, "gets a free move and ");
    if (effect->themes & UTTT_THEME_GIVES_GAME) {
        uttt__sink_format(sink, "can win the game in the %s board",
                          uttt_place_words(move_board(position_winning_move(after))));
    } else {
        uttt__sink_text(sink, "can win the ");
        uttt__say_places(sink, uttt__boards_in_reach(after, after->turn));
        uttt__sink_text(sink, " board");
    }
}

static void say_forcing(struct sink *sink, const struct effect *effect)
{
    unsigned boards = position_playable(&effect->after);

    uttt__sink_format(sink, "Wherever %c plays", side_letter(!effect->side));
    if (grid_size(boards) == 1)
        uttt__sink_format(sink, " in the %s board", uttt_place_words(lowest_bit(boards)));
    uttt__sink_format(sink, ", %c can win %s next", side_letter(effect->side),
                      forced_prize(effect));
}

/* The second sentence, without its full stop: what the move leads to. */
static void say_outlook(struct sink *sink, const struct effect *effect, bool after_deed)
{
    int themes = effect->themes;
    bool is_forcing = themes & UTTT_THEME_FORCING;
    bool is_winning = is_forcing && uttt__move_forces_win(&effect->before, effect->move, 3);

    if (!is_winning && (themes & (UTTT_THEME_GIVES_GAME | UTTT_THEME_GIVES_BOARD))) {
        uttt__sink_text(sink, after_deed && !is_forcing ? "But now " : "Now ");
        say_danger(sink, effect);
        if (is_forcing)
            uttt__sink_format(sink, ", but then %c can win %s", side_letter(effect->side),
                              uttt__effect_forces_board(effect) ? "one too" : forced_prize(effect));
    } else if (is_forcing) {
        say_forcing(sink, effect);
    } else if (themes & UTTT_THEME_DUAL_GAME_THREAT) {
        uttt__sink_text(sink, "That ");
        uttt__say_merit(sink, effect, UTTT_THEME_DUAL_GAME_THREAT);
    } else {
        uttt__sink_text(sink, "That ");
        uttt__say_sending(sink, effect);
    }
}

void uttt__say_effect(struct sink *sink, const struct effect *effect)
{
    uttt__sink_format(sink, "%c ", side_letter(effect->side));
    bool has_deed = say_deed(sink, effect);

    uttt__sink_text(sink, ". ");
    if (position_is_over(&effect->after)) {
        uttt__say_status(sink, &effect->after);
    } else {
        say_outlook(sink, effect, has_deed);
        sink_char(sink, '.');
    }
}

int uttt_coach_describe(const uttt_game *game, uttt_move move, char *buffer, size_t size)
{
    struct sink sink;
    int error = sink_open(&sink, buffer, size) ? uttt_game_check(game, move) : UTTT_ERROR_ARGUMENT;

    if (error)
        return error;
    struct effect effect = uttt__effect(&game->now, move);
    uttt__say_effect(&sink, &effect);
    return uttt__sink_close(&sink);
}
