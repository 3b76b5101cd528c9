/* The game's own sentences, for other folders to say among theirs. */
#ifndef UTTT_GAME_SENTENCES_H
#define UTTT_GAME_SENTENCES_H

#include "game/handle.h"
#include "words/places.h"

/* The general sentence of uttt_strerror(). */
message_ref uttt__error_message(int error);

/* Who must play where, or how the game ended on the board. */
void uttt__say_status(struct speech *speech, const struct position *position);

/* `result` is a win or a draw. */
void uttt__say_declared(struct speech *speech, uttt_result result, uttt_termination termination);

/* As uttt_game_status(). */
void uttt__say_outcome(struct speech *speech, const uttt_game *game);

/* As uttt_game_explain(). */
void uttt__say_illegal(struct speech *speech, const uttt_game *game, uttt_move move);

static inline int owner_of(const struct position *position, int board)
{
    return grid_has(position->won[SIDE_X], board) ? SIDE_X : SIDE_O;
}

/* A move by its compass name, which is the same in every language. */
static inline struct argument with_move(const char *name, uttt_move move)
{
    return with_text(name, uttt_move_name(move));
}

#endif
