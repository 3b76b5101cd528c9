/* Pictures of a game: as text, as SVG, and as pages to print. */
#ifndef UTTT_DRAW_H
#define UTTT_DRAW_H

#include <uttt/coach.h>
#include <uttt/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * What a picture shows.
 *
 * Combine the flags with `|`. The first is for uttt_draw_text(), and the rest are for
 * uttt_draw_svg().
 *
 * @see uttt_draw_text uttt_svg_options
 */
typedef enum uttt_draw_flag {
    UTTT_DRAW_UNICODE = 1,       /* box-drawing characters instead of plain ASCII */
    UTTT_DRAW_LABELS = 2,        /* the names of the boards, and of the cells that may be played */
    UTTT_DRAW_NUMBERS = 4,       /* each move's number, counting both players' moves from 1 */
    UTTT_DRAW_ARROW = 8,         /* an arrow from the last move to the target board */
    UTTT_DRAW_CAPTION = 16,      /* names, status and the last comment, below the board */
    UTTT_DRAW_NO_PLAYABLE = 32,  /* do not give away where the next move may be */
    UTTT_DRAW_NO_LAST_MOVE = 64, /* draw the last move like any other */
    UTTT_DRAW_HEAT_VALUES = 128  /* write each value of the heat map in its square; since 1.1 */
} uttt_draw_flag;

/**
 * The colours of a picture.
 *
 * In every theme, whatever a colour says is also said by a shape.
 *
 * @see uttt_svg_options
 */
typedef enum uttt_draw_theme {
    UTTT_DRAW_THEME_INVALID = -1,
    UTTT_DRAW_THEME_LIGHT = 0,
    UTTT_DRAW_THEME_DARK = 1,
    UTTT_DRAW_THEME_PHOTOCOPY = 2 /* black and greys on white, with little ink */
} uttt_draw_theme;

/**
 * How to draw a board as SVG.
 *
 * Set `size` to the size of the struct. Zero is the default of every other member.
 *
 * A heat map shows each value as a tile that grows with its distance from zero, scaled to the
 * largest: a square for a positive value and a diamond for a negative one. A value that is not
 * finite, such as NaN, is left out.
 *
 * @see uttt_draw_svg uttt_draw_flag uttt_draw_theme
 */
typedef struct uttt_svg_options {
    size_t size;
    uttt_draw_theme theme;
    unsigned flags;          /* of uttt_draw_flag */
    int width;               /* in pixels, up to 100000; 0 gives 450 */
    int starred_boards;      /* boards to point out with a star: bit n stands for board n */
    const uttt_move *stars;  /* squares to point out with a star, such as a hint or an answer */
    size_t star_count;       /* how many there are, up to 81 */
    const double *heat;      /* a value for each of the 81 squares, or NULL */
    const char *description; /* UTF-8 text for screen readers, in place of the library's */
} uttt_svg_options;

/**
 * What the graph of a review shows.
 *
 * Set `size` to the size of the struct. The scores and grades are those of the verdicts, and zero
 * is the default of every other member. Moves are numbered from 1, counting both players'.
 *
 * @see uttt_draw_graph uttt_verdict
 * @since 1.1
 */
typedef struct uttt_graph_options {
    size_t size;
    const double *x_scores; /* before the first move, and then after each: 0 to 1 */
    size_t x_score_count;   /* one more than the game has moves */
    const int *grades;      /* the uttt_grade of each move, or NULL for no dots */
    size_t grade_count;     /* as many as the game has moves */
    uttt_draw_theme theme;
    int turning_point; /* a move to mark as that */
    int cursor;        /* a move to mark as the one being looked at */
    int compact;       /* nonzero to leave out the axis, and fill the height that the page gives */
} uttt_graph_options;

/**
 * Something to print.
 *
 * Puzzles are followed by their answers, which start on a page of their own. A game takes more
 * pages if its comments need them, and a tournament or a class if it has over 30 lines. The lessons
 * take three pages, and the other sheets one. Those after `UTTT_SHEET_GAME` came with release 1.1.
 *
 * @see uttt_page_options uttt_draw_page
 */
