/* Reading and writing games. */
#ifndef UTTT_TEXT_H
#define UTTT_TEXT_H

#include <uttt/match.h>
#include <uttt/tree.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The most bytes that one record may take, as UTF-8. */
#define UTTT_RECORD_LIMIT 1048576

/* The same for the record of a tree. */
#define UTTT_TREE_RECORD_LIMIT 33554432

/* The most variations that may be open at once in a record. */
#define UTTT_TREE_DEPTH_LIMIT 1000

/**
 * A way to write a game as text.
 *
 * The first three after `UTTT_FORMAT_AUTO` are the library's own, and stay readable for ever. The
 * rest are other programs'.
 *
 * @see uttt_game_read uttt_game_write uttt_format_name uttt-formats(7)
 */
typedef enum uttt_format {
    UTTT_FORMAT_INVALID = -1,
    UTTT_FORMAT_AUTO = 0,        /* for reading: any below but the lists from OPENSPIEL on */
    UTTT_FORMAT_RECORD = 1,      /* the whole game, with tags and comments */
    UTTT_FORMAT_POSITION = 2,    /* the board as it stands, on one line */
    UTTT_FORMAT_CODE = 3,        /* rules, start and moves in one URL-safe word */
    UTTT_FORMAT_UTTTAI = 4,      /* uttt.ai's 93 digits, or its links */
    UTTT_FORMAT_ULTIMATTT = 5,   /* ultimattt's positions */
    UTTT_FORMAT_OPENSPIEL = 6,   /* OpenSpiel's histories */
    UTTT_FORMAT_CODINGAME = 7,   /* a row and a column for each move */
    UTTT_FORMAT_SQUARES = 8,     /* since 1.1: 9 * row + column for each move */
    UTTT_FORMAT_BOARD_CELLS = 9, /* since 1.1: 9 * board + cell, or [board, cell] */
    UTTT_FORMAT_A1 = 10          /* since 1.1: a file a-i and a rank 1-9, as in chess */
} uttt_format;

/**
 * Where and why a text was refused, or a warning about one that was read.
 *
 * Set `size` before passing one: `uttt_diagnostic why = {.size = sizeof why};`. Lines, columns and
 * records count from 1, and a column counts characters. Members that do not apply are 0. The
 * message is safe to print on a terminal, and is in the language of the game that is read into.
 * English always fits in `message`; a longer text is cut there between two characters, so show
 * `full_message`. To tell causes apart, compare `cause`, such as "reading.not-a-move". It is an id
 * as in uttt_message_id(), and keeps its meaning in later releases.
 *
 * A call that succeeds leaves `cause` NULL unless it has a warning, which fills the same members
 * with an `error` of 0. The one warning so far is "reading.cut-short", for a saved record that does
 * not end in its result.
 *
 * After an illegal move, `code_so_far` holds the game up to that move, to read with
 * `UTTT_FORMAT_CODE`. Otherwise it is empty. If `error` is one of uttt_game_check(), `move` is the
 * move.
 *
 * @see uttt_game_read uttt_reader_next uttt_game_set_language
 */
typedef struct uttt_diagnostic {
    size_t size;
    long record; /* which game of the text */
    long line;
    long column;
    int error;               /* what the call returned */
    int move_number;         /* of an illegal move, counting both players' moves */
    char message[320];       /* the cause, in UTF-8, as far as it fits */
    const char *cause;       /* since 1.1: the static id of the first sentence */
    char code_so_far[168];   /* since 1.1 */
    char full_message[2048]; /* since 1.1: the message with room for any language */
    int64_t move;            /* since 1.2 */
} uttt_diagnostic;

/**
 * A text that is read one game at a time.
 *
 * A reader takes the same memory whatever the length of its text.
 *
 * @see uttt_reader_open uttt_reader_new uttt_reader_next
 */
typedef struct uttt_reader uttt_reader;

/**
 * Supply the bytes of a text.
 *
 * Store up to `size` bytes in `buffer`, and return how many: 0 at the end of the text, and a
 * negative number after a failure.
 *
 * @see uttt_reader_new
 */
typedef int (*uttt_read_fn)(void *context, char *buffer, int size);

/**
 * Get the name of a format.
 *
 * Formats are numbered from 0 without gaps.
 *
 * @return A static string such as "record", or NULL if `format` is out of range.
 * @see uttt_format_from_name uttt-formats(7)
 */
UTTT_API const char *uttt_format_name(uttt_format format);

