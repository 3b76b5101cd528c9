/* The players, boards and cells that sentences speak of, as arguments with their usual names. */
#ifndef UTTT_WORDS_PLACES_H
#define UTTT_WORDS_PLACES_H

#include "rules/position.h"
#include "words/speech.h"

/* Boards and cells have words of their own, since a language may give them different genders. */
extern const message_ref uttt__board_words[UTTT_BOARDS];
extern const message_ref uttt__cell_words[UTTT_BOARDS];

/* With no noun beside them. */
extern const message_ref uttt__place_words[UTTT_BOARDS];

static inline struct argument with_side(const char *name, int side)
{
    return with_text(name, side == SIDE_X ? "X" : "O");
}

static inline struct argument with_player(int side)
{
    return with_side("player", side);
}

static inline struct argument with_opponent(int side)
{
    return with_side("opponent", side);
}

static inline struct argument with_board(int board)
{
    return with_message("board", uttt__board_words[board]);
}

static inline struct argument with_cell(int cell)
{
    return with_message("cell", uttt__cell_words[cell]);
}

static inline struct argument with_places(const char *name, const message_ref *words,
                                          unsigned places, message_ref last_joint)
{
    return (struct argument){name, ARGUMENT_LIST, places, {.message = last_joint}, words};
}

/* "top left, centre or bottom" */
static inline struct argument with_boards(const char *name, unsigned boards)
{
    return with_places(name, uttt__board_words, boards, MESSAGE_JOINT_OR);
}

#endif
