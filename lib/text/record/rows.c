#include "text/record/rows.h"

enum { ROW_LENGTH = 9, BARS_IN_A_BOXED_ROW = 4 };

enum symbol {
    SYMBOL_X = SIDE_X,
    SYMBOL_O = SIDE_O,
    SYMBOL_EMPTY,
    SYMBOL_BAR,
    SYMBOL_RULE,
    SYMBOL_SPACE,
    SYMBOL_OTHER
};

static inline enum symbol classify(int32_t character)
{
    switch (ascii_lower(character)) {
    case 'x':
        return SYMBOL_X;
    case 'o':
    case '0':
        return SYMBOL_O;
    case '.':
    case '_':
    case '-':
    case '*':
    case 0xb7:
    case 0x2022:
    case ELLIPSIS:
        return SYMBOL_EMPTY;
    case '|':
    case 0x2502:
    case 0x2503:
        return SYMBOL_BAR;
    case '+':
        return SYMBOL_RULE;
    case ' ':
    case '(': /* the printed board puts the last move in brackets */
    case ')':
        return SYMBOL_SPACE;
    default:
        return character >= 0x2500 && character <= 0x257f ? SYMBOL_RULE : SYMBOL_OTHER;
    }
}

static int squares_in(int32_t character)
{
    return character == ELLIPSIS ? 3 : 1;
}

/* Skips a line such as "---+---+---". Dashes alone are a row of empty squares. */
static bool skip_ruled_line(struct source *source)
{
    struct spot start = source->spot;
    bool is_ruled = false;

    for (; source->plain == '-' || source->plain == ' ' || classify(source->plain) == SYMBOL_RULE;
         source_advance(source))
        is_ruled |= classify(source->plain) == SYMBOL_RULE;
    if (is_ruled && source_at_line_end(source))
        return true;
    uttt__source_step_back(source, start);
    return false;
}

static void skip_to_row(struct source *source)
{
    do
        uttt__skip_gap(source);
    while (skip_ruled_line(source));
}

bool uttt__rows_detect(struct source *source)
{
    int squares = 0;
    int others = 0;
    int32_t last = 0;

    if (skip_ruled_line(source))
        return true;
    /* A row with a slip in it should still be refused as a row. */
    for (; !source_at_line_end(source) && source->plain != '/' && squares + others < ROW_LENGTH;
         source_advance(source)) {
        if (classify(source->plain) <= SYMBOL_EMPTY)
            squares += squares_in(source->plain);
        others += classify(source->plain) == SYMBOL_OTHER;
        last = source->plain;
    }

    bool ends_in_board =
        source->plain == '/' && is_ascii_letter(last) && strchr("nsewc", ascii_lower(last));
    return squares >= 5 && others <= 2 && !ends_in_board;
}

static int refuse_symbol(struct parser *parser, int row, int count)
{
    struct word word = {.spot = parser->source.spot};

    word_append(&word, parser->source.plain);
    source_advance(&parser->source);
    return REFUSE_SYNTAX(parser, word.spot, MESSAGE_READING_ROW_STRAY_CHARACTER,
                         with_count("row", row + 1), WITH_WORD(&word), with_count("count", count));
}

static bool is_one_word(struct source *source)
{
    int squares = 0;

    for (; classify(source->plain) <= SYMBOL_EMPTY; source_advance(source))
        squares += squares_in(source->plain);
    return squares == UTTT_SQUARES;
}

static void read_one_word(struct source *source, struct setup *setup)
{
    for (uttt_move square = 0; square < UTTT_SQUARES; source_advance(source)) {
        if (classify(source->plain) < SYMBOL_EMPTY)
            setup_mark(setup, (int)classify(source->plain), move_board(square), move_cell(square));
        square += squares_in(source->plain);
    }
}

