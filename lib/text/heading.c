#include "text/heading.h"

#include <stdio.h>

#include "text/heading_words.h"
#include "text/record/rows.h"

static bool says(const struct part *part, const char *words)
{
    return uttt__is_among(part->text, words);
}

static int side_of(const struct part *part)
{
    return says(part, "x crosses ") ? SIDE_X : SIDE_O;
}

static bool is_square_like(const struct part *part)
{
    return part->kind == PART_PLACE || part->kind == PART_SQUARE;
}

/* "55 51" might be moves, and so might "4, 4, 0"; "Round 2, 14 March" might not. */
static bool starts_numbers(const struct part *part, const struct part *end)
{
    if (part[0].kind != PART_NUMBER || part[1].kind != PART_NUMBER)
        return false;
    return part + 2 == end || part[2].kind == PART_NUMBER ||
           (part[1].text[1] && part[0].text[strlen(part[0].text) - 1] == part[1].text[0] &&
            part[0].text[1]);
}

/* What follows "Moves:" is taken for moves unless it is plainly prose. */
static bool announces_move(const struct part *part, enum notation notation)
{
    const struct part *next = part + 1;
    bool is_label = says(part, "move moves opening opens plays played ");

    if (next->kind == PART_NUMBER)
        return is_numeric(notation) ? is_label || part->has_colon || part->kind == PART_SIDE
                                    : is_label && (part->has_colon || next->text[1]);
    return is_label &&
           (is_square_like(next) || (next->kind == PART_OTHER && part->has_colon && *next->text));
}

static bool could_hold_moves(const struct stretch *stretch, enum notation notation)
{
    const struct part *end = stretch->parts + stretch->count;
    int places_named = 0;

    for (const struct part *part = stretch->parts; part < end; part++) {
        if (is_square_like(part) && is_square_like(part + 1) && !part->has_stop)
            return true;
        if (starts_numbers(part, end) || announces_move(part, notation) ||
            (notation == NOTATION_A1 && part->kind == PART_SQUARE))
            return true;
        /* The columns of a pair may be the other way round. */
        if (is_numeric(notation) && says(part, "col column cell ") && says(part + 1, "row board "))
            return true;
        places_named += part->kind == PART_PLACE && says(part + 1, "board cell ");
    }
    return places_named > 1;
}

static int count_kind(const struct stretch *stretch, enum part_kind kind)
{
    int count = 0;

    for (int i = 0; i < stretch->count; i++)
        count += stretch->parts[i].kind == kind;
    return count;
}

static bool is_prose(const struct stretch *stretch)
{
    bool has_date = count_kind(stretch, PART_DATE) > 0;

    if (stretch->parts[0].kind == PART_NUMBER && !has_date)
        return false; /* it may number a move that is mistyped */
    if (stretch->parts[0].kind == PART_DATE && stretch->count == 1)
        return strlen(stretch->parts[0].text) > strlen("2000");
    return has_date || count_kind(stretch, PART_PROSE) > 0 || count_kind(stretch, PART_SHORT) > 1 ||
           says(stretch->parts, "no nr hi ok ") ||
           (count_kind(stretch, PART_SIDE) == 2 && !stretch->has_dot && stretch->count == 2);
}

static void note_puzzling(struct headings *headings, enum message message, struct spot spot)
{
    if (!headings->puzzling.is_given)
        headings->puzzling = (struct given){true, (int)message, spot};
}

static bool is_rules_word(const struct part *part)
{
    return says(part, "rules rule set ruleset rule-set variant ");
}

/* Stores how many words the name takes. */
static int rules_at(const struct part *part, int *length)
{
    char both[2 * sizeof part->text];
    int rules = uttt__rules_named(part->text);

    *length = rules == NOT_A_NAME ? 2 : 1;
    (void)snprintf(both, sizeof both, "%s %s", part->text, part[1].text);
    return rules == NOT_A_NAME && *part->text ? uttt__rules_named(both) : rules;
}

