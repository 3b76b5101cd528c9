#include "text/spelling.h"

#include "game/handle.h"

void uttt__word_append(struct word *word, int32_t character)
{
    if (word->length < WORD_LIMIT - UTF8_LONGEST - (int)sizeof "...") {
        word->length += uttt__utf8_encode(character, word->text + word->length);
        word->text[word->length] = '\0';
    } else {
        memcpy(word->text + word->length, "...", sizeof "...");
    }
}

void uttt__word_read(struct word *word, struct source *source, const char *stops)
{
    word_start(word, source->spot);
    while (source->plain != ' ' && !source_at_line_end(source) &&
           !is_one_of(source->plain, stops)) {
        word_append(word, source->plain);
        source_advance(source);
    }
}

void uttt__word_from_text(struct word *word, const char *text, size_t length)
{
    bool after_space = false;

    word_start(word, FIRST_SPOT);
    for (size_t at = 0; at < length;) {
        int32_t character = 0;
        int width = uttt__utf8_decode(text + at, length - at, &character);
        at += width ? (size_t)width : 1;
        character = character ? uttt__plain_character(character) : UNICODE_REPLACEMENT;
        if (character == ' ' || character == '\n') {
            after_space = word->length > 0;
            continue;
        }
        if (after_space)
            word_append(word, ' ');
        word_append(word, character);
        after_space = false;
    }
}

void uttt__phrase_ahead(struct word *phrase, struct source *source)
{
    const char *text = source_text(source, source->spot.offset);
    size_t run = source_plain_run(source, LONGEST_PHRASE);

    word_start(phrase, source->spot);
    if (run == LONGEST_PHRASE || (run > 0 && is_one_of(text[run], "\r\n"))) {
        memcpy(phrase->text, text, run);
        phrase->text[phrase->length = (int)run] = '\0';
        return;
    }

    struct glance glance = uttt__glance_begin(source);
    for (; phrase->length < LONGEST_PHRASE && !source_at_line_end(source); source_advance(source))
        word_append(phrase, source->plain);
    uttt__glance_end(source, glance);
}

void uttt__phrase_pass(const struct word *phrase, size_t length, struct source *source)
{
    for (const char *at = phrase->text; at < phrase->text + length; utf8_take(&at))
        source_advance(source);
}

struct quoted uttt__word_quote(const struct word *word)
{
    enum { SHOWN = 40 };
    struct quoted quoted = {""};
    char *shown = quoted.text;
    int length = uttt_escape_controls(word->text, shown, SHOWN + 2);
    const char *closing = length > SHOWN ? "..." : "";

    if (length > SHOWN)
        for (length = SHOWN; (shown[length] & 0xc0) == 0x80;)
            length--; /* back to the start of a character */
    memcpy(shown + length, closing, strlen(closing) + 1);
    return quoted;
}

static int compass_place(const char *text, size_t length)
{
    int32_t first = ascii_lower(text[0]);
    int32_t last = ascii_lower(text[length - 1]);
    int row = 1 + (first == 's') - (first == 'n');
    int column = 1 + (last == 'e') - (last == 'w');

    return (row != 1) + (column != 1) == (int)length || (length == 1 && first == 'c')
               ? 3 * row + column
               : NOT_A_NAME;
}

int uttt__place_named(const char *text, size_t length)
{
    char name[LONGEST_PHRASE];
    const char *at = name;

    if (length <= strlen("NW"))
        return length ? compass_place(text, length) : NOT_A_NAME;
    if (length >= sizeof name)
        return NOT_A_NAME;
    memcpy(name, text, length);
    name[length] = '\0';

    const struct term *place = take_term(&at, TERM_PLACE);
    return place && !*at ? place->value : NOT_A_NAME;
}

int uttt__side_named(const char *text)
{
    if (uttt__same_word(text, "x"))
        return SIDE_X;
    return uttt__same_word(text, "o") || uttt__same_word(text, "0") ? SIDE_O : NOT_A_NAME;
}