static int read_row(struct parser *parser, struct setup *setup, int row)
{
    struct source *source = &parser->source;
    struct spot start = source->spot;
    bool is_boxed = classify(source->plain) == SYMBOL_BAR;
    bool is_spaced = false;
    int bars = 0;
    int count = 0;

    for (; !source_at_line_end(source) && source->plain != '/'; source_advance(source)) {
        enum symbol symbol = classify(source->plain);
        if (symbol == SYMBOL_BAR && is_boxed && ++bars >= BARS_IN_A_BOXED_ROW &&
            count >= ROW_LENGTH) {
            source_skip_line(source); /* the rest is a legend */
            break;
        }
        /* The player to move must not pass for a square that the last row lacks. */
        if (row == ROW_LENGTH - 1 && count >= ROW_LENGTH - !is_spaced && source->plain == ' ' &&
            !is_boxed)
            break;
        is_spaced |= source->plain == ' ';
        if (symbol == SYMBOL_RULE || symbol == SYMBOL_OTHER)
            return count < ROW_LENGTH
                       ? refuse_symbol(parser, row, count)
                       : REFUSE_SYNTAX(parser, source->spot, MESSAGE_READING_ROW_GOES_ON,
                                       with_count("row", row + 1));
        if (symbol < SYMBOL_EMPTY && count < ROW_LENGTH)
            setup_mark(setup, (int)symbol, move_board(ROW_LENGTH * row + count),
                       move_cell(ROW_LENGTH * row + count));
        if (symbol <= SYMBOL_EMPTY)
            count += squares_in(source->plain);
    }
    if (count != ROW_LENGTH)
        return REFUSE_SYNTAX(parser, start, MESSAGE_READING_ROW_LENGTH, with_count("row", row + 1),
                             with_count("count", count));
    source_accept(source, '/');
    return UTTT_OK;
}

int uttt__rows_read(struct parser *parser, struct setup *setup)
{
    if (uttt__source_glance(&parser->source, is_one_word)) {
        read_one_word(&parser->source, setup);
        return UTTT_OK;
    }
    for (int row = 0; row < ROW_LENGTH; row++) {
        struct spot after_last = parser->source.spot;
        skip_to_row(&parser->source);
        if (parser->source.plain == END_OF_TEXT)
            return REFUSE_SYNTAX(parser, after_last, MESSAGE_READING_ROW_COUNT,
                                 with_count("count", row));

        int error = read_row(parser, setup, row);
        if (error)
            return error;
    }

    struct spot end = parser->source.spot;
    for (uttt__skip_gap(&parser->source); skip_ruled_line(&parser->source);
         uttt__skip_gap(&parser->source))
        end = parser->source.spot;
    uttt__source_rewind(&parser->source, end);
    return UTTT_OK;
}

/* Whether the line holds more than a row: other rows after slashes, or the target. */
static bool ends_position(struct source *source)
{
    int slashes = 0;
    int letters = 0;

    if (classify(source->plain) == SYMBOL_BAR)
        return false; /* its legend has letters too */
    for (int column = 0; !source_at_line_end(source); source_advance(source), column++) {
        slashes += source->plain == '/';
        letters += column > ROW_LENGTH && classify(source->plain) == SYMBOL_OTHER &&
                   uttt__is_letter(source->plain);
    }
    return slashes > 1 || letters > 0 || source->spot.column > UTTT_SQUARES;
}

void uttt__rows_skip(struct parser *parser)
{
    struct source *source = &parser->source;

    for (int rows = 0;; rows++) {
        skip_to_row(source);

        bool is_row = uttt__source_glance(source, uttt__rows_detect);
        bool is_last = !is_row || uttt__source_glance(source, ends_position);
        if ((!is_row && uttt__statement_ahead(source).subject) ||
            (rows == ROW_LENGTH &&
             (is_row || source->plain == '[' || uttt__source_glance(source, uttt__names_a_game))))
            return;
        source_skip_line(source);
        if ((is_last && (is_row || rows > 0)) || source->plain == END_OF_TEXT)
            return;
    }
}
