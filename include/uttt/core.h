/* What every part of libuttt shares: the version, errors, moves, players and rules. */
#ifndef UTTT_CORE_H
#define UTTT_CORE_H

#include <stddef.h>
#include <stdint.h>

#define UTTT_VERSION_MAJOR 1
#define UTTT_VERSION_MINOR 2
#define UTTT_VERSION_PATCH 0

/* Grows with every release: 1.2.3 is 10203. */
#define UTTT_VERSION_NUMBER \
    (UTTT_VERSION_MAJOR * 10000 + UTTT_VERSION_MINOR * 100 + UTTT_VERSION_PATCH)

/* Marks the exported calls. Define UTTT_BUILD_DLL when compiling the library itself as a DLL. */
#ifndef UTTT_API
#if defined(_WIN32) && defined(UTTT_BUILD_DLL)
#define UTTT_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define UTTT_API __attribute__((visibility("default")))
#else
#define UTTT_API
#endif
#endif

/* Starts a struct that has a size, with each member at its default: in C, and in C++11 or later. */
#ifdef __cplusplus
#define UTTT_INIT(type)                  \
    ([] {                                \
        type uttt_new = type();          \
        uttt_new.size = sizeof uttt_new; \
        return uttt_new;                 \
    }())
#else
#define UTTT_INIT(type)      \
    {                        \
        .size = sizeof(type) \
    }
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define UTTT_SQUARES 81
#define UTTT_BOARDS 9
#define UTTT_SYMMETRIES 8

/* Stands for the target board when a move is free. */
#define UTTT_ANY_BOARD 9

/**
 * The reasons why a call can fail.
 *
 * A call that fails returns one of these negative numbers and changes nothing. The numbers are
 * fixed; later releases may add more.
 *
 * @see uttt_strerror uttt_error_name
 */
typedef enum uttt_error {
    UTTT_OK = 0,
    UTTT_ERROR_ARGUMENT = -1,      /* NULL, out of range, or a struct without its size */
    UTTT_ERROR_MEMORY = -2,        /* an allocation failed */
    UTTT_ERROR_OFF_BOARD = -3,     /* the move is not 0-80 */
    UTTT_ERROR_GAME_OVER = -4,     /* the game has ended */
    UTTT_ERROR_OCCUPIED = -5,      /* the square holds a mark */
    UTTT_ERROR_WRONG_BOARD = -6,   /* the move is not in the target board */
    UTTT_ERROR_CLOSED_BOARD = -7,  /* the move is free, but its board is closed */
    UTTT_ERROR_NO_MOVES = -8,      /* no move has been played */
    UTTT_ERROR_SYNTAX = -9,        /* the text is malformed or ambiguous */
    UTTT_ERROR_POSITION = -10,     /* the position contradicts itself */
    UTTT_ERROR_VERSION = -11,      /* the text is in a later version of its format */
    UTTT_ERROR_TOO_LARGE = -12,    /* a record is over UTTT_RECORD_LIMIT bytes */
    UTTT_ERROR_FORMAT = -13,       /* the format cannot hold this game */
    UTTT_ERROR_ENCODING = -14,     /* the bytes are not text */
    UTTT_ERROR_TAG_NAME = -15,     /* not a valid name for a tag */
    UTTT_ERROR_RESERVED_TAG = -16, /* the tag belongs to the library */
    UTTT_ERROR_RESULT = -17,       /* the result contradicts the board */
    UTTT_ERROR_CHECKSUM = -18,     /* a code is mistyped or cut short */
    UTTT_ERROR_IO = -19,           /* a file could not be read or written; see errno */
    UTTT_ERROR_STOPPED = -20,      /* the caller stopped a long call */
    UTTT_ERROR_NOT_FOUND = -21,    /* nothing fits the request */

    UTTT_ERROR_TOO_MANY_PLAYERS = -22, /* a tournament is full */
    UTTT_ERROR_NEEDS_RESULTS = -23,    /* its last round is not finished */
    UTTT_ERROR_NO_PAIRING = -24,       /* no round can be paired */
    UTTT_ERROR_HAS_RESULTS = -25,      /* taking the round back would lose a result */

    UTTT_ERROR_OUT_OF_TURN = -26, /* it is the other player's move */
    UTTT_ERROR_PAUSED = -27,      /* the match is paused */
    UTTT_ERROR_NO_OFFER = -28,    /* the opponent has not offered a draw */

    UTTT_ERROR_HAS_PLAYED = -29 /* removing the player would lose a result */
} uttt_error;

/**
 * A square, or the move that marks it.
 *
 * A move is `9 * row + column`, 0-80, with row 0 on top, so any 81 values laid out 9 by 9 are the
 * picture. Boards, and the cells in a board, are numbered 0-8 in reading order. A set of boards or
 * of cells is an `int` in which bit n stands for number n.
 *
 * @see uttt_move_from_board_cell uttt_move_from_row_column uttt_move_name
 */
