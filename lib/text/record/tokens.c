/* The words of a record: moves in each notation, and the numbers, players and marks around them. */
#include "text/record/tokens.h"

enum { LARGE_NUMBER = 1000000, LONGEST_PAIR = 40, WIDE_FULL_STOP = 0x3002 };

/* PGN's symbols for who is ahead start with these, or with a dash. */
static bool is_symbol(int32_t sign)
{
    return sign == '+' || sign == '=' || sign == 0xb1 || sign == 0x2213 || sign == 0x221e ||
           sign == 0x2a71 || sign == 0x2a72;
}

static inline bool ends_word(int32_t character)
{
    if ((character >= '-' && character <= ':') || is_ascii_letter(character))
        return false;
    if (character <= ' ' || character > '~')
        return character == END_OF_TEXT || character == ' ' || character == '\n' ||
               is_quote(character) || is_cell_border(character) || is_symbol(character);
    return strchr(",;|\"'`[]{()*!?$+=", character);
}

static inline void take_into_word(struct word *word, struct source *source)
{
    word_append(word, source->plain);
    source_advance(source);
}

static int take_dots(struct source *source)
{
    int dots = 0;

    for (; source->plain == '.' || source->plain == ELLIPSIS; source_advance(source))
        dots += dots > UTTT_SQUARES ? 0 : (source->plain == '.' ? 1 : 3);
    return dots;
}

static bool is_ellipsis(struct source *source)
{
    source_skip_spaces(source);

    int dots = take_dots(source);
    return (dots == 2 || dots == 3) && ends_word(source->plain);
}

static int value_of(const struct word *digits)
{
    int value = 0;

    for (const char *at = digits->text; is_digit(*at) && value < LARGE_NUMBER; at++)
        value = 10 * value + *at - '0';
    return value;
}

/* After the digits of "1.", "1)", "1:", "1..." or "1. ...". It needs no space after it. */
static void finish_number(struct token *token, struct source *source)
{
    int dots = source_accept(source, ':') ? 0 : take_dots(source);

    while (source_accept(source, ')'))
        dots += take_dots(source);
    token->kind = TOKEN_NUMBER;
    token->value = value_of(&token->word);
    token->has_ellipsis = dots >= 3;

    int32_t next = source->plain == ' ' ? uttt__source_peek(source) : ' ';
    if ((next == '.' || next == ELLIPSIS) && uttt__source_glance(source, is_ellipsis)) {
        source_skip_spaces(source);
        token->has_ellipsis = take_dots(source);
    }
}

static bool is_verb(struct source *source)
{
    struct word word;

    source_skip_spaces(source);
    uttt__word_read(&word, source, "");
    return uttt__is_among(word.text, "plays played marked ");
}

/* Reads the word again as the start of a move with spaces in it, or with a full stop after it. */
static void read_phrase(struct token *token, struct source *source)
{
    struct spot end = source->spot;
    struct word phrase;
    size_t length;

    if (token->word.length > LONGEST_PHRASE / 2)
        return;
    uttt__source_rewind(source, token->spot);
    uttt__phrase_ahead(&phrase, source);

    uttt_move move = uttt__move_phrase(phrase.text, &length);
    if (move == NOT_A_NAME) {
        token->kind = TOKEN_WORD; /* if the word alone is a move, the next one makes it ambiguous */
        uttt__source_rewind(source, end);
        return;
    }
    uttt__phrase_pass(&phrase, length, source);
    if (!source_accept(source, '.'))
        source_accept(source, WIDE_FULL_STOP);
    if (length >= LONGEST_PHRASE || !ends_word(source->plain)) {
        uttt__source_rewind(source, end);
        return;
    }
    uttt__word_from_text(&token->word, phrase.text, length);
    token->word.spot = token->spot;
    token->kind = TOKEN_MOVE;
    token->value = move;
}

static uttt_move move_of_pair(enum notation notation, int first, int second)
{
    return notation == NOTATION_ROW_COLUMN ? 9 * first + second : move_at(first, second);
}

/* Returns whether a word follows that is not in a column of comments. */
static bool seek_word_on_line(struct scan *scan)
{
    struct source *source = scan->source;

    for (; !is_in_comment_cell(scan) &&
           (is_one_of(source->plain, " '") || is_at_border(source) || is_quote(source->plain));
         source_advance(source))
        scan->cell += is_at_border(source);
    return !is_in_comment_cell(scan) && !ends_word(source->plain);
}

static int count_words_on_line(struct scan scan)
{
    struct glance glance = uttt__glance_begin(scan.source);
    int count = 0;

    for (; seek_word_on_line(&scan); count++)
        while (!ends_word(scan.source->plain))
            source_advance(scan.source);
    uttt__glance_end(scan.source, glance);
    return count;
}

