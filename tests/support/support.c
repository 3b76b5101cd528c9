#include "support/support.h"

#include <string.h>

#include "rules/random.h"

uttt_game *game_from(uttt_rules rules, const char *text)
{
    uttt_game *game = uttt_game_new(rules);
    uttt_diagnostic diagnostic = {.size = sizeof diagnostic};

    if (uttt_game_read(game, UTTT_FORMAT_AUTO, text, strlen(text), &diagnostic) != UTTT_OK)
        ck_abort_msg("%.300s: %s", text, diagnostic.message);
    return game;
}

uttt_move move_named(const char *name)
{
    uttt_move move = uttt_move_read(name, strlen(name), NULL);

    if (move < 0)
        ck_abort_msg("%s is not a move", name);
    return move;
}

uttt_move random_move(const uttt_game *game, uint64_t *seed)
{
    uttt_move moves[UTTT_SQUARES];
    int count = uttt_game_legal_moves(game, moves);

    return moves[random_below(seed, count)];
}

uttt_game *random_game(uttt_rules rules, uint64_t seed, int plies)
{
    uttt_game *game = uttt_game_new(rules);

    for (int ply = 0; ply < plies && uttt_game_result(game) == UTTT_RESULT_ONGOING; ply++)
        uttt_game_play(game, random_move(game, &seed));
    return game;
}

const char *text_of(const uttt_game *game, uttt_format format)
{
    static char text[1 << 14];
    int length = uttt_game_write(game, format, text, sizeof text);

    if (length < 0 || length >= (int)sizeof text)
        ck_abort_msg("cannot write %s: %d", uttt_format_name(format), length);
    return text;
}

struct row open_table(const char *name)
{
    struct row row = {0};

    snprintf(row.line, sizeof row.line, "%s/%s", TEST_DATA, name);
    row.file = fopen(row.line, "rb");
    ck_assert_msg(row.file, "cannot open %s", row.line);
    ck_assert_ptr_nonnull(fgets(row.line, sizeof row.line, row.file));
    ck_assert_msg(ungetc(getc(row.file), row.file) != EOF, "%s has no rows", name);
    return row;
}

bool next_row(struct row *row)
{
    if (!fgets(row->line, sizeof row->line, row->file)) {
        fclose(row->file);
        return false;
    }

    char *field = row->line;
    field[strcspn(field, "\r\n")] = '\0';
    for (size_t i = 0; i < COUNT_OF(row->field); i++) {
        row->field[i] = field;
        field += strcspn(field, "\t");
        if (*field)
            *field++ = '\0';
    }
    return true;
}