/**
 * Find a format by its name.
 *
 * Letter case does not matter.
 *
 * @return The format, or `UTTT_FORMAT_INVALID` if `name` is NULL or unknown.
 * @see uttt_format_name
 */
UTTT_API uttt_format uttt_format_from_name(const char *name);

/**
 * Read a move as a person types it.
 *
 * `text` is `length` bytes of UTF-8 such as "C/NW", "c/nw", "5-1" or "centre/top left", perhaps
 * with space around it or its slash. `diagnostic` may be NULL.
 *
 * @return The move, or an error.
 * @error UTTT_ERROR_ARGUMENT `text` is NULL, or `diagnostic` has no size.
 * @error UTTT_ERROR_SYNTAX The text is not a move.
 * @see uttt_move_name uttt_game_play uttt-formats(7)
 */
UTTT_API uttt_move uttt_move_read(const char *text, size_t length, uttt_diagnostic *diagnostic);

/**
 * Read a typed move, and refuse it in a game's language.
 *
 * This is uttt_move_read() with the language of `game`. The move is neither checked nor played.
 *
 * @return The move, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` or `text` is NULL, or `diagnostic` has no size.
 * @error UTTT_ERROR_SYNTAX The text is not a move.
 * @see uttt_move_read uttt_game_set_language uttt_game_play
 * @since 1.1
 */
UTTT_API uttt_move uttt_game_read_move(const uttt_game *game, const char *text, size_t length,
                                       uttt_diagnostic *diagnostic);

/**
 * Write a game as text.
 *
 * The text is UTF-8, and is written as by snprintf(3): at most `size` bytes, the closing NUL
 * included, and `buffer` may be NULL if `size` is 0. A record ends with a line end, and records
 * can be joined to make a file of many. The other formats have no line end of their own.
 *
 * @return The length of the whole text, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` is NULL, `buffer` is NULL and `size` is not 0, or `format` is
 * `UTTT_FORMAT_AUTO` or out of range.
 * @error UTTT_ERROR_FORMAT The format cannot hold this game: a set-up position is no list of
 * moves, for example.
 * @error UTTT_ERROR_TOO_LARGE The record would be too long to read again.
 * @see uttt_game_read uttt_game_save uttt-formats(7)
 */
UTTT_API int uttt_game_write(const uttt_game *game, uttt_format format, char *buffer, size_t size);

/**
 * Write all that a page needs to draw a game, as one JSON object.
 *
 * Its members "version", "rules", "first", "start", "moves", "declared_result", "tags" and
 * "comments" are the game, which Python and JavaScript can restore from them. The others follow
 * from those, and are named after the calls that give them, as "legal_moves" and "status" are. The
 * text is written as by uttt_game_write().
 *
 * @return The length of the whole text, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` is NULL, or `buffer` is NULL and `size` is not 0.
 * @see uttt_game_write
 * @since 1.2
 */
UTTT_API int uttt_game_json(const uttt_game *game, char *buffer, size_t size);

/**
 * Read a game from text.
 *
 * The `length` bytes of `text` must hold one game, which replaces all that `game` held. They may
 * be UTF-8, or UTF-16 with a byte order mark. A text that names no rules gets those
 * that `game` has. After a refusal `game` is unchanged, and `diagnostic`, unless it is NULL, gives
 * the line, the column and the cause. After a success it may hold a warning. Marks such as "!" are
 * passed over, and a record with variations is refused: read it with uttt_tree_read().
 *
 * @return `UTTT_OK`, or an error. An illegal move gives its own error, as from uttt_game_check().
 * @error UTTT_ERROR_ARGUMENT `game` or `text` is NULL, `format` is out of range, or `diagnostic`
 * has no size.
 * @error UTTT_ERROR_SYNTAX The text is malformed or ambiguous, or does not hold exactly one game.
 * @error UTTT_ERROR_ENCODING The bytes are not text in either encoding.
 * @error UTTT_ERROR_VERSION The text is in a later version of its format.
 * @error UTTT_ERROR_POSITION The position contradicts itself.
 * @error UTTT_ERROR_RESULT The result contradicts the board.
 * @error UTTT_ERROR_CHECKSUM A code is mistyped or cut short.
 * @error UTTT_ERROR_TOO_LARGE The record is over `UTTT_RECORD_LIMIT` bytes.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @see uttt_game_write uttt_game_load uttt_reader_next uttt-formats(7)
 */
UTTT_API int uttt_game_read(uttt_game *game, uttt_format format, const char *text, size_t length,
                            uttt_diagnostic *diagnostic);