typedef int uttt_move;

/**
 * A player, or the mark in a square.
 *
 * Like each enum of choices, it has a member of -1, with which a query answers a bad argument.
 *
 * @see uttt_game_turn uttt_game_mark
 */
typedef enum uttt_player {
    UTTT_PLAYER_INVALID = -1,
    UTTT_PLAYER_NONE = 0,
    UTTT_PLAYER_X = 1,
    UTTT_PLAYER_O = 2
} uttt_player;

/**
 * A rule set.
 *
 * Every call works under every rule set.
 *
 * @see uttt_rules_name uttt_rules_from_name uttt-rules(7)
 */
typedef enum uttt_rules {
    UTTT_RULES_INVALID = -1,
    UTTT_RULES_STANDARD = 0,
    UTTT_RULES_MOST_BOARDS = 1, /* without a line, more won boards wins */
    UTTT_RULES_OPEN_BOARDS = 2, /* only a full board is closed */
    UTTT_RULES_SHARED_TIES = 3, /* a tied board counts for both players */
    UTTT_RULES_FIRST_BOARD = 4  /* the first won board wins the game */
} uttt_rules;

/**
 * How a game stands.
 *
 * A win has the same number as the winner's `uttt_player`.
 *
 * @see uttt_game_result uttt_game_ending
 */
typedef enum uttt_result {
    UTTT_RESULT_INVALID = -1,
    UTTT_RESULT_ONGOING = 0,
    UTTT_RESULT_X_WINS = 1,
    UTTT_RESULT_O_WINS = 2,
    UTTT_RESULT_DRAW = 3,
    UTTT_RESULT_UNPLAYED = 4 /* since 1.2: only of a tournament's table; no point for either */
} uttt_result;

/**
 * How a small board stands.
 *
 * A won board has the same number as its owner's `uttt_player`.
 *
 * @see uttt_game_board_state
 */
typedef enum uttt_board_state {
    UTTT_BOARD_INVALID = -1,
    UTTT_BOARD_UNDECIDED = 0,
    UTTT_BOARD_X = 1,
    UTTT_BOARD_O = 2,
    UTTT_BOARD_TIED = 3
} uttt_board_state;

/**
 * Why a game has ended.
 *
 * A later rule set may add an ending.
 *
 * @see uttt_game_ending
 */
typedef enum uttt_ending {
    UTTT_ENDING_INVALID = -1,
    UTTT_ENDING_NONE = 0,        /* the game goes on */
    UTTT_ENDING_LINE = 1,        /* three boards in a row; a draw if both players have them */
    UTTT_ENDING_MOST_BOARDS = 2, /* no line, and one player has more boards */
    UTTT_ENDING_FIRST_BOARD = 3, /* a board was won under the first-board rules */
    UTTT_ENDING_CATS_GAME = 4,   /* all nine boards are decided, and nobody wins */
    UTTT_ENDING_DECLARED = 5     /* since 1.2: off the board; see uttt_game_termination() */
} uttt_ending;

/**
 * Why a result was declared.
 *
 * A record holds it in its tag Termination, in lower case, as in "resignation".
 *
 * @see uttt_game_declare_result_by uttt_game_termination
 * @since 1.2
 */
typedef enum uttt_termination {
    UTTT_TERMINATION_INVALID = -1,
    UTTT_TERMINATION_NONE = 0, /* no result was declared, or it was given no reason */
    UTTT_TERMINATION_RESIGNATION = 1,
    UTTT_TERMINATION_TIME = 2,
    UTTT_TERMINATION_AGREEMENT = 3,
    UTTT_TERMINATION_FORFEIT = 4
} uttt_termination;

/**
 * How much a hint gives away.
 *
 * Show the steps in order, one each time that the player asks.
 *
 * @see uttt_coach_hint uttt_puzzle_hint
 */
typedef enum uttt_hint_step {
    UTTT_HINT_INVALID = -1,
    UTTT_HINT_IDEA = 0,  /* what to look for */
    UTTT_HINT_BOARD = 1, /* where to look */
    UTTT_HINT_MOVE = 2   /* the move, and what it does */
} uttt_hint_step;

/**
 * Follow a long call, and stop it.
 *
 * A long call calls this many times a second, always on the caller's own thread. `context` is the
 * pointer that was passed with the function, and `done` estimates the share of the work that is
 * finished, from 0 to 1. Return 0 to go on and anything else to stop.
 *
 * @see uttt_game_perft
 */
typedef int (*uttt_progress_fn)(void *context, double done);

/**
 * Get the version of the library in use, as text.
 *
 * This is the library that was loaded, which may be later than the headers that a program was
 * compiled with.
 *
 * @return A static string such as "1.2.3".
 * @see uttt_version_number
 */
UTTT_API const char *uttt_version(void);

