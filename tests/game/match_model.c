/* Seeded sequences of every call of a match, against a plain model that counts tick by tick. */
#include <math.h>
#include <string.h>

#include "support/support.h"

enum { TICKS = 4 /* in a second, which doubles hold exactly */, SEQUENCES = 1500 };

enum call { PLAY, UPDATE, RESIGN, FORFEIT, OFFER, ACCEPT, DECLINE, PAUSE, RESUME, RELOAD, CALLS };

struct model {
    uttt_game *board;
    bool has_clocks, is_paused;
    int increment, left[3], taken[UTTT_SQUARES + 1], now;
    uttt_player offer;
    uttt_result result;
    uttt_termination termination;
};

static int pick(uint64_t *seed, int count)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((*seed >> 33) % (uint64_t)count);
}

static int finish(struct model *model, int result, uttt_termination termination)
{
    model->result = (uttt_result)result;
    model->termination = termination;
    model->is_paused = false;
    model->offer = UTTT_PLAYER_NONE;
    return UTTT_OK;
}

static bool is_counting(const struct model *model)
{
    return uttt_game_moves(model->board, NULL) > 0 && !model->is_paused && !model->result;
}

static void tick_until(struct model *model, int now)
{
    uttt_player turn = uttt_game_turn(model->board);

    for (; model->now < now; model->now++) {
        if (!is_counting(model))
            continue;
        model->taken[uttt_game_moves(model->board, NULL)]++;
        if (model->has_clocks && --model->left[turn] == 0)
            finish(model, 3 - (int)turn, UTTT_TERMINATION_TIME);
    }
}

static int model_move(struct model *model, uttt_player player, uttt_move move)
{
    if (model->is_paused)
        return UTTT_ERROR_PAUSED;
    if (player != uttt_game_turn(model->board))
        return UTTT_ERROR_OUT_OF_TURN;

    int error = uttt_game_play(model->board, move);
    if (error)
        return error;
    if (uttt_game_moves(model->board, NULL) > 1)
        model->left[player] += model->increment;
    if (model->offer != player)
        model->offer = UTTT_PLAYER_NONE;
    return uttt_game_result(model->board) ? finish(model, uttt_game_result(model->board), 0) : 0;
}

static int model_act(struct model *model, enum call call, uttt_player player, uttt_move move)
{
    int opponent = 3 - (int)player;
    bool is_offered = (int)model->offer == opponent;

    if (call == PLAY)
        return model_move(model, player, move);
    if (call == RESIGN || call == FORFEIT)
        return finish(model, opponent,
                      call == RESIGN ? UTTT_TERMINATION_RESIGNATION : UTTT_TERMINATION_FORFEIT);
    if ((call == ACCEPT || call == DECLINE) && !is_offered)
        return UTTT_ERROR_NO_OFFER;
    if ((call == ACCEPT || call == OFFER) && is_offered)
        return finish(model, UTTT_RESULT_DRAW, UTTT_TERMINATION_AGREEMENT);
    if (call == OFFER || call == DECLINE)
        model->offer = call == OFFER ? player : UTTT_PLAYER_NONE;
    if (call == PAUSE || call == RESUME)
        model->is_paused = call == PAUSE;
    return UTTT_OK;
}

static int model_call(struct model *model, enum call call, uttt_player player, uttt_move move,
                      int now)
{
    struct model before = *model;

    if (call == RELOAD)
        return UTTT_OK;
    tick_until(model, now);
    if (model->result)
        return call == UPDATE ? UTTT_OK : UTTT_ERROR_GAME_OVER;

    int error = model_act(model, call, player, move);
    if (error)
        *model = before;
    return error;
}

static int reload(uttt_match *match)
{
    static char text[1 << 13];
    static char again[1 << 13];

    ck_assert_int_lt(uttt_match_write(match, text, sizeof text), (int)sizeof text);
    ck_assert_int_eq(uttt_match_read(match, "N/N", 3, NULL), UTTT_OK);

    int error = uttt_match_read(match, text, strlen(text), NULL);
    uttt_match_write(match, again, sizeof again);
    ck_assert_str_eq(again, text);
    return error;
}