/**
 * Save a game to a file.
 *
 * The text goes to a new file in the same folder, which then takes the old one's place and
 * permissions, so a full disk or a kill leaves the old file whole. A symbolic link is followed.
 * A device or a pipe is simply written to. On Windows, a path is in UTF-8.
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` or `path` is NULL, or `format` is `UTTT_FORMAT_AUTO` or out of
 * range.
 * @error UTTT_ERROR_FORMAT The format cannot hold this game.
 * @error UTTT_ERROR_TOO_LARGE The record would be too long to read again.
 * @error UTTT_ERROR_IO The file could not be written; `errno` says why.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @see uttt_game_load uttt_game_write
 */
UTTT_API int uttt_game_save(const uttt_game *game, uttt_format format, const char *path);

/**
 * Load a game from a file.
 *
 * This is uttt_game_read() on the contents of the file.
 *
 * @return `UTTT_OK`; an error of uttt_game_read(); or one of those below.
 * @error UTTT_ERROR_ARGUMENT `path` is NULL.
 * @error UTTT_ERROR_IO The file could not be read; `errno` says why.
 * @see uttt_game_save uttt_reader_open
 */
UTTT_API int uttt_game_load(uttt_game *game, uttt_format format, const char *path,
                            uttt_diagnostic *diagnostic);

/**
 * Write a tree as a record.
 *
 * A tree that the record of a game can hold is written as one, with the format "uttt 1". Any other
 * has the format "uttt 2", with marks after their moves and variations in parentheses. Text is
 * written as by snprintf(3).
 *
 * @return The length of the whole text, or an error.
 * @error UTTT_ERROR_ARGUMENT `tree` is NULL, or `buffer` is NULL and `size` is not 0.
 * @error UTTT_ERROR_FORMAT The counts of marks at the start do not fit the player to move.
 * @error UTTT_ERROR_TOO_LARGE The record would be over `UTTT_TREE_RECORD_LIMIT` bytes.
 * @see uttt_tree_read uttt_tree_save uttt_tree_bookmark uttt-formats(7)
 * @since 1.1
 */
UTTT_API int uttt_tree_write(const uttt_tree *tree, char *buffer, size_t size);

/**
 * Read a tree from text.
 *
 * This is uttt_game_read() for a tree, and keeps the marks and variations of a record. The end of
 * the main line becomes the current node.
 *
 * @return `UTTT_OK`; an error of uttt_game_read(); or the one below.
 * @error UTTT_ERROR_TOO_LARGE The record is over `UTTT_TREE_RECORD_LIMIT` bytes, has more than
 * `UTTT_TREE_NODE_LIMIT` nodes, or nests more than `UTTT_TREE_DEPTH_LIMIT` variations.
 * @see uttt_tree_write uttt_tree_load uttt_reader_next_tree uttt-formats(7)
 * @since 1.1
 */
UTTT_API int uttt_tree_read(uttt_tree *tree, uttt_format format, const char *text, size_t length,
                            uttt_diagnostic *diagnostic);

/**
 * Save a tree to a file.
 *
 * The file is replaced whole or not at all, as by uttt_game_save().
 *
 * @return `UTTT_OK`, or an error.
 * @error UTTT_ERROR_ARGUMENT `tree` or `path` is NULL.
 * @error UTTT_ERROR_FORMAT The counts of marks at the start do not fit the player to move.
 * @error UTTT_ERROR_TOO_LARGE The record would be too long to read again.
 * @error UTTT_ERROR_IO The file could not be written; `errno` says why.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @see uttt_tree_load uttt_tree_write
 * @since 1.1
 */
UTTT_API int uttt_tree_save(const uttt_tree *tree, const char *path);

/**
 * Load a tree from a file.
 *
 * This is uttt_tree_read() on the contents of the file.
 *
 * @return `UTTT_OK`; an error of uttt_tree_read(); or one of those below.
 * @error UTTT_ERROR_ARGUMENT `path` is NULL.
 * @error UTTT_ERROR_IO The file could not be read; `errno` says why.
 * @see uttt_tree_save uttt_reader_next_tree
 * @since 1.1
 */
UTTT_API int uttt_tree_load(uttt_tree *tree, uttt_format format, const char *path,
                            uttt_diagnostic *diagnostic);

/**
 * Start reading the games of a file.
 *
 * Games that name no rules get `rules`.
 *
 * @return A reader to release with uttt_reader_free(), or NULL, with the cause in `errno`.
 * @see uttt_reader_next uttt_reader_new uttt_game_load
 */
UTTT_API uttt_reader *uttt_reader_open(uttt_format format, uttt_rules rules, const char *path);

