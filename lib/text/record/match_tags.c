/* A match as a record, whose tags hold its state. docs/formats.md lists them. */
#include "game/match_handle.h"
#include "text/formats.h"

static const char paused_value[] = "yes";

/* Writes nothing for a tag that the record does without. */
static void write_match_tag(struct sink *sink, const uttt_match *match, enum match_tag tag)
{
    const struct match_state *state = &match->state;

    if ((tag == MATCH_X_CLOCK || tag == MATCH_O_CLOCK) && state->time)
        uttt__time_write_clock(sink, state->left[tag == MATCH_X_CLOCK ? SIDE_X : SIDE_O]);
    else if (tag == MATCH_THINKING && state->thinking && !game_is_over(&match->game))
        uttt__time_write_clock(sink, state->thinking);
    else if (tag == MATCH_NOW && state->has_now && !game_is_over(&match->game))
        uttt__time_write_seconds(sink, state->now);
    else if (tag == MATCH_PAUSED && state->is_paused)
        uttt__sink_text(sink, paused_value);
    else if (tag == MATCH_DRAW_OFFER && state->offer != UTTT_PLAYER_NONE)
        sink_char(sink, side_letter(player_side(state->offer)));
}

int uttt_match_write(const uttt_match *match, char *buffer, size_t size)
{
    if (!match)
        return UTTT_ERROR_ARGUMENT;

    uttt_game tagged = match->game; /* which borrows all but its tags */
    tagged.tags = (struct tags){0};

    int outcome = uttt__tags_copy(&tagged.tags, &match->game.tags) ? UTTT_OK : UTTT_ERROR_MEMORY;
    for (int tag = 0; !outcome && tag < MATCH_TAG_COUNT; tag++) {
        char text[MATCH_TEXT_SIZE];
        struct sink sink;
        sink_open(&sink, text, sizeof text);
        write_match_tag(&sink, match, (enum match_tag)tag);
        if (uttt__sink_close(&sink))
            outcome = uttt_game_set_tag(&tagged, uttt__match_tags[tag], text);
    }
    if (!outcome)
        outcome = uttt_game_write(&tagged, UTTT_FORMAT_RECORD, buffer, size);
    uttt__tags_clear(&tagged.tags);
    return outcome;
}

static bool read_whole_time(const char *text, int64_t *time)
{
    const char *rest = uttt__time_read(text, time);

    return rest && !*rest && *time <= LONGEST_TIME;
}

/* As in PGN: "300+2", "300", or "-" for none. */
static bool read_time_control(const char *text, struct match_state *state)
{
    if (strcmp(text, "-") == 0)
        return true;

    const char *rest = uttt__time_read(text, &state->time);
    return rest && (!*rest || (*rest == '+' && read_whole_time(rest + 1, &state->increment))) &&
           state->time > 0 && is_time_control(state->time, state->increment);
}

/* Unless their own tags say more, the clocks stand where the last moves left them. */
static void set_clocks(const uttt_game *game, struct match_state *state)
{
    state->left[SIDE_X] = state->left[SIDE_O] = state->time;
    for (int ply = 1; ply <= game->ply_count; ply++)
        uttt__time_noted(game, ply, TIME_LEFT_COMMAND,
                         &state->left[game->start.turn ^ (ply % 2 == 0)]);
    if (uttt_game_termination(game) == UTTT_TERMINATION_TIME && game->declared != UTTT_RESULT_DRAW)
        state->left[game->declared == UTTT_RESULT_X_WINS ? SIDE_O : SIDE_X] = 0;
}

static bool read_match_tag(const char *text, enum match_tag tag, uttt_match *match)
{
    struct match_state *state = &match->state;
    int side = uttt__side_named(text);
    bool is_valid;

    switch (tag) {
    case MATCH_TIME_CONTROL:
        is_valid = read_time_control(text, state);
        set_clocks(&match->game, state);
        return is_valid;
    case MATCH_X_CLOCK:
    case MATCH_O_CLOCK:
        return state->time &&
               read_whole_time(text, &state->left[tag == MATCH_X_CLOCK ? SIDE_X : SIDE_O]);
    case MATCH_THINKING:
        return uttt__time_read(text, &state->thinking) == text + strlen(text);
    case MATCH_NOW:
        state->has_now = read_whole_time(text + (*text == '-'), &state->now);
        state->now *= *text == '-' ? -1 : 1;
        return state->has_now;
    case MATCH_PAUSED:
        state->is_paused = true;
        return uttt__same_word(text, paused_value) && !game_is_over(&match->game);
    default:
        state->offer = side == SIDE_X ? UTTT_PLAYER_X : UTTT_PLAYER_O;
        return side != NOT_A_NAME && !game_is_over(&match->game);
    }
}

static int refuse_match_tag(const uttt_game *game, const char *name, uttt_diagnostic *diagnostic)
{
    struct refusal refusal = {.language = game->language};
    const char *text = uttt_game_tag(game, name);
    struct word value;

    uttt__word_from_text(&value, text, strlen(text));
    uttt__refuse(&refusal, UTTT_ERROR_SYNTAX, FIRST_SPOT,
                 MESSAGE_AND_ARGUMENTS(MESSAGE_READING_MATCH_BAD_TAG, with_text("name", name),
                                       WITH_WORD(&value), {0}));
    refusal.record = 1;
    uttt__diagnose(diagnostic, &refusal);
    return UTTT_ERROR_SYNTAX;
}

int uttt_match_read(uttt_match *match, const char *text, size_t length, uttt_diagnostic *diagnostic)
{
    uttt_match read = {0};

    if (!match)
        return uttt__diagnose_plainly(diagnostic, NULL, UTTT_ERROR_ARGUMENT);
    uttt__game_init(&read.game, &match->game.start);
    read.game.language = match->game.language;

    int error = uttt_game_read(&read.game, UTTT_FORMAT_AUTO, text, length, diagnostic);
    for (int tag = 0; !error && tag < MATCH_TAG_COUNT; tag++) {
        const char *value = uttt_game_tag(&read.game, uttt__match_tags[tag]);
        if (value && !read_match_tag(value, (enum match_tag)tag, &read))
            error = refuse_match_tag(&read.game, uttt__match_tags[tag], diagnostic);
    }
    if (!error && (error = uttt__match_tag_game(&read.game, &read.state)))
        uttt__diagnose_plainly(diagnostic, read.game.language, error);
    if (!error) {
        uttt__game_take(&match->game, &read.game);
        match->state = read.state;
    }
    uttt__game_clear(&read.game);
    return error;
}
