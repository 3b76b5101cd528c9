#include "text/heading.h"

#include "text/record/rows.h"

enum { SHORTEST_CODE = 9, LONGEST_NUMBER = 30, LONGEST_SLIP = 4 };

/* What a word shows its line to be. The later outweighs the earlier. */
enum evidence { OF_NOTHING, OF_A_SLIP, OF_A_TITLE, OF_MOVES };

static const char digits[] = "0123456789";

/* A sign joins the parts of "C/NW", of "2026-1-5" and of "10:30". A place is one word. */
static size_t word_length(const char *text)
{
    const char *end = text;

    if (!take_term(&end, TERM_PLACE))
        utf8_take(&end);
    for (;; utf8_take(&end)) {
        int32_t next = utf8_first(end);
        bool is_in_number = is_digit(end[-1]) && next && is_digit(end[1]) &&
                            (next == '-' || (is_one_of(next, ".:") && is_digit(end[2])));
        if (next != '/' && !is_in_number && (next == '-' || !is_inside_word(next)))
            return (size_t)(end - text);
    }
}

/* Whether a word may be a move that is mistyped, or one that is written in another way. */
static bool is_slip(const struct word *word)
{
    const char *text = word->text;
    size_t length = (size_t)word->length;

    for (size_t cut = 1; cut < length; cut++)
        if (uttt__place_named(text, cut) != NOT_A_NAME &&
            uttt__place_named(text + cut, length - cut) != NOT_A_NAME)
            return true;
    if (length > LONGEST_SLIP && !text[strspn(text, "0123456789-/.:")])
        return false; /* a date or a time */
    if (length > LONGEST_SLIP && strpbrk(text, digits))
        return !uttt__is_ordinary_word(text); /* a damaged code */
    return uttt__place_named(text, length) != NOT_A_NAME || uttt__a1_named(text) != NOT_A_NAME ||
           uttt__has_foreign_compass(text) || (length <= 2 && word_is_numbers(word)) ||
           strchr(text, '/');
}

/* A code, a link, or a position in any format. */
static bool starts_game(const char *text, size_t length)
{
    int slashes = 0;

    for (const char *at = text; *at && *at != ' '; at++)
        slashes += *at == '/';
    return (ascii_lower(*text) == 'u' && is_digit(text[1]) && length >= SHORTEST_CODE) ||
           strspn(text, digits) > LONGEST_NUMBER || slashes >= UTTT_BOARDS - 1 ||
           strspn(text, ".XOxo") == UTTT_SQUARES || strncmp(text, "actions=", 8) == 0;
}

static bool is_move_in(const char *text, const struct word *word, enum notation notation)
{
    const char *next = text + word->length + strspn(text + word->length, " ,;|\"");
    bool is_small = word->length == 1 && is_place(*text - '0');
    size_t length;

    if (uttt__move_phrase(text, &length) != NOT_A_NAME && length >= (size_t)word->length)
        return true;
    if (notation == NOTATION_A1)
        return uttt__a1_named(word->text) != NOT_A_NAME;
    if (notation == NOTATION_ROW_COLUMN)
        return is_small && is_place(*next - '0') && !is_digit(next[1]);
    if (notation == NOTATION_ACTIONS)
        return is_small;
    return is_numeric(notation) && word_is_numbers(word) && word->length <= 2 &&
           (word->length == 1 || strcmp(word->text, "80") <= 0);
}

/* With "1.", "Move 1", "Moves:", or half a move such as "C/centr". */
static bool opens_moves(const char *text, const struct word *word)
{
    const char *slash = strchr(word->text, '/');
    const char *rest = text + word->length;

    if (slash) {
        rest = text + (slash - word->text) + 1;
        return uttt__place_named(text, (size_t)(slash - word->text)) != NOT_A_NAME ||
               uttt__place_named(slash + 1, strlen(slash + 1)) != NOT_A_NAME ||
               take_term(&rest, TERM_PLACE);
    }
    if (word_is_numbers(word))
        return word->length <= 2 && is_one_of(*rest, ".):") && !is_digit(rest[1]);
    if (!take_term(&text, TERM_MOVES))
        return false;
    text += strspn(text, " *");
    return is_digit(*text) || (*text == ':' && text[strspn(text, " *:,;")]);
}

static void note_mention(struct headings *headings, const struct word *phrase)
{
    const char *at = phrase->text;
    struct statement statement = uttt__take_statement(&at);
    const struct term *rules = statement.subject ? NULL : take_term(&at, TERM_RULE_SET);

    if (rules)
        headings->mentions[SUBJECT_RULES][rules->value] = phrase->spot;
    else if (statement.subject)
        headings->mentions[statement.subject][statement.value] = phrase->spot;
}

static enum evidence weigh_word(struct headings *headings, struct source *source,
                                enum notation notation, bool is_first)
{
    struct word phrase;
    struct word word;

    uttt__phrase_ahead(&phrase, source);