typedef enum uttt_sheet {
    UTTT_SHEET_INVALID = -1,
    UTTT_SHEET_BOARDS = 0,     /* blank boards, with room for the players' names */
    UTTT_SHEET_RULES = 1,      /* the rules, illustrated */
    UTTT_SHEET_PUZZLES = 2,    /* a worksheet and its answer key */
    UTTT_SHEET_GAME = 3,       /* a game with numbered moves */
    UTTT_SHEET_SCORESHEET = 4, /* a labelled board, with room to write the moves */
    UTTT_SHEET_LESSONS = 5,    /* plans for three lessons of 45 minutes */
    UTTT_SHEET_CERTIFICATE = 6,
    UTTT_SHEET_PAIRINGS = 7, /* who plays whom in a round of a tournament */
    UTTT_SHEET_STANDINGS = 8,
    UTTT_SHEET_CLASS_REPORT = 9,  /* since 1.2: a line for each player of a report */
    UTTT_SHEET_PLAYER_REPORT = 10 /* since 1.2: one player's progress, and errors to try again */
} uttt_sheet;

/**
 * What a certificate is for.
 *
 * Each has its own words and its own emblem.
 *
 * @see uttt_page_options
 * @since 1.1
 */
typedef enum uttt_award {
    UTTT_AWARD_INVALID = -1,
    UTTT_AWARD_TAKING_PART = 0,
    UTTT_AWARD_WINNER = 1,
    UTTT_AWARD_SPORTSMANSHIP = 2,
    UTTT_AWARD_EFFORT = 3
} uttt_award;

/**
 * A size of paper.
 *
 * Pages are upright, and leave a margin of at least 10 mm.
 *
 * @see uttt_page_options
 */
typedef enum uttt_paper {
    UTTT_PAPER_INVALID = -1,
    UTTT_PAPER_A4 = 0,
    UTTT_PAPER_LETTER = 1
} uttt_paper;

/**
 * What to print, and how.
 *
 * Set `size` to the size of the struct. Zero is the default of every other member. A sheet ignores
 * the members that are not for it, and a game is printed under its own rules. The members after
 * `seed` came with release 1.1.
 *
 * A worksheet goes through its kinds of puzzle in order, sharing the puzzles among them. The same
 * options give the same puzzles on every machine and in every release.
 *
 * @see uttt_draw_page uttt_sheet uttt_paper uttt_draw_theme uttt_puzzle_kind
 */
typedef struct uttt_page_options {
    size_t size;
    const char *title;     /* UTF-8; NULL gives the sheet's own */
    const uttt_game *game; /* for UTTT_SHEET_GAME */
    uttt_sheet sheet;
    uttt_paper paper;
    uttt_draw_theme theme;
    uttt_rules rules;
    int per_page;                  /* 1, 2, 4 or 6; 0 gives one blank board, or six puzzles */
    int puzzle_count;              /* up to 600; 0 fills one page */
    int puzzle_kinds;              /* a set in which bit n stands for kind n; 0 gives kinds 0-6 */
    uttt_difficulty difficulty;    /* of the puzzles */
    uint64_t seed;                 /* of the puzzles */
    const uttt_language *language; /* NULL for English, or a game's own */
    uttt_award award;
    int round;                      /* of the pairings, from 0 */
    int no_key;                     /* nonzero to leave a worksheet's answers out */
    const char *name;               /* on a certificate, in UTF-8; NULL leaves a line for it */
    const struct uttt_swiss *swiss; /* for pairings and standings */
    const uttt_puzzle *const *own_puzzles; /* your own, in place of the library's */
    size_t own_puzzle_count;               /* how many there are, up to 600 */
    const struct uttt_report *report;      /* since 1.2: for the two reports */
    size_t player;                         /* since 1.2: whose, by their number in it */
} uttt_page_options;

/**
 * Draw the board as text.
 *
 * The picture is 14 lines, each with its line end: under 60 columns in English, and under 80 in the
 * other built-in languages. Legal moves are starred, and the last move is in parentheses. Beside
 * the board are the names of the nine places and a small picture of the large board; below it are
 * the player to move, the target and the rules, in the game's language or the built-in one that it
 * starts from.
 * uttt_game_read() reads the picture back as a position.
 *
 * `flags` is 0 for ASCII or `UTTT_DRAW_UNICODE` for UTF-8. Text is written as by snprintf(3).
 *
 * @return The length of the whole picture, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` is NULL, `flags` holds another flag, or `buffer` is NULL and
 * `size` is not 0.
 * @see uttt_draw_svg uttt_game_status
 */
UTTT_API int uttt_draw_text(const uttt_game *game, unsigned flags, char *buffer, size_t size);