static bool is_coordinate(const struct word *word)
{
    return word->length == 1 && is_place(word->text[0] - '0');
}

/* A line of CodinGame's holds one move, unless it is a list. The token has its first word. */
static void read_row_and_column(struct scan *scan, struct token *token)
{
    struct source *source = scan->source;
    struct word row = token->word;
    struct word *word = &token->word;

    if (!is_coordinate(&row)) {
        token_fault(token, row.spot, MESSAGE_READING_CODINGAME_BAD_ROW);
        return;
    }
    seek_word_on_line(scan);
    uttt__word_read(word, source, ",;|\"'{!?])");
    if (!is_coordinate(word)) {
        token_fault(token, word->spot,
                    word->length ? MESSAGE_READING_CODINGAME_BAD_COLUMN
                                 : MESSAGE_READING_CODINGAME_NO_COLUMN);
        return;
    }

    char column = word->text[0];
    if (scan->list_depth == 0 && count_words_on_line(*scan) > 0) {
        seek_word_on_line(scan);
        uttt__word_read(word, source, "");
        token_fault(token, word->spot, MESSAGE_READING_CODINGAME_EXTRA_WORD);
        return;
    }
    *word = row;
    word_append(word, ' ');
    word_append(word, column);
    token->kind = TOKEN_MOVE;
    token->value = move_of_pair(NOTATION_ROW_COLUMN, row.text[0] - '0', column - '0');
}

static void read_digits(struct scan *scan, struct token *token)
{
    int value = value_of(&token->word);

    token->kind = TOKEN_NUMBER;
    token->value = value;
    token->is_bare = true;
    if (!is_numeric(scan->notation) ||
        (scan->gap.starts_line && scan->headings->columns.has_numbers))
        return;
    if (scan->notation != NOTATION_ROW_COLUMN) {
        token->kind = value < UTTT_SQUARES ? TOKEN_MOVE : TOKEN_WORD;
        if (scan->notation == NOTATION_BOARD_CELLS && token->kind == TOKEN_MOVE)
            token->value = move_at(value / 9, value % 9);
    } else if (!scan->gap.starts_line || scan->list_depth > 0 || count_words_on_line(*scan) != 2) {
        read_row_and_column(scan, token);
    }
}

/* The protocol tells the bot that opens that the last move was "-1 -1". */
static bool ends_notice(struct source *source)
{
    while (source->plain == ' ' || is_cell_border(source->plain) || is_quote(source->plain))
        source_advance(source);
    return uttt__source_accept_text(source, "-1") && ends_word(source->plain);
}

static void name_move(struct scan *scan, struct token *token)
{
    struct source *source = scan->source;
    struct word *word = &token->word;

    if (scan->notation == NOTATION_PLACES) {
        token->value = uttt__move_named(word->text);
    } else if (scan->notation == NOTATION_A1) {
        if (word->length == 3 && word->text[2] == '.')
            word->text[--word->length] = '\0';
        token->value = uttt__a1_named(word->text);
    }
    token->kind = token->value == NOT_A_NAME ? TOKEN_WORD : TOKEN_MOVE;
    if (token->kind == TOKEN_MOVE && (word->length <= 3 || word->text[word->length - 3] == '/' ||
                                      word->text[word->length - 2] == '/'))
        return; /* no further word can be part of its cell */

    if (uttt__is_among(word->text, "x o ")) {
        token->kind = TOKEN_SIDE;
        token->value = uttt__side_named(word->text);
        token->is_bare = !uttt__source_glance(source, is_verb) || !is_verb(source);
    } else if (scan->notation == NOTATION_PLACES) {
        read_phrase(token, source);
    } else if (scan->notation == NOTATION_ROW_COLUMN) {
        if (scan->move_count == 0 && strcmp(word->text, "-1") == 0 &&
            uttt__source_glance(source, ends_notice))
            token->kind = ends_notice(source) ? TOKEN_NOTICE : TOKEN_WORD;
        else
            read_row_and_column(scan, token);
    }
}

static bool precedes_number(struct source *source)
{
    source_skip_spaces(source);
    return is_digit(source->plain);
}

static bool is_at_dashed_symbol(struct source *source)
{
    return source->plain == '-' && is_one_of(uttt__source_peek(source), "+/-");
}