    size_t length = *phrase.text == '.' ? strspn(phrase.text, ".") : word_length(phrase.text);
    uttt__word_from_text(&word, phrase.text, length);
    if (is_move_in(phrase.text, &word, notation) || starts_game(phrase.text, length) ||
        (is_first && opens_moves(phrase.text, &word)))
        return OF_MOVES;
    note_mention(headings, &phrase);
    uttt__phrase_pass(&phrase, length, source);
    if (*word.text == '.' || uttt__is_among(word.text, "x o ") ||
        uttt__result_named(word.text) != NOT_A_NAME)
        return OF_NOTHING;
    return is_slip(&word) ? OF_A_SLIP : OF_A_TITLE;
}

/* "Game 2" is a title by itself, and a label before anything that may be moves. */
static enum evidence weigh_line(struct headings *headings, struct source *source,
                                enum notation notation)
{
    bool is_labelled =
        uttt__source_glance(source, uttt__names_a_game) && uttt__names_a_game(source);
    enum evidence found = OF_NOTHING;

    while (found != OF_MOVES && !source_at_line_end(source)) {
        int32_t sign = source->plain;
        if (starts_word(sign) || sign == '.') {
            enum evidence evidence = weigh_word(headings, source, notation, !found && !is_labelled);
            found = evidence > found ? evidence : found;
            continue;
        }
        source_advance(source);
        if (is_quote(sign) && source->plain == ']')
            return OF_MOVES; /* a tag that has lost its start */
    }
    return is_labelled && !found ? OF_A_TITLE : found;
}

/* Five dashes start a row of a position, unless they are there to set off words. */
static bool starts_position(struct source *source)
{
    struct word word;

    if (!uttt__source_glance(source, uttt__rows_detect))
        return false;
    while (is_one_of(source->plain, "-*_ "))
        source_advance(source);
    uttt__word_read(&word, source, "");
    return !uttt__is_ordinary_word(word.text);
}

static bool read_title(struct headings *headings, struct source *source, enum notation notation)
{
    struct columns columns;
    struct spot start = source->spot;
    enum evidence evidence = weigh_line(headings, source, notation);
    uttt__source_rewind(source, start);
    if (evidence == OF_MOVES || !uttt__header_ahead(&columns, source))
        return evidence == OF_A_TITLE;
    if (columns.is_transposed && is_numeric(notation))
        return false; /* every move would be misread */
    headings->columns = columns;
    return true;
}

void uttt__headings_add(struct headings *headings, struct statement statement)
{
    struct unread unread = {statement.value == NOT_A_NAME ? uttt__unknown_value(statement.subject)
                                                          : NULL,
                            statement.spot};

    if (statement.subject == SUBJECT_RULES)
        headings->unread_rules = unread;
    if (unread.cause) {
        headings->unread = unread;
        return;
    }
    headings->stated[statement.subject] = (struct given){true, statement.value, statement.spot};
    if (statement.subject != SUBJECT_RULES) /* which alone gives way to a tag, or to a later one */
        headings->mentions[statement.subject][statement.value] = statement.spot;
}

bool uttt__heading_read(struct headings *headings, struct source *source, enum notation notation)
{
    struct spot start = source->spot;

    if (source->plain == '[' || source->plain == '{' || source->plain == END_OF_TEXT ||
        uttt__source_glance(source, starts_position))
        return false;

    struct statement statement = uttt__statement_ahead(source);
    if (statement.subject)
        uttt__headings_add(headings, statement);
    else if (!read_title(headings, source, notation))
        return false;
    if (!headings->start.line)
        headings->start = start;
    source_skip_line(source);
    return true;
}

void uttt__headings_read(struct headings *headings, struct source *source, enum notation notation)
{
    struct columns table = headings->columns;

    *headings = (struct headings){.stated[SUBJECT_RULES] = headings->stated[SUBJECT_RULES],
                                  .unread_rules = headings->unread_rules};
    for (uttt__skip_gap(source); source->plain != '['; uttt__skip_gap(source)) {
        if (uttt__source_glance(source, uttt__is_ruling)) {
            source_skip_line(source);
        } else if (!uttt__heading_read(headings, source, notation)) {
            headings->columns = headings->start.line ? headings->columns : table;
            return;
        }
    }
}

bool uttt__is_ruling(struct source *source)
{
    int squares = 0;
    int stars = 0;

    if (source_at_line_end(source))
        return false;
    for (; !source_at_line_end(source); source_advance(source)) {
        int32_t sign = source->plain;
        bool is_drawn = sign == EM_DASH || (sign >= 0x2500 && sign <= 0x27bf);
        if (!is_drawn && !is_quote(sign) && !is_one_of(sign, " -_*=+:~`|,;"))
            return false;
        squares += is_one_of(sign, "-_*");
        stars += sign == '*';
    }
    if (source_at_horizon(source))
        return false; /* the rest of the line may hold anything */
    uttt__skip_gap(source);
    /* One star is a result, and nine dashes above a row are a row themselves. */
    return stars != 1 && (squares != 9 || !uttt__rows_detect(source));
}
