/* Turns, clocks and offers. A call that is refused keeps nothing of its `now` but a fallen flag. */
#include "game/match_handle.h"

#include <math.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "game/sentences.h"

const char *const uttt__match_tags[MATCH_TAG_COUNT] = {
    "TimeControl", "XClock", "OClock", "Thinking", "Now", "Paused", "DrawOffer"};

int uttt__match_tag_game(uttt_game *game, const struct match_state *state)
{
    char text[MATCH_TEXT_SIZE];
    struct sink sink;

    for (int tag = MATCH_TIME_CONTROL + 1; tag < MATCH_TAG_COUNT; tag++)
        uttt__tags_remove(&game->tags, uttt__match_tags[tag]);
    sink_open(&sink, text, sizeof text);
    uttt__time_write_seconds(&sink, state->time);
    if (state->increment) {
        sink_char(&sink, '+');
        uttt__time_write_seconds(&sink, state->increment);
    }
    uttt__sink_close(&sink);
    return uttt_game_set_tag(game, uttt__match_tags[MATCH_TIME_CONTROL], state->time ? text : NULL);
}

uttt_match *uttt_match_new(const uttt_game *game, double time, double increment)
{
    struct match_state state = {0};

    if (!game || !uttt__time_from_seconds(time, &state.time) ||
        !uttt__time_from_seconds(increment, &state.increment) ||
        !is_time_control(state.time, state.increment) || (time != 0 && state.time == 0))
        return NULL;
    state.left[SIDE_X] = state.left[SIDE_O] = state.time;

    uttt_game *copy = uttt_game_copy(game);
    uttt_match *made = copy ? uttt__allocate(1, sizeof *made) : NULL;
    if (!made || uttt__match_tag_game(copy, &state) != UTTT_OK) {
        uttt__release(made);
        uttt_game_free(copy);
        return NULL;
    }
    *made = (uttt_match){*copy, state};
    uttt__release(copy); /* whose notes and language the match now has */
    return made;
}

void uttt_match_free(uttt_match *match)
{
    if (!match)
        return;
    uttt_game_set_language(&match->game, NULL);
    uttt__game_clear(&match->game);
    uttt__release(match);
}

const uttt_game *uttt_match_game(const uttt_match *match)
{
    return match ? &match->game : NULL;
}

int uttt_match_set_language(uttt_match *match, const uttt_language *language)
{
    return uttt_game_set_language(match ? &match->game : NULL, language);
}

int uttt_match_set_tag(uttt_match *match, const char *name, const char *value)
{
    if (!match || !name)
        return UTTT_ERROR_ARGUMENT;
    for (int tag = 0; tag < MATCH_TAG_COUNT; tag++)
        if (uttt__same_word(name, uttt__match_tags[tag]))
            return UTTT_ERROR_RESERVED_TAG;
    if (uttt__same_word(name, TERMINATION_TAG))
        return UTTT_ERROR_RESERVED_TAG;
    return uttt_game_set_tag(&match->game, name, value);
}

static bool is_being_timed(const uttt_match *match)
{
    return match->game.ply_count > 0 && !game_is_over(&match->game) && !match->state.is_paused;
}

static void keep_state(uttt_match *match, const struct match_state *state)
{
    match->state = *state;
    if (game_is_over(&match->game)) {
        match->state.is_paused = false;
        match->state.offer = UTTT_PLAYER_NONE;
    }
}

static int end_match(uttt_match *match, const struct match_state *state, uttt_result result,
                     uttt_termination termination)
{
    int error = uttt_game_declare_result_by(&match->game, result, termination);

    if (!error)
        keep_state(match, state);
    return error;
}

static uttt_result loss_of(int side)
{
    return side == SIDE_X ? UTTT_RESULT_O_WINS : UTTT_RESULT_X_WINS;
}

/* Works out the state at `seconds`, unless the match is over by then. */
static int state_at(uttt_match *match, double seconds, struct match_state *state)
{
    int64_t now;

    if (!match || !uttt__time_from_seconds(seconds, &now))
        return UTTT_ERROR_ARGUMENT;
    if (game_is_over(&match->game))
        return UTTT_ERROR_GAME_OVER;
    *state = match->state;
    if (state->has_now && now < state->now)
        now = state->now;

    int side = match->game.now.turn;
    int64_t passed = state->has_now && is_being_timed(match) ? now - state->now : 0;
    state->now = now;
    state->has_now = true;
    if (state->time && passed > state->left[side])
        passed = state->left[side];
    state->thinking += passed;
    if (!state->time || (state->left[side] -= passed) > 0)
        return UTTT_OK;

    int error = end_match(match, state, loss_of(side), UTTT_TERMINATION_TIME);
    return error ? error : UTTT_ERROR_GAME_OVER;
}

/* The same, for a call that one player makes. */
static int state_for(uttt_match *match, uttt_player player, double now, struct match_state *state)
{
    return is_player(player) ? state_at(match, now, state) : UTTT_ERROR_ARGUMENT;
}

int uttt_match_update(uttt_match *match, double now)
{
    struct match_state state;
    int error = state_at(match, now, &state);

    if (!error)
        keep_state(match, &state);
    return error == UTTT_ERROR_GAME_OVER ? UTTT_OK : error;
}

double uttt_match_time_left(uttt_match *match, uttt_player player, double now)
{
    int error = is_player(player) ? uttt_match_update(match, now) : UTTT_ERROR_ARGUMENT;

    if (error)
        return error;
    return match->state.time ? time_in_seconds(match->state.left[player_side(player)]) : HUGE_VAL;
}