static int match_call(uttt_match *match, enum call call, uttt_player player, uttt_move move,
                      double now)
{
    static int (*const by_player[CALLS])(uttt_match *, uttt_player, double) = {
        [RESIGN] = uttt_match_resign,        [FORFEIT] = uttt_match_forfeit,
        [OFFER] = uttt_match_offer_draw,     [ACCEPT] = uttt_match_accept_draw,
        [DECLINE] = uttt_match_decline_draw,
    };
    static int (*const by_anyone[CALLS])(uttt_match *, double) = {
        [UPDATE] = uttt_match_update, [PAUSE] = uttt_match_pause, [RESUME] = uttt_match_resume};

    if (by_player[call])
        return by_player[call](match, player, now);
    if (by_anyone[call])
        return by_anyone[call](match, now);
    return call == PLAY ? uttt_match_play(match, player, move, now) : reload(match);
}

static bool agrees(uttt_match *match, const struct model *model)
{
    const uttt_game *game = uttt_match_game(match);
    bool is_running = model->has_clocks && is_counting(model);
    bool is_same = uttt_game_same_position(game, model->board) == 1 &&
                   uttt_game_result(game) == model->result &&
                   uttt_game_termination(game) == model->termination &&
                   uttt_match_is_paused(match) == model->is_paused &&
                   uttt_match_draw_offer(match) == model->offer &&
                   uttt_match_running_clock(match) == (is_running ? uttt_game_turn(game) : 0);

    /* Asked at a time long past, so that asking lets none go by. */
    for (uttt_player player = UTTT_PLAYER_X; player <= UTTT_PLAYER_O; player++)
        is_same &= uttt_match_time_left(match, player, -1000) ==
                   (model->has_clocks ? (double)model->left[player] / TICKS : INFINITY);
    for (int ply = uttt_game_moves(game, NULL); ply > 0; ply--)
        is_same &= uttt_game_move_time(game, ply) == (double)model->taken[ply - 1] / TICKS;
    return is_same;
}

/* Most calls are moves, and few end the match, so that some games reach their end on the board. */
static enum call pick_call(uint64_t *seed)
{
    enum call call = pick(seed, 2) ? PLAY : (enum call)pick(seed, CALLS);
    bool may_end = call == RESIGN || call == FORFEIT || call == OFFER;

    return (may_end && pick(seed, 12)) || (call == PAUSE && pick(seed, 3)) ? UPDATE : call;
}

static uttt_termination run_sequence(uint64_t seed, bool errors_met[32])
{
    int time = pick(&seed, 4) ? 1 + pick(&seed, 400) : 0;
    struct model model = {.board = uttt_game_new(UTTT_RULES_STANDARD),
                          .has_clocks = time > 0,
                          .increment = time ? pick(&seed, 6) : 0,
                          .left = {0, time, time},
                          .now = -100};
    uttt_match *match;

    uttt_game_reset(model.board, (uttt_rules)pick(&seed, RULE_SETS), 1 + pick(&seed, 2));
    match = uttt_match_new(model.board, (double)time / TICKS, (double)model.increment / TICKS);
    uttt_match_update(match, (double)model.now / TICKS);
    for (int now = model.now, calls_left = 10; calls_left > 0; calls_left -= model.result != 0) {
        enum call call = pick_call(&seed);
        uttt_player player = call == PLAY && pick(&seed, 6) ? uttt_game_turn(model.board)
                                                            : (uttt_player)(1 + pick(&seed, 2));
        uttt_move move = uttt_game_result(model.board) || pick(&seed, 8) == 0
                             ? pick(&seed, UTTT_SQUARES + 1)
                             : random_move(model.board, &seed);

        now += pick(&seed, 12) - 3;
        int error = model_call(&model, call, player, move, now);
        if (match_call(match, call, player, move, (double)now / TICKS) != error ||
            !agrees(match, &model))
            ck_abort_msg("call %d by %d at tick %d should give %d", call, player, now, error);
        errors_met[-error] = true;
    }
    uttt_match_free(match);
    uttt_game_free(model.board);
    return model.termination;
}

LONG_TEST(a_match_agrees_with_the_model, 1)
{
    bool errors_met[32] = {0};
    int endings[UTTT_TERMINATION_FORFEIT + 1] = {0};

    for (uint64_t seed = 0; seed < SEQUENCES; seed++)
        endings[run_sequence(seed, errors_met)]++;
    for (size_t ending = 0; ending < COUNT_OF(endings); ending++)
        ck_assert_int_gt(endings[ending], SEQUENCES / 100);
    ck_assert(errors_met[-UTTT_ERROR_OUT_OF_TURN] && errors_met[-UTTT_ERROR_PAUSED] &&
              errors_met[-UTTT_ERROR_NO_OFFER] && errors_met[-UTTT_ERROR_WRONG_BOARD]);
}
END_TEST
