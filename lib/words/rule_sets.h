/* What is said about each rule set. */
#ifndef UTTT_WORDS_RULE_SETS_H
#define UTTT_WORDS_RULE_SETS_H

#include "rules/traits.h"
#include "words/messages.h"

struct rules_words {
    message_ref name;       /* "Standard" */
    message_ref title;      /* "Standard rules" */
    message_ref gist;       /* the whole game in one line */
    message_ref difference; /* from the standard rules */
    message_ref footnote;   /* of the rule sheet */
};

static inline const struct rules_words *words_for_rules(int rules)
{
    static const struct rules_words words[] = {
        [UTTT_RULES_STANDARD] = {MESSAGE_RULES_STANDARD_NAME, MESSAGE_RULES_STANDARD_TITLE,
                                 MESSAGE_RULES_STANDARD_GIST, MESSAGE_RULES_STANDARD_GIST,
                                 MESSAGE_RULES_STANDARD_TITLE},
        [UTTT_RULES_MOST_BOARDS] = {MESSAGE_RULES_MOST_BOARDS_NAME, MESSAGE_RULES_MOST_BOARDS_TITLE,
                                    MESSAGE_RULES_MOST_BOARDS_GIST,
                                    MESSAGE_RULES_MOST_BOARDS_DIFFERENCE,
                                    MESSAGE_RULES_MOST_BOARDS_TITLE},
        [UTTT_RULES_OPEN_BOARDS] = {MESSAGE_RULES_OPEN_BOARDS_NAME, MESSAGE_RULES_OPEN_BOARDS_TITLE,
                                    MESSAGE_RULES_OPEN_BOARDS_GIST,
                                    MESSAGE_RULES_OPEN_BOARDS_DIFFERENCE,
                                    MESSAGE_RULES_OPEN_BOARDS_FOOTNOTE},
        [UTTT_RULES_SHARED_TIES] = {MESSAGE_RULES_SHARED_TIES_NAME, MESSAGE_RULES_SHARED_TIES_TITLE,
                                    MESSAGE_RULES_SHARED_TIES_GIST,
                                    MESSAGE_RULES_SHARED_TIES_DIFFERENCE,
                                    MESSAGE_RULES_SHARED_TIES_TITLE},
        [UTTT_RULES_FIRST_BOARD] = {MESSAGE_RULES_FIRST_BOARD_NAME, MESSAGE_RULES_FIRST_BOARD_TITLE,
                                    MESSAGE_RULES_FIRST_BOARD_GIST,
                                    MESSAGE_RULES_FIRST_BOARD_DIFFERENCE,
                                    MESSAGE_RULES_FIRST_BOARD_TITLE},
    };

    _Static_assert(sizeof words / sizeof *words == RULES_COUNT, "each rule set needs its words");
    return &words[rules];
}

#endif