static int check_turn(const uttt_match *match, uttt_player player)
{
    if (game_is_over(&match->game))
        return UTTT_OK; /* which the game itself refuses */
    if (match->state.is_paused)
        return UTTT_ERROR_PAUSED;
    return player_side(player) == match->game.now.turn ? UTTT_OK : UTTT_ERROR_OUT_OF_TURN;
}

static bool note_times(uttt_game *game, const struct match_state *state)
{
    char text[MATCH_TEXT_SIZE];
    struct sink sink;

    sink_open(&sink, text, sizeof text);
    if (state->time) {
        uttt__sink_text(&sink, TIME_LEFT_COMMAND);
        uttt__time_write_clock(&sink, state->left[game->now.turn]);
        uttt__sink_text(&sink, "] ");
    }
    uttt__sink_text(&sink, TIME_TAKEN_COMMAND);
    uttt__time_write_clock(&sink, state->thinking);
    sink_char(&sink, ']');
    uttt__sink_close(&sink);
    return uttt__comments_add(&game->comments, game->ply_count + 1, text);
}

int uttt_match_play(uttt_match *match, uttt_player player, uttt_move move, double now)
{
    struct match_state state;
    int error = state_for(match, player, now, &state);

    if (error || (error = check_turn(match, player)) || (error = game_check(&match->game, move)))
        return error;
    if (match->game.ply_count > 0)
        state.left[player_side(player)] += state.increment;
    if (!note_times(&match->game, &state))
        return UTTT_ERROR_MEMORY;
    uttt_game_play(&match->game, move);
    state.thinking = 0;
    if (state.offer != player)
        state.offer = UTTT_PLAYER_NONE;
    keep_state(match, &state);
    return UTTT_OK;
}

int uttt_match_explain(const uttt_match *match, uttt_player player, uttt_move move, char *buffer,
                       size_t size)
{
    struct sink sink;

    if (!match || !is_player(player) || !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;

    struct speech speech = speech_into(&sink, match->game.language);
    int error = check_turn(match, player);
    if (error == UTTT_ERROR_OUT_OF_TURN)
        SAY(&speech, MESSAGE_ILLEGAL_OUT_OF_TURN, with_player(player_side(player)),
            with_opponent(match->game.now.turn));
    else if (error)
        SAY(&speech, uttt__error_message(error));
    else
        uttt__say_illegal(&speech, &match->game, move);
    return uttt__sink_close(&sink);
}

static int lose(uttt_match *match, uttt_player player, double now, uttt_termination termination)
{
    struct match_state state;
    int error = state_for(match, player, now, &state);

    return error ? error : end_match(match, &state, loss_of(player_side(player)), termination);
}

int uttt_match_resign(uttt_match *match, uttt_player player, double now)
{
    return lose(match, player, now, UTTT_TERMINATION_RESIGNATION);
}

int uttt_match_forfeit(uttt_match *match, uttt_player player, double now)
{
    return lose(match, player, now, UTTT_TERMINATION_FORFEIT);
}

static bool is_offered_to(const struct match_state *state, uttt_player player)
{
    return state->offer != UTTT_PLAYER_NONE && state->offer != player;
}

int uttt_match_offer_draw(uttt_match *match, uttt_player player, double now)
{
    struct match_state state;
    int error = state_for(match, player, now, &state);

    if (error)
        return error;
    if (is_offered_to(&state, player))
        return end_match(match, &state, UTTT_RESULT_DRAW, UTTT_TERMINATION_AGREEMENT);
    state.offer = player;
    keep_state(match, &state);
    return UTTT_OK;
}

static int state_with_offer_to(uttt_match *match, uttt_player player, double now,
                               struct match_state *state)
{
    int error = state_for(match, player, now, state);

    if (error)
        return error;
    return is_offered_to(state, player) ? UTTT_OK : UTTT_ERROR_NO_OFFER;
}

int uttt_match_accept_draw(uttt_match *match, uttt_player player, double now)
{
    struct match_state state;
    int error = state_with_offer_to(match, player, now, &state);

    if (error)
        return error;
    return end_match(match, &state, UTTT_RESULT_DRAW, UTTT_TERMINATION_AGREEMENT);
}

int uttt_match_decline_draw(uttt_match *match, uttt_player player, double now)
{
    struct match_state state;
    int error = state_with_offer_to(match, player, now, &state);

    if (error)
        return error;
    state.offer = UTTT_PLAYER_NONE;
    keep_state(match, &state);
    return UTTT_OK;
}

static int set_paused(uttt_match *match, double now, bool is_paused)
{
    struct match_state state;
    int error = state_at(match, now, &state);

    if (error)
        return error;
    state.is_paused = is_paused;
    keep_state(match, &state);
    return UTTT_OK;
}

int uttt_match_pause(uttt_match *match, double now)
{
    return set_paused(match, now, true);
}

int uttt_match_resume(uttt_match *match, double now)
{
    return set_paused(match, now, false);
}

double uttt_match_time(const uttt_match *match)
{
    return match ? time_in_seconds(match->state.time) : UTTT_ERROR_ARGUMENT;
}

double uttt_match_increment(const uttt_match *match)
{
    return match ? time_in_seconds(match->state.increment) : UTTT_ERROR_ARGUMENT;
}

uttt_player uttt_match_running_clock(const uttt_match *match)
{
    if (!match)
        return UTTT_PLAYER_INVALID;
    return match->state.time && is_being_timed(match) ? uttt_game_turn(&match->game)
                                                      : UTTT_PLAYER_NONE;
}

int uttt_match_is_paused(const uttt_match *match)
{
    return match ? match->state.is_paused : UTTT_ERROR_ARGUMENT;
}

uttt_player uttt_match_draw_offer(const uttt_match *match)
{
    return match ? match->state.offer : UTTT_PLAYER_INVALID;
}