static void note_rules(struct headings *headings, const struct stretch *stretch)
{
    const struct part *parts = stretch->parts;
    struct given label = {0};
    int label_words = 0;
    bool has_name = false;

    for (int i = 0; i < stretch->count; i++) {
        label_words += is_rules_word(&parts[i]);
        if (is_rules_word(&parts[i]) && (i == 0 || parts[i].has_colon) &&
            (!says(&parts[i], "set rule ") || says(&parts[i + 1], "set ")) &&
            i + 1 < stretch->count)
            label = (struct given){true, 0, parts[i].spot};
    }
    for (int i = 0, length; i < stretch->count; i++) {
        int rules = rules_at(&parts[i], &length);
        if (rules == NOT_A_NAME)
            continue;

        bool counts = label_words + length == stretch->count ||
                      (i > 0 && is_rules_word(&parts[i - 1]) && parts[i - 1].has_colon);
        /* The one name that is also an everyday word. */
        if (!counts && label_words == 0 && says(&parts[i], "standard "))
            continue;
        if (counts)
            headings->rules = (struct given){true, rules, parts[i].spot};
        headings->names_rules[rules] = parts[i].spot;
        has_name = true;
    }
    if (stretch->count > 1 && says(&parts[stretch->count - 1], "rules ")) /* "with house rules" */
        label = (struct given){true, 0, parts[0].spot};
    if (label.is_given && !has_name)
        note_puzzling(headings, MESSAGE_READING_HEADING_UNKNOWN_RULES, label.spot);
}

static bool is_link_word(const struct part *part)
{
    return says(part,
                "goes went go moves moved move mover plays played play player turn to is who ");
}

static bool is_about_starting(const struct part *part, const struct part *end)
{
    const struct part *next = part + 1;

    if (says(part, "first second start starting "))
        return next == end || next->kind == PART_SIDE || is_link_word(next) ||
               (part->has_colon && says(part, "first ")) || next->cell > part->cell;
    return says(part, "starts started starter begins began opens opened ");
}

/* The player that is named next to a word, with at most words like "goes" between; or NULL. */
static const struct part *side_beside(const struct stretch *stretch, int index)
{
    for (int step = -1; step <= 1; step += 2) {
        int at = index + step;
        while (at >= 0 && at < stretch->count && is_link_word(&stretch->parts[at]))
            at += step;
        if (at >= 0 && stretch->parts[at].kind == PART_SIDE)
            return &stretch->parts[at];
    }
    return NULL;
}

static void note_first(struct headings *headings, const struct stretch *stretch)
{
    int link_words = 0;

    for (int i = 0; i < stretch->count; i++)
        link_words += is_link_word(&stretch->parts[i]);
    for (int i = 0; i < stretch->count; i++) {
        const struct part *part = &stretch->parts[i];
        bool is_turn = says(part, "to ") && says(part + 1, "move play ");
        bool has_subject =
            says(part, "first second ") && !says(part + 1, "board ") && side_beside(stretch, i);
        if (!is_turn && !has_subject && !is_about_starting(part, stretch->parts + stretch->count))
            continue;

        bool is_label = says(part, "first ") && part->has_colon;
        const struct part *player =
            is_label && part[1].kind == PART_SIDE ? part + 1 : side_beside(stretch, i);
        if (player) {
            int side = side_of(player) != says(part, "second ");
            headings->names_first[side] = part->spot;
            if (is_label || (!is_turn && link_words + 2 == stretch->count))
                headings->first = (struct given){true, side, part->spot};
        } else if ((is_label && i == 0) || (!is_turn && count_kind(stretch, PART_SIDE))) {
            note_puzzling(headings, MESSAGE_READING_HEADING_UNKNOWN_FIRST, part->spot);
        }
    }
}

/* The top row of a table, such as "Move;X;O". */
static void note_columns(struct headings *headings, const struct stretch *stretch)
{
    const struct part *columns[2] = {NULL, NULL};

    for (int i = 0; i < stretch->count; i++)
        if (stretch->parts[i].kind == PART_SIDE)
            columns[side_of(&stretch->parts[i])] = &stretch->parts[i];

    bool has_both = columns[SIDE_X] && columns[SIDE_O];
    bool is_numbered = says(stretch->parts, "move turn round ply no nr number index ") &&
                       !count_kind(stretch, PART_NUMBER);
    if (is_numbered && (has_both || stretch->parts[1].cell > stretch->parts[0].cell))
        headings->has_number_column = true;
    if (has_both && columns[SIDE_X]->cell != columns[SIDE_O]->cell)
        headings->o_column =
            (struct given){true, (int)columns[SIDE_O]->cell, columns[SIDE_O]->spot};
    else if (has_both && columns[SIDE_O] < columns[SIDE_X] && stretch->count == 2 + is_numbered)
        headings->names_first[SIDE_O] = columns[SIDE_O]->spot;
}

