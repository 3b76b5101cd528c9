/* The tags of a record, five of which describe the game itself. */
#ifndef UTTT_TEXT_RECORD_HEADER_H
#define UTTT_TEXT_RECORD_HEADER_H

#include "text/parser.h"
#include "text/record/tokens.h"

/* All zero is a header with no tags. */
struct header {
    struct given tags[TAG_ORDINARY];

    /* Kept as text until the last tag, which may be the one that gives its rules. */
    struct word position;
};

int uttt__header_add(struct header *header, struct parser *parser, const struct token *tag);

/* Gives parser->game the rules and the start that the tags describe. */
int uttt__header_start_game(const struct header *header, struct parser *parser);

#endif
