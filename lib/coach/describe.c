#include "coach/describe.h"

struct argument uttt__with_count(const char *name, int count)
{
    static const message_ref words[] = {MESSAGE_NUMBER_TWO, MESSAGE_NUMBER_THREE,
                                        MESSAGE_NUMBER_FOUR};

    return count >= 2 && count <= 4 ? with_message(name, words[count - 2])
                                    : with_number(name, (uint64_t)count);
}

void uttt__say_about(struct speech *speech, message_ref message, const struct effect *effect)
{
    const struct position *after = &effect->after;
    uttt_move win = position_winning_move(after);

    SAY(speech, message, with_player(effect->side), with_opponent(!effect->side),
        with_board(effect->board), with_cell(move_cell(effect->move)),
        with_move("move", effect->move), uttt__with_count("ways", effect_threats(effect)),
        with_boards("target", position_playable(after)),
        with_boards("needed", completing_boards(after, effect->side)),
        with_boards("exposed", uttt__boards_in_reach(after, after->turn)),
        with_boards("decisive", win == NO_MOVE ? 0 : 1U << move_board(win)));
}

static message_ref deed_with_block(const struct effect *effect, uttt_theme block)
{
    bool saves_game = block == UTTT_THEME_BLOCKS_GAME;

    if (effect->themes & UTTT_THEME_WINS_BOARD)
        return saves_game ? MESSAGE_MOVE_WINS_AND_BLOCKS_GAME : MESSAGE_MOVE_WINS_AND_BLOCKS;
    if (effect->themes & UTTT_THEME_DUAL_THREAT)
        return saves_game ? MESSAGE_MOVE_DUAL_AND_BLOCKS_GAME : MESSAGE_MOVE_DUAL_AND_BLOCKS;
    if (effect_ties_board(effect))
        return saves_game ? MESSAGE_MOVE_BLOCKS_GAME_AND_TIES : MESSAGE_MOVE_BLOCKS_AND_TIES;
    return saves_game ? MESSAGE_MOVE_BLOCKS_GAME : MESSAGE_MOVE_BLOCKS;
}

/* The first sentence: what happens in the move's own board. */
static message_ref deed_of(const struct effect *effect)
{
    uttt_theme block = uttt__effect_merit(effect, effect->themes & THEMES_BLOCKS);

    if (block && !position_is_over(&effect->after))
        return deed_with_block(effect, block);
    if (effect->themes & UTTT_THEME_WINS_BOARD)
        return MESSAGE_MOVE_WINS;
    if (effect->themes & UTTT_THEME_DUAL_THREAT)
        return MESSAGE_MOVE_DUAL;
    if (effect_ties_board(effect))
        return traits_of(effect->after.rules)->ties_count_for_both ? MESSAGE_MOVE_TIES_FOR_BOTH
                                                                   : MESSAGE_MOVE_TIES;
    return effect_adds_only_threat(effect) ? MESSAGE_MOVE_THREATENS : MESSAGE_MOVE_PLAYS;
}

/* The worst that the reply can do. It is a "but" after a move that achieved something. */
static message_ref danger_of(const struct effect *effect, bool follows_deed)
{
    static const message_ref dangers[2][2][2] = {
        {{MESSAGE_NEXT_BOARD, MESSAGE_NEXT_GAME},
         {MESSAGE_NEXT_FREE_BOARD, MESSAGE_NEXT_FREE_GAME}},
        {{MESSAGE_NEXT_BUT_BOARD, MESSAGE_NEXT_BUT_GAME},
         {MESSAGE_NEXT_BUT_FREE_BOARD, MESSAGE_NEXT_BUT_FREE_GAME}},
    };
    bool gives_game = effect->themes & UTTT_THEME_GIVES_GAME;

    return dangers[follows_deed][effect_frees_opponent(effect)][gives_game];
}

/* No reply to a forcing move wins the game, so at worst it gives a board for a board. */
message_ref uttt__forcing_outlook(const struct effect *effect)
{
    bool is_free = effect_frees_opponent(effect);
    bool gives_board = effect->themes & UTTT_THEME_GIVES_BOARD;

    if (uttt__move_forces_win(&effect->before, effect->move, 3))
        return is_free ? MESSAGE_NEXT_FORCES_FREE_GAME : MESSAGE_NEXT_FORCES_GAME;
    if (uttt__effect_forces_board(effect)) {
        if (gives_board)
            return is_free ? MESSAGE_NEXT_TRADE_FREE_BOARD : MESSAGE_NEXT_TRADE_BOARD;
        return is_free ? MESSAGE_NEXT_FORCES_FREE_BOARD : MESSAGE_NEXT_FORCES_BOARD;
    }
    if (gives_board)
        return is_free ? MESSAGE_NEXT_TRADE_UP_FREE_BOARD : MESSAGE_NEXT_TRADE_UP_BOARD;
    return is_free ? MESSAGE_NEXT_FORCES_FREE_EITHER : MESSAGE_NEXT_FORCES_EITHER;
}

/* The second sentence: what the move leads to, in a game that goes on. */
static message_ref outlook_of(const struct effect *effect, bool follows_deed)
{
    if (effect->themes & UTTT_THEME_FORCING)
        return uttt__forcing_outlook(effect);
    if (effect->themes & (UTTT_THEME_GIVES_GAME | UTTT_THEME_GIVES_BOARD))
        return danger_of(effect, follows_deed);
    if (effect->themes & UTTT_THEME_DUAL_GAME_THREAT)
        return MESSAGE_NEXT_NEEDS_ONE;
    return effect_frees_opponent(effect) ? MESSAGE_NEXT_FREE_MOVE : MESSAGE_NEXT_SENDS;
}

void uttt__say_effect(struct speech *speech, const struct effect *effect)
{
    message_ref deed = deed_of(effect);
    int leader = has_won(&effect->after, SIDE_X) ? SIDE_X : SIDE_O;

    uttt__say_about(speech, deed, effect);
    /* The status would say again that a tied board counts for both. */
    if (deed == MESSAGE_MOVE_TIES_FOR_BOTH && has_won(&effect->after, leader))
        SAY(speech, MESSAGE_STATUS_LINE, with_player(leader));
    else if (position_is_over(&effect->after))
        uttt__say_status(speech, &effect->after);
    else
        uttt__say_about(speech, outlook_of(effect, deed != MESSAGE_MOVE_PLAYS), effect);
}

int uttt_coach_describe(const uttt_game *game, uttt_move move, char *buffer, size_t size)
{
    struct sink sink;
    int error =
        sink_open(&sink, buffer, size) ? game_check_on_board(game, move) : UTTT_ERROR_ARGUMENT;

    if (error)
        return error;
    struct speech speech = speech_into(&sink, game->language);
    struct effect effect = uttt__effect(&game->now, move);
    uttt__say_effect(&speech, &effect);
    return uttt__sink_close(&sink);
}