static bool precedes_move(struct source *source)
{
    struct word word;

    uttt__source_skip_gap(source);
    uttt__word_read(&word, source, "");
    return uttt__move_named(word.text) != NOT_A_NAME;
}

/* "Result: 1-0" is part of a record, and "X: Anna" above a move might be a mistyped one. */
static bool belongs_to_record(const struct stretch *stretch, struct source *source)
{
    const struct part *first = stretch->parts;

    if (says(first, "result ") && first->has_colon)
        return stretch->count == 2 && uttt__result_named(first[1].text) != NOT_A_NAME;
    return says(first, "x ") && first->has_colon && count_kind(stretch, PART_SIDE) == 1 &&
           uttt__source_glance(source, precedes_move);
}

/* Five dashes start a row of a position, unless they are there to set off words. */
static bool starts_position(struct source *source)
{
    struct word word;

    if (!uttt__source_glance(source, uttt__rows_detect))
        return false;
    while (source->plain == '-' || source->plain == '*' || source->plain == '_' ||
           source->plain == ' ')
        source_advance(source);
    uttt__word_read(&word, source, "");
    return !uttt__is_ordinary_word(word.text);
}

static bool read_line(struct headings *headings, struct source *source, enum notation notation)
{
    struct stretch stretch;
    bool has_prose = false;

    stretch.cell = source->indenting_tabs;
    stretch.has_dot = stretch.has_brace = false;
    do {
        if (!uttt__stretch_read(&stretch, source) || could_hold_moves(&stretch, notation) ||
            belongs_to_record(&stretch, source))
            return false;
        has_prose |= is_prose(&stretch);
        note_rules(headings, &stretch);
        note_first(headings, &stretch);
        note_columns(headings, &stretch);
    } while (has_prose && !source_at_line_end(source));
    headings->has_brace |= stretch.has_brace;
    return has_prose;
}

bool uttt__heading_read(struct headings *headings, struct source *source, enum notation notation)
{
    struct spot start = source->spot;

    if (source->plain == '[' || source->plain == '{' || source->plain == END_OF_TEXT ||
        uttt__source_glance(source, starts_position))
        return false;

    struct headings with_line = *headings;
    if (!read_line(&with_line, source, notation)) {
        uttt__source_rewind(source, start);
        return false;
    }
    *headings = with_line;
    return true;
}

bool uttt__names_a_game(struct source *source)
{
    struct word word;

    while (source->plain > 0 && source->plain <= '~' && strchr(" #*-=_\"|", source->plain))
        source_advance(source);
    uttt__word_read(&word, source, "#:0123456789");
    while (source->plain == ' ' || source->plain == '#' || source->plain == ':')
        source_advance(source);
    return is_digit(source->plain) && uttt__is_among(word.text, "game round match puzzle ");
}

bool uttt__is_ruling(struct source *source)
{
    int squares = 0;
    int stars = 0;

    if (source_at_line_end(source))
        return false;
    for (; !source_at_line_end(source); source_advance(source)) {
        int32_t sign = source->plain;
        bool is_drawn = sign == EM_DASH || (sign >= 0x2500 && sign <= 0x257f);
        if (!is_drawn && !is_quote(sign) && (sign > '~' || !strchr(" -_*=+:~`|,;", sign)))
            return false;
        squares += sign == '-' || sign == '_' || sign == '*';
        stars += sign == '*';
    }
    if (source_at_horizon(source))
        return false; /* the rest of the line may hold anything */
    uttt__source_skip_gap(source);
    /* One star is a result, and nine dashes above a row are a row themselves. */
    return stars != 1 && (squares != 9 || !uttt__rows_detect(source));
}

struct spot uttt__headings_read(struct headings *headings, struct source *source,
                                enum notation notation)
{
    struct spot first = NO_SPOT;

    for (;;) {
        uttt__source_skip_gap(source);

        struct spot start = source->spot;
        if (source->plain == '[' || source->plain == END_OF_TEXT)
            return first;
        if (uttt__source_glance(source, uttt__is_ruling))
            source_skip_line(source);
        else if (!uttt__heading_read(headings, source, notation))
            return first;
        else if (!first.line)
            first = start;
    }
}