static void read_word(struct scan *scan, struct token *token)
{
    struct source *source = scan->source;
    struct word *word = &token->word;
    bool is_number = is_digit(source->plain);

    for (take_into_word(word, source);; take_into_word(word, source)) {
        int32_t next = source->plain;
        if (next == ':' && uttt__side_named(word->text) != NOT_A_NAME) {
            source_advance(source);
            token->kind = TOKEN_SIDE;
            token->value = uttt__side_named(word->text);
            return;
        }
        if (is_number && (next == '.' || next == ELLIPSIS || next == ':' ||
                          (next == ')' && scan->list_depth == 0))) {
            finish_number(token, source);
            return;
        }
        if (ends_word(next) || *word->text == '*' || (!is_number && is_at_dashed_symbol(source)))
            break;
        is_number &= is_digit(next);
    }
    if (word->length == 4 && is_ascii_letter(word->text[1]) && is_ascii_letter(word->text[2]) &&
        uttt__is_among(word->text, "move turn ") && uttt__source_glance(source, precedes_number) &&
        !is_numeric(scan->notation)) {
        source_skip_spaces(source); /* the word adds nothing to the number */
        word_start(word, token->spot = source->spot);
        read_word(scan, token);
        return;
    }
    token->is_bare = true;
    token->kind = TOKEN_RESULT;
    token->value = uttt__result_named(word->text);
    if (is_number)
        read_digits(scan, token);
    else if (token->value == NOT_A_NAME)
        name_move(scan, token);
}

/* What is no move may be a statement, or the grade that a review prints after a move. */
static void read_remark(const struct scan *scan, struct token *token, struct spot start)
{
    struct source *source = scan->source;
    struct spot end = source->spot;
    struct word phrase;
    const char *at = phrase.text;

    if (end.offset - start.offset > LONGEST_PHRASE)
        return;
    uttt__source_rewind(source, start);
    uttt__phrase_ahead(&phrase, source);
    token->statement = uttt__statement_ahead(source);

    const struct term *grade = take_term(&at, TERM_GRADE);
    if (token->statement.value == NOT_A_NAME) {
        token_fault(token, start, uttt__unknown_value(token->statement.subject));
    } else if (token->statement.subject == SUBJECT_RESULT) {
        token->kind = TOKEN_RESULT;
        token->value = token->statement.value;
        token->is_bare = false;
    } else if (token->statement.subject) {
        token_fault(token, start, MESSAGE_READING_HEADING_AMONG_MOVES);
    } else if (grade && !*after_spaces(at) && scan->last_kind == TOKEN_MOVE) {
        token->kind = TOKEN_MARK;
        word_start(&token->word, start);
        if (grade->value)
            memcpy(token->word.text, (const char[]){'$', (char)('0' + grade->value), '\0'}, 3);
    } else {
        uttt__source_rewind(source, end);
        return;
    }
    source_skip_line(source);
}

static bool goes_on_with_mark(char first, int32_t sign)
{
    if (first == '$')
        return is_digit(sign);
    return is_one_of(first, "!?") ? is_one_of(sign, "!?")
                                  : is_symbol(sign) || is_one_of(sign, "-/");
}

static void read_mark(struct token *token, struct source *source)
{
    do
        take_into_word(&token->word, source);
    while (goes_on_with_mark(*token->word.text, source->plain));
    token->kind = uttt__is_mark(token->word.text) ? TOKEN_MARK : TOKEN_WORD;
}

/* "[4, 0]" or "(4, 0)". If it is not there, the cursor stays. */
static bool read_pair(const struct scan *scan, struct token *token)
{
    struct source *source = scan->source;
    int32_t closer = source->plain == '[' ? ']' : ')';
    int numbers[2];
    int count = 0;

    take_into_word(&token->word, source);
    while (token->word.length < LONGEST_PAIR) {
        if (count < 2 && is_place(source->plain - '0') && !is_digit(uttt__source_peek(source)))
            numbers[count++] = source->plain - '0';
        else if (!is_one_of(source->plain, " ,\n\"'"))
            break;
        word_append(&token->word, source->plain == '\n' ? ' ' : source->plain);
        source_advance(source);
    }
    if (count < 2 || source->plain != closer) {
        uttt__source_rewind(source, token->spot);
        word_start(&token->word, token->spot);
        return false;
    }
    take_into_word(&token->word, source);
    token->kind = TOKEN_MOVE;
    token->value = move_of_pair(scan->notation, numbers[0], numbers[1]);
    return true;
}

/* Python prints a game's moves as "[Move('C/C'), Move('C/NW')]". */
static bool take_move_call(struct source *source)
{
    return source->plain == 'M' && uttt__source_accept_text(source, "Move('");
}

/* In a record, a bracket otherwise opens a tag, and a parenthesis a variation. */
static bool starts_move_list(struct source *source)
{
    bool is_bracket = source->plain == '[';
    struct word word;

    source_advance(source);
    uttt__skip_gap(source);
    if (is_quote(source->plain) || source->plain == '\'' || take_move_call(source))
        return true;
    uttt__word_read(&word, source, ",]");
    return is_bracket && uttt__move_named(word.text) != NOT_A_NAME;
}

