/* The words that every format is made of, and their many spellings. */
#ifndef UTTT_TEXT_SPELLING_H
#define UTTT_TEXT_SPELLING_H

#include <string.h>

#include "text/source.h"
#include "words/terms.h"

/* Room for a link that lists a whole game. */
enum { WORD_LIMIT = 512, QUOTED_LIMIT = 72, NOT_A_NAME = -1 };

/* In bytes: room for a move in words or a statement, and for a look at what follows it. */
enum { LONGEST_PHRASE = 128 };

enum { ELLIPSIS = 0x2026, EM_DASH = 0x2014, LEFT_GUILLEMET = 0xab };

/* How a format writes a move. */
enum notation {
    NOTATION_PLACES, /* C/NW */
    NOTATION_A1,
    NOTATION_SQUARES,
    NOTATION_BOARD_CELLS,
    NOTATION_ROW_COLUMN,
    NOTATION_ACTIONS, /* OpenSpiel's */
};

static inline bool is_numeric(enum notation notation)
{
    return notation >= NOTATION_SQUARES;
}

/* Its text is plain characters in UTF-8, and ends in "..." if it was cut. */
struct word {
    struct spot spot;
    int length;
    char text[WORD_LIMIT];
};

/* A word that is to be quoted, shortened and safe to print. */
struct quoted {
    char text[QUOTED_LIMIT];
};

static inline bool is_one_of(int32_t character, const char *set)
{
    while (*set && *set != character)
        set++;
    return *set != '\0';
}

static inline bool is_quote(int32_t character)
{
    return character == '"' || (character >= 0x201c && character <= 0x201f);
}

static inline bool is_ascii_letter(int32_t character)
{
    return ascii_lower(character) >= 'a' && ascii_lower(character) <= 'z';
}

/* What parts the cells of a table, but for a tab. */
static inline bool is_cell_border(int32_t character)
{
    return character == ',' || character == ';' || character == '|' || character == 0x2502 ||
           character == 0x3001 || character == 0xff0c || character == 0xff1b; /* those of Chinese */
}

static inline bool starts_word(int32_t character)
{
    return is_digit(character) || (uttt__is_letter(character) && !is_cell_border(character));
}

static inline bool word_is_numbers(const struct word *word)
{
    return word->length > 0 && !word->text[strspn(word->text, "0123456789 ")];
}

static inline void word_start(struct word *word, struct spot spot)
{
    word->spot = spot;
    word->length = 0;
    word->text[0] = '\0';
}

/* As word_append(), for any character. */
void uttt__word_append(struct word *word, int32_t character);

static inline void word_append(struct word *word, int32_t character)
{
    if (character < 0x80 && word->length < WORD_LIMIT / 2) {
        word->text[word->length++] = (char)character;
        word->text[word->length] = '\0';
    } else {
        uttt__word_append(word, character);
    }
}

/* Takes characters up to a space, a line end or one of the ASCII `stops`. */
void uttt__word_read(struct word *word, struct source *source, const char *stops);

/* Makes a word of a whole text, less the space around it. */
void uttt__word_from_text(struct word *word, const char *text, size_t length);

/* Copies as much of the line as a phrase can take. The cursor stays. */
void uttt__phrase_ahead(struct word *phrase, struct source *source);

/* Moves the cursor over the first bytes of that copy. */
void uttt__phrase_pass(const struct word *phrase, size_t length, struct source *source);

struct quoted uttt__word_quote(const struct word *word);

/* Each of these gives NOT_A_NAME for anything else. A place is named by letters, never a digit. */
int uttt__place_named(const char *text, size_t length);
int uttt__half_of_move(const char *text, size_t length); /* which may be a digit */
int uttt__side_named(const char *text);
uttt_move uttt__move_named(const char *text);
int uttt__result_named(const char *text);
uttt_move uttt__a1_named(const char *text);

/* The move that starts a text, with its length: "5-1", or "the top cell of the left board". */
uttt_move uttt__move_phrase(const char *text, size_t *length);

/* The arguments of a phrase, such as {board}. The places are first. */
enum phrase_argument {
    PHRASE_BOARD,
    PHRASE_CELL,
    PHRASE_TARGET,
    PHRASE_PLAYER,
    PHRASE_RULES,
    PHRASE_ARGUMENTS
};

/* Takes the first that fits of a list in words/terms.h. It stops at an argument of another name. */
bool uttt__take_phrase(const char **at, const char *const *phrases, int values[PHRASE_ARGUMENTS]);

/* As people write it: "most-boards", "Most boards", "MostBoards" or "Most-boards rules". */
int uttt__rules_named(const char *text);

/* Whether a would-be move has O, NO or SO, which are west in Spanish and French but east in German.
 */
bool uttt__has_foreign_compass(const char *text);

/* Whether a word is in a list of words in lower case, each of which has a space after it. */
bool uttt__is_among(const char *word, const char *list);

/* Whether the text starts with a word of three letters or more that is no part of a move. */
bool uttt__is_ordinary_word(const char *text);

/* Drops what a sentence or a mail program puts around a link or a code. */
void uttt__word_unwrap(struct word *word);

const char *uttt__result_word(uttt_result result);

#endif