int uttt__half_of_move(const char *text, size_t length)
{
    if (length == 1 && *text >= '1' && *text <= '9')
        return *text - '1';
    return uttt__place_named(text, length);
}

uttt_move uttt__move_named(const char *text)
{
    /* Only digits may be joined by a dash: "top-left" and "N-E" could each be one place. */
    bool is_dashed = is_digit(text[0]) && text[1] == '-' && is_digit(text[2]);
    const char *joint = is_dashed ? text + 1 : strchr(text, '/');

    if (!joint)
        return NOT_A_NAME;
    int board = uttt__half_of_move(text, (size_t)(joint - text));
    int cell = uttt__half_of_move(joint + 1, strlen(joint + 1));
    return board == NOT_A_NAME || cell == NOT_A_NAME ? NOT_A_NAME : move_at(board, cell);
}

const char *uttt__result_word(uttt_result result)
{
    static const char *const words[] = {
        [UTTT_RESULT_ONGOING] = "*",
        [UTTT_RESULT_X_WINS] = "1-0",
        [UTTT_RESULT_O_WINS] = "0-1",
        [UTTT_RESULT_DRAW] = "1/2-1/2",
    };

    return words[result];
}

int uttt__result_named(const char *text)
{
    if (is_ascii_letter(*text))
        return NOT_A_NAME; /* most words are moves */
    for (int result = UTTT_RESULT_ONGOING; result <= UTTT_RESULT_DRAW; result++)
        if (strcmp(text, uttt__result_word((uttt_result)result)) == 0)
            return result;
    return strcmp(text, "½-½") == 0 ? UTTT_RESULT_DRAW : NOT_A_NAME;
}

uttt_move uttt__a1_named(const char *text)
{
    int file = ascii_lower(text[0]) - 'a';

    if (!is_place(file) || !is_place('9' - text[1]) || text[2])
        return NOT_A_NAME;
    return 9 * ('9' - text[1]) + file;
}

int uttt__rules_named(const char *text)
{
    const struct term *rules = take_term(&text, TERM_RULE_SET);
    const struct term *label = rules && *text ? take_term(&text, TERM_LABEL) : NULL;

    return rules && !*text && (!label || label->value == SUBJECT_RULES) ? rules->value : NOT_A_NAME;
}

bool uttt__has_foreign_compass(const char *text)
{
    for (size_t length; *text; text += length + (text[length] != '\0')) {
        char letters[sizeof "NO"] = "";
        length = strcspn(text, "/- ");
        if (length < sizeof letters && uttt__is_among(memcpy(letters, text, length), "o no so "))
            return true;
    }
    return false;
}

bool uttt__is_among(const char *word, const char *list)
{
    for (const char *end; (end = strchr(list, ' ')); list = end + 1) {
        const char *letter = word;
        while (list < end && ascii_lower(*letter) == *list)
            letter++, list++;
        if (list == end && !*letter)
            return true;
    }
    return false;
}

bool uttt__is_ordinary_word(const char *text)
{
    enum { SHORTEST_WORD = 3 };
    size_t length = 0;
    int letters = 0;
    int32_t character;
    int width;

    while ((width = uttt__utf8_decode(text + length, strlen(text + length), &character)) &&
           uttt__is_letter(character)) {
        length += (size_t)width;
        letters++;
    }

    bool is_marks = strspn(text, "XOxo") >= length;
    return letters >= SHORTEST_WORD && !is_marks && uttt__place_named(text, length) == NOT_A_NAME;
}

void uttt__word_unwrap(struct word *word)
{
    size_t opening = strspn(word->text, "<(\"`");

    word->length -= (int)opening;
    word->spot.column += (long)opening;
    memmove(word->text, word->text + opening, (size_t)word->length + 1);
    while (word->length > 0 && strchr(".,;>)\"`", word->text[word->length - 1]))
        word->text[--word->length] = '\0';
}