static bool opens_list(const struct scan *scan)
{
    struct source *source = scan->source;

    if (scan->notation == NOTATION_PLACES)
        return scan->last_kind == TOKEN_NONE && uttt__source_glance(source, starts_move_list);
    return source->plain == '(' ? scan->last_kind == TOKEN_NONE
                                : !is_ascii_letter(uttt__source_peek(source)) ||
                                      !uttt__source_glance(source, uttt__starts_tag);
}

static void read_bracket(const struct scan *scan, struct token *token)
{
    struct source *source = scan->source;
    int32_t sign = source->plain;
    bool has_pairs =
        scan->notation == NOTATION_BOARD_CELLS || scan->notation == NOTATION_ROW_COLUMN;
    bool opens = sign == '[' || sign == '(';

    if (has_pairs && opens && read_pair(scan, token))
        return;

    bool is_list = opens ? opens_list(scan) : scan->list_depth > 0 && scan->depth == 0;
    if (sign == '[' && !is_list) {
        uttt__token_read_tag(token, source);
        return;
    }
    take_into_word(&token->word, source);
    if (is_list)
        token->kind = opens ? TOKEN_LIST_OPEN : TOKEN_LIST_CLOSE;
    else if (opens)
        token->kind = scan->notation == NOTATION_PLACES ? TOKEN_OPEN : TOKEN_WORD;
    else
        token->kind = sign == ')' && scan->depth > 0 ? TOKEN_CLOSE : TOKEN_WORD;
}

static void note_token(struct scan *scan, const struct token *token)
{
    scan->last_kind = token->kind;
    scan->last_line = scan->source->spot.line;
    scan->depth += (token->kind == TOKEN_OPEN) - (token->kind == TOKEN_CLOSE);
    scan->list_depth += (token->kind == TOKEN_LIST_OPEN) - (token->kind == TOKEN_LIST_CLOSE);
    scan->has_closed_list |= token->kind == TOKEN_LIST_CLOSE && scan->list_depth == 0;
    if (scan->gap.starts_line)
        scan->moves_on_line = 0;
    if (scan->depth > 0)
        return;
    if (token->kind == TOKEN_MOVE) {
        scan->moves_on_line++;
        if (scan->move_count++ == 0)
            scan->first_move_line = token->spot.line;
    } else if (token->kind == TOKEN_NUMBER && token->value != NO_NUMBER) {
        scan->last_number = token->value;
        if (scan->first_number == NO_NUMBER)
            scan->first_number = token->value;
    } else if (token->kind == TOKEN_RESULT) {
        scan->has_result |= token->is_bare || scan->move_count > 0;
    }
}

void uttt__scan_read(struct scan *scan, struct token *token)
{
    struct source *source = scan->source;
    int32_t sign = source->plain;
    struct spot start = source->spot;

    token->spot = start;
    token->statement.subject = SUBJECT_NONE;
    token->is_bare = token->has_ellipsis = false;
    word_start(&token->word, source->spot);
    if (sign == '{') {
        uttt__token_read_comment(token, source);
    } else if (is_in_comment_cell(scan)) {
        uttt__token_read_cell(token, scan);
    } else if (sign == '[' || sign == ']' || sign == '(' || sign == ')') {
        read_bracket(scan, token);
    } else if (sign == '!' || sign == '?' || sign == '$' || is_symbol(sign) ||
               is_at_dashed_symbol(source)) {
        read_mark(token, source);
    } else if ((sign == '.' || sign == ELLIPSIS) && uttt__source_glance(source, is_ellipsis)) {
        token->kind = TOKEN_NUMBER;
        token->value = NO_NUMBER;
        token->has_ellipsis = take_dots(source);
    } else if (scan->list_depth > 0 && take_move_call(source) && !source_at_line_end(source)) {
        word_start(&token->word, token->spot = source->spot);
        read_word(scan, token);
        if (source_accept(source, '\''))
            source_accept(source, ')');
    } else {
        read_word(scan, token);
        if (token->kind == TOKEN_WORD || token->kind == TOKEN_FAULT)
            read_remark(scan, token, start);
    }
    note_token(scan, token);
}

enum token_kind uttt__scan_peek(const struct scan *scan)
{
    struct glance glance = uttt__glance_begin(scan->source);
    struct scan ahead = *scan;
    struct token token = {.kind = TOKEN_NONE};

    uttt__scan_seek(&ahead);
    if (scan->source->plain != END_OF_TEXT)
        uttt__scan_read(&ahead, &token);
    uttt__glance_end(scan->source, glance);
    return token.kind;
}