/**
 * Draw the board as SVG.
 *
 * A won board lies under a large X or O, and a tied one under a large C. Playable boards are
 * framed, the last move stands on a solid tile, and a winning line is struck through. The picture
 * describes itself to screen readers. It has no ids, classes, styles or scripts, so any number may
 * stand in one HTML page, and names and comments in it stay text.
 *
 * The geometry is fixed, so that buttons can be laid over the picture. The viewBox is 450 by 450,
 * and each small board has a tile of 150 by 150. The square in row r and column c is 40 by 40, with
 * its corner at `x = 15 + 40 * c + 30 * (c / 3)` and y likewise from r. `UTTT_DRAW_CAPTION` adds
 * height below; nothing else changes the geometry.
 *
 * `options` may be NULL for the defaults. Text is written as by snprintf(3), in UTF-8.
 *
 * @return The length of the whole picture, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` is NULL, an option is out of range, or `buffer` is NULL and
 * `size` is not 0.
 * @error UTTT_ERROR_OFF_BOARD A star is not 0-80.
 * @error UTTT_ERROR_ENCODING The description is not UTF-8.
 * @error UTTT_ERROR_MEMORY Memory is short for a very long caption, which English never has.
 * @see uttt_svg_options uttt_draw_text
 */
UTTT_API int uttt_draw_svg(const uttt_game *game, const uttt_svg_options *options, char *buffer,
                           size_t size);

/**
 * Find the square at a point of the SVG board.
 *
 * `x` and `y` are in the units of the viewBox, from 0 to 450: multiply a pixel's position by 450
 * and divide by the picture's width. A square includes its top and left edges.
 *
 * @return The square, or an error.
 * @error UTTT_ERROR_OFF_BOARD The point is between two boards, or outside them all.
 * @see uttt_draw_svg uttt_game_square_label
 * @since 1.1
 */
UTTT_API uttt_move uttt_square_at(double x, double y);

/**
 * Draw the graph of who was ahead, as SVG.
 *
 * It shows X's expected score after each of the game's moves, with a dot on each error. It is meant
 * to stand in a page: it takes the whole width, its lettering does not stretch, and its text and
 * lines take the page's colour. It has no ids, classes, styles or scripts, and is in the game's
 * language. Text is written as by snprintf(3), in UTF-8.
 *
 * @return The length of the whole picture, or an error.
 * @error UTTT_ERROR_ARGUMENT `game` or `options` is NULL, an option is out of range, the counts do
 * not fit the game's moves, or `buffer` is NULL and `size` is not 0.
 * @error UTTT_ERROR_NO_MOVES The game has no moves.
 * @see uttt_graph_options uttt_coach_review
 * @since 1.1
 */
UTTT_API int uttt_draw_graph(const uttt_game *game, const uttt_graph_options *options, char *buffer,
                             size_t size);

/**
 * Get a colour of a theme.
 *
 * These let an app's own controls match the pictures. uttt_palette_colour_name() lists the names,
 * such as "paper", "ink", "x" and "o".
 *
 * @return A static string such as "#1859bd", or NULL if `theme` or `name` is unknown.
 * @see uttt_palette_colour_name uttt_draw_theme
 * @since 1.1
 */
UTTT_API const char *uttt_palette_colour(uttt_draw_theme theme, const char *name);

/**
 * List the names of the colours.
 *
 * They are numbered from 0 without gaps: count up until NULL to list them. A name says what the
 * colour is used for, and never changes.
 *
 * @return A static string, or NULL if `index` is out of range.
 * @see uttt_palette_colour
 * @since 1.1
 */
UTTT_API const char *uttt_palette_colour_name(int index);

/**
 * Draw one page of something to print.
 *
 * The page is an SVG document with the paper's size in millimetres, to be printed without margins.
 * Pages are numbered from 0: count up until `UTTT_ERROR_NOT_FOUND` to get them all. A title or a
 * name that is too long for its place shrinks, and then is cut short with an ellipsis. The
 * library's own words shrink until they fit.
 *
 * Text is written as by snprintf(3), in UTF-8.
 *
 * @return The length of the whole page, or an error.
 * @error UTTT_ERROR_ARGUMENT `options` is NULL, an option is out of range, a sheet lacks its
 * game or tournament, `page` is negative, or `buffer` is NULL and `size` is not 0.
 * @error UTTT_ERROR_NOT_FOUND `page` is past the last page.
 * @error UTTT_ERROR_ENCODING The title or the name is not UTF-8.
 * @error UTTT_ERROR_MEMORY Memory is short for a very long sentence, which English never has.
 * @see uttt_page_options uttt_sheet uttt_draw_svg
 */
UTTT_API int uttt_draw_page(const uttt_page_options *options, int page, char *buffer, size_t size);

#ifdef __cplusplus
}
#endif

#endif
