/*
 * The words that the reader knows, in every built-in language at once, so that a text means the
 * same wherever it is opened. Each "take" steps over what it finds, and over the spaces before it,
 * or else stays.
 */
#ifndef UTTT_WORDS_TERMS_H
#define UTTT_WORDS_TERMS_H

#include "base/unicode.h"

/* What a line above a game can speak of. */
enum subject { SUBJECT_NONE, SUBJECT_RULES, SUBJECT_FIRST, SUBJECT_TURN, SUBJECT_RESULT, SUBJECTS };

enum term_kind {
    TERM_PLACE = 1 << 0,
    TERM_RULE_SET = 1 << 1,
    TERM_PLAYER = 1 << 2,
    TERM_RESULT = 1 << 3,
    TERM_LABEL = 1 << 4, /* "Rules"; its value is a subject */
    TERM_VERB = 1 << 5,  /* "goes first"; likewise */
    TERM_GRADE = 1 << 6, /* of a review; its value is the number of a mark, or 0 */
    TERM_ARTICLE = 1 << 7,
    TERM_MOVES = 1 << 8,
    TERM_GAME = 1 << 9,
    TERM_COMMENTS = 1 << 10,
    TERM_ANY_BOARD = 1 << 11,
};

struct term {
    uint16_t start; /* of its text, which is in lower case and without accents */
    uint16_t kind;
    uint8_t length;
    uint8_t value;
};

/* Such as "{board} board, {cell} cell". NULL ends the list. */
extern const char *const uttt__move_phrases[];

/* The translations of a text board's last line, and of its ending. NULL ends each list. */
extern const char *const uttt__legend_phrases[];
extern const char *const uttt__states_phrases[];

/* The longest term of these kinds that comes next, or the next shorter after one; or NULL. */
const struct term *uttt__take_shorter_term(const char **at, unsigned kinds,
                                           const struct term *longer);

static inline const struct term *take_term(const char **at, unsigned kinds)
{
    return uttt__take_shorter_term(at, kinds, NULL);
}

/* Whole words, with spaces or hyphens between them. */
bool uttt__take_words(const char **at, const char *words, size_t length);

static inline const char *after_spaces(const char *text)
{
    while (*text == ' ')
        text++;
    return text;
}

/* Chinese has no spaces, so there a word may end anywhere. */
static inline bool is_inside_word(int32_t character)
{
    return character == '-' || is_digit(character) ||
           (uttt__is_letter(character) && !uttt__is_wide(character));
}

#endif