/**
 * Get the version of the library in use, as a number.
 *
 * Compare it with `UTTT_VERSION_NUMBER`, the version of the headers, which also give
 * `UTTT_VERSION_MAJOR`, `UTTT_VERSION_MINOR` and `UTTT_VERSION_PATCH`.
 *
 * @return 10000 times the major version, plus 100 times the minor, plus the patch.
 * @see uttt_version
 */
UTTT_API int uttt_version_number(void);

/**
 * Describe an error.
 *
 * The sentence is general. uttt_game_explain() gives one that fits an illegal move, and a
 * `uttt_diagnostic` one that fits a refused text.
 *
 * @return A static English sentence, also for a number that is no error. Never NULL.
 * @see uttt_error uttt_error_name
 */
UTTT_API const char *uttt_strerror(int error);

/**
 * Get the name of an error.
 *
 * Names such as "wrong-board" never change, so an app can look its own translations up by them.
 *
 * @return A static string, or NULL if `error` is not a `uttt_error`.
 * @see uttt_error uttt_strerror
 */
UTTT_API const char *uttt_error_name(int error);

/**
 * Get the name of a rule set.
 *
 * Rule sets are numbered from 0 without gaps, so a menu can count up until it gets NULL.
 *
 * @return A static string such as "most-boards", or NULL if `rules` is out of range.
 * @see uttt_rules_from_name uttt-rules(7)
 */
UTTT_API const char *uttt_rules_name(uttt_rules rules);

/**
 * Find a rule set by its name.
 *
 * Letter case does not matter.
 *
 * @return The rule set, or `UTTT_RULES_INVALID` if `name` is NULL or unknown.
 * @see uttt_rules_name uttt-rules(7)
 */
UTTT_API uttt_rules uttt_rules_from_name(const char *name);

/**
 * Make a move from a board and a cell.
 *
 * Both are numbered 0-8 in reading order.
 *
 * @return The move, or an error.
 * @error UTTT_ERROR_OFF_BOARD `board` or `cell` is not 0-8.
 * @see uttt_move_board uttt_move_cell uttt_move_from_row_column
 */
UTTT_API uttt_move uttt_move_from_board_cell(int board, int cell);

/**
 * Make a move from a row and a column.
 *
 * Both count squares of the whole picture, 0-8 from the top left.
 *
 * @return The move, or an error.
 * @error UTTT_ERROR_OFF_BOARD `row` or `column` is not 0-8.
 * @see uttt_move_row uttt_move_column uttt_move_from_board_cell
 */
UTTT_API uttt_move uttt_move_from_row_column(int row, int column);

/**
 * Get the small board that a move is in.
 *
 * Boards are numbered in reading order.
 *
 * @return The board, 0-8, or an error.
 * @error UTTT_ERROR_OFF_BOARD `move` is not 0-80.
 * @see uttt_move_cell uttt_move_from_board_cell
 */
UTTT_API int uttt_move_board(uttt_move move);

/**
 * Get the cell of a move within its small board.
 *
 * Cells are numbered in reading order.
 *
 * @return The cell, 0-8, or an error.
 * @error UTTT_ERROR_OFF_BOARD `move` is not 0-80.
 * @see uttt_move_board uttt_move_from_board_cell
 */
UTTT_API int uttt_move_cell(uttt_move move);

/**
 * Get the row of a move in the whole picture.
 *
 * Row 0 is on top.
 *
 * @return The row, 0-8, or an error.
 * @error UTTT_ERROR_OFF_BOARD `move` is not 0-80.
 * @see uttt_move_column uttt_move_from_row_column
 */
UTTT_API int uttt_move_row(uttt_move move);

/**
 * Get the column of a move in the whole picture.
 *
 * Column 0 is on the left.
 *
 * @return The column, 0-8, or an error.
 * @error UTTT_ERROR_OFF_BOARD `move` is not 0-80.
 * @see uttt_move_row uttt_move_from_row_column
 */
UTTT_API int uttt_move_column(uttt_move move);

/**
 * Get the name of a move.
 *
 * The name is the board, then the cell: "C/NW" is the top left cell of the centre board.
 *
 * @return A static string, or NULL if `move` is not 0-80.
 * @see uttt_move_read uttt_place_name
 */
UTTT_API const char *uttt_move_name(uttt_move move);

/**
 * Get the short name of a board or a cell.
 *
 * The nine places are NW, N, NE, W, C, E, SW, S and SE.
 *
 * @return A static string, or NULL if `place` is not 0-8.
 * @see uttt_place_words uttt_move_name
 */
UTTT_API const char *uttt_place_name(int place);

/**
 * Get the name of a board or a cell in words.
 *
 * These are short English names that never change, such as "top left", "top" and "centre".
 * Sentences use the messages "board.nw" and "cell.nw", which say "top middle" for "top".
 *
 * @return A static string, or NULL if `place` is not 0-8.
 * @see uttt_place_name
 */
UTTT_API const char *uttt_place_words(int place);

#ifdef __cplusplus
}
#endif

#endif
