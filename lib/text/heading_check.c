/* Holds what the headings say against the game that has been read. */
#include "game/other_rules.h"
#include "text/reader.h"

static bool would_change(const struct parser *parser, enum subject subject, int value)
{
    const uttt_game *game = &parser->game;

    if (subject == SUBJECT_RULES)
        return !parser->has_own_rules && value != game->start.rules &&
               !uttt__plays_alike(game, (uttt_rules)value);
    if (subject == SUBJECT_RESULT)
        return value != UTTT_RESULT_ONGOING && value != (int)uttt_game_result(game);
    return value != game->start.turn;
}

static int refuse_mention(struct parser *parser, enum subject subject, int value)
{
    struct spot spot = parser->headings.mentions[subject][value];

    if (subject == SUBJECT_RULES)
        return REFUSE_SYNTAX(parser, spot, MESSAGE_READING_HEADING_OTHER_RULES,
                             with_text("rules", uttt_rules_name((uttt_rules)value)),
                             with_text("other", uttt_rules_name(parser->game.start.rules)));
    if (subject == SUBJECT_RESULT)
        return REFUSE(parser, UTTT_ERROR_RESULT, spot, MESSAGE_READING_HEADING_OTHER_RESULT,
                      with_text("result", uttt__result_word((uttt_result)value)),
                      with_text("other", uttt__result_word(uttt_game_result(&parser->game))));
    return REFUSE_SYNTAX(parser, spot, MESSAGE_READING_HEADING_OTHER_FIRST, with_player(value),
                         with_opponent(!value));
}

int uttt__check_unread(struct parser *parser)
{
    const struct headings *headings = &parser->headings;
    const struct unread *line = headings->unread.cause || parser->has_own_rules
                                    ? &headings->unread
                                    : &headings->unread_rules;
    int error = line->cause == MESSAGE_READING_NOT_TEXT ? UTTT_ERROR_ENCODING : UTTT_ERROR_SYNTAX;

    return line->cause ? REFUSE(parser, error, line->spot, line->cause) : UTTT_OK;
}

int uttt__check_mentions(struct parser *parser, enum subject last)
{
    for (enum subject subject = SUBJECT_RULES; parser->headings.start.line && subject <= last;
         subject++)
        for (int value = 0; value < RULES_COUNT; value++)
            if (parser->headings.mentions[subject][value].line &&
                would_change(parser, subject, value))
                return refuse_mention(parser, subject, value);
    return UTTT_OK;
}

int uttt__check_lines_below(struct parser *parser)
{
    struct headings *headings = &parser->headings;
    const struct given *rules = &headings->stated[SUBJECT_RULES];

    if (rules->is_given && rules->spot.offset >= parser->source.mark.offset)
        headings->mentions[SUBJECT_RULES][rules->value] = rules->spot;
    headings->mentions[SUBJECT_TURN][parser->game.now.turn] = NO_SPOT; /* true down there */

    int error = uttt__check_unread(parser);
    if (!error && parser->lacks_target && headings->start.line)
        return REFUSE_SYNTAX(parser, headings->start, MESSAGE_READING_POSITION_LINE_BELOW);
    return error ? error : uttt__check_mentions(parser, SUBJECT_RESULT);
}