/**
 * Start reading games from any source of bytes.
 *
 * The reader calls `read` with `context` whenever it needs more. Games that name no rules get
 * `rules`.
 *
 * @return A reader to release with uttt_reader_free(), or NULL if `format` or `rules` is out of
 * range, `read` is NULL, or memory is short.
 * @see uttt_reader_next uttt_reader_open
 */
UTTT_API uttt_reader *uttt_reader_new(uttt_format format, uttt_rules rules, uttt_read_fn read,
                                      void *context);

/**
 * Read the next game.
 *
 * The game replaces all that `game` held. After a refusal `game` is unchanged, `diagnostic`, unless
 * it is NULL, says which record was bad and why, and the next call goes on with the record after
 * it. `UTTT_ERROR_IO` and `UTTT_ERROR_MEMORY` end the text.
 *
 * @return 1 if a game was read; 0 at the end of the text; an error of uttt_game_read(); or one of
 * those below.
 * @error UTTT_ERROR_ARGUMENT `reader` is NULL.
 * @error UTTT_ERROR_IO The source failed.
 * @see uttt_reader_open uttt_reader_new uttt_reader_free
 */
UTTT_API int uttt_reader_next(uttt_reader *reader, uttt_game *game, uttt_diagnostic *diagnostic);

/**
 * Read the next game as a tree.
 *
 * This is uttt_reader_next() for a tree, and keeps the marks and variations of a record. The two
 * calls may be mixed.
 *
 * @return 1 if a tree was read; 0 at the end of the text; or an error of uttt_reader_next() or
 * uttt_tree_read().
 * @see uttt_reader_next uttt_tree_read
 * @since 1.1
 */
UTTT_API int uttt_reader_next_tree(uttt_reader *reader, uttt_tree *tree,
                                   uttt_diagnostic *diagnostic);

/**
 * Find where the last game began.
 *
 * This is the line, from 1, on which the game starts that was last read or refused, below any
 * heading. A program that appends to a file can cut a torn record off there.
 *
 * @return The line; 0 before the first game; or an error.
 * @error UTTT_ERROR_ARGUMENT `reader` is NULL.
 * @see uttt_reader_next
 * @since 1.1
 */
UTTT_API long uttt_reader_line(const uttt_reader *reader);

/**
 * Release a reader.
 *
 * A file that uttt_reader_open() opened is closed. NULL is allowed, and does nothing.
 *
 * @see uttt_reader_open uttt_reader_new
 */
UTTT_API void uttt_reader_free(uttt_reader *reader);

/**
 * Make a user's text safe to print on a terminal.
 *
 * Tags and comments come from files, and may hold anything. This copies `text` with line ends,
 * control characters and direction overrides spelt out, as in `\n` and `\u001b`, and with bytes
 * that are not UTF-8 as in `\xff`. Text is written as by snprintf(3).
 *
 * @return The length of the whole text, or an error.
 * @error UTTT_ERROR_ARGUMENT `text` is NULL, or `buffer` is NULL and `size` is not 0.
 * @see uttt_game_tag uttt_game_comment
 */
UTTT_API int uttt_escape_controls(const char *text, char *buffer, size_t size);

/**
 * Write a match as a record.
 *
 * It is the record of uttt_match_game(), with more tags for the clocks, a pause and an offer. Any
 * reader takes it as a plain game. The text is written as by uttt_game_write().
 *
 * @return The length of the whole text, or an error.
 * @error UTTT_ERROR_ARGUMENT `match` is NULL, or `buffer` is NULL and `size` is not 0.
 * @error UTTT_ERROR_FORMAT No record can hold the game's start.
 * @error UTTT_ERROR_TOO_LARGE The record would be too long to read again.
 * @error UTTT_ERROR_MEMORY Memory is short.
 * @see uttt_match_read uttt-formats(7)
 * @since 1.2
 */
UTTT_API int uttt_match_write(const uttt_match *match, char *buffer, size_t size);

/**
 * Read a match from a record.
 *
 * It replaces all that `match` held but its language, and goes on exactly where it was saved. A
 * game with no tag TimeControl is a match without clocks. The rest is as for uttt_game_read().
 *
 * @return `UTTT_OK`, or an error.
 * @errors uttt_game_read
 * @see uttt_match_write uttt-formats(7)
 * @since 1.2
 */
UTTT_API int uttt_match_read(uttt_match *match, const char *text, size_t length,
                             uttt_diagnostic *diagnostic);

#ifdef __cplusplus
}
#endif

#endif
