#include "coach/report_handle.h"

#include <limits.h>

#include "base/memory.h"
#include "base/sized.h"
#include "coach/review.h"

enum { RECENT_GAMES = 10 };

_Static_assert(CAUSE_COUNT <= UTTT_CAUSE_LIMIT, "a player's report has room for every cause");

static bool reserve(struct growing *list, int more, size_t item_size)
{
    if (list->count + more <= list->capacity)
        return true;
    if (list->count > INT_MAX / 4)
        return false;

    int capacity = 2 * (list->count + more);
    void *items = uttt__resize(list->items, (size_t)capacity, item_size);
    if (items)
        *list = (struct growing){items, list->count, capacity};
    return items != NULL;
}

static struct reported_player *player_in(const uttt_report *report, int player)
{
    bool exists = report && player >= 0 && player < report->players.count;

    return exists ? (struct reported_player *)report->players.items + player : NULL;
}

uttt_report *uttt_report_new(void)
{
    return uttt__allocate(1, sizeof(uttt_report));
}

static void keep_first_players(uttt_report *report, int count)
{
    for (; report->players.count > count; report->players.count--) {
        struct reported_player *last = player_in(report, report->players.count - 1);
        uttt__release(last->name);
        uttt__release(last->parts.items);
        uttt__release(last->retries.items);
    }
}

void uttt_report_free(uttt_report *report)
{
    if (!report)
        return;
    keep_first_players(report, 0);
    uttt__release(report->players.items);
    uttt__release(report->games.items);
    uttt__release(report);
}

const char *uttt_report_name(const uttt_report *report, int player)
{
    return player_in(report, player) ? player_in(report, player)->name : NULL;
}

/* Finds or adds the player of a side, in a report with room for another. NULL if memory is short.
 */
static struct reported_player *player_of_side(uttt_report *report, const uttt_game *game, int side)
{
    const char *letter = side == SIDE_X ? "X" : "O";
    const char *tag = uttt_game_tag(game, letter);
    const char *name = tag && tag[strspn(tag, " ")] ? tag + strspn(tag, " ") : letter;
    size_t length = strlen(name);
    struct reported_player *players = report->players.items;

    while (name[length - 1] == ' ')
        length--;
    for (int i = 0; i < report->players.count; i++)
        if (strncmp(players[i].name, name, length) == 0 && !players[i].name[length])
            return &players[i];

    char *copy = uttt__allocate(length + 1, 1);
    if (!copy)
        return NULL;
    memcpy(copy, name, length);
    copy[length] = '\0';
    players[report->players.count] = (struct reported_player){.name = copy};
    return &players[report->players.count++];
}

static bool is_program(const uttt_game *game, int side)
{
    const char *type = uttt_game_tag(game, side == SIDE_X ? "XType" : "OType");

    return type && strcmp(type, "program") == 0;
}

static bool is_review_of(const uttt_review *review, const uttt_game *game)
{
    if (!review)
        return game->ply_count == 0;
    for (int ply = 0; ply < game->ply_count && ply < review->count; ply++)
        if (review->verdicts[ply].move != game->plies[ply].move)
            return false;
    return review->count == game->ply_count &&
           uttt__position_equal(&review->positions[0], &game->start);
}

static void add_part(struct reported_player *player, uttt_game_report summary,
                     const uttt_review *review)
{
    struct reported_part part = {.summary = summary};

    for (int ply = 0; is_reviewed(review, ply); ply++) {
        const uttt_verdict *verdict = &review->verdicts[ply];
        if (verdict->player != summary.side)
            continue;
        part.summary.moves++;
        part.summary.errors += verdict->cause != UTTT_CAUSE_NONE;
        part.causes[verdict->cause] += verdict->cause != UTTT_CAUSE_NONE;
        if (verdict->grade >= UTTT_GRADE_MISTAKE && verdict->cause != UTTT_CAUSE_DEEP)
            ((uttt_retry *)player->retries.items)[player->retries.count++] = (uttt_retry){
                .game = summary.game, .ply = ply, .move = verdict->move, .best = verdict->best};
    }
    ((struct reported_part *)player->parts.items)[player->parts.count++] = part;
}

int uttt_report_add(uttt_report *report, const uttt_game *game, const uttt_review *review)
{
    if (!report || !game || !is_review_of(review, game))
        return UTTT_ERROR_ARGUMENT;

    struct reported_player *players[2] = {NULL, NULL};
    int known = report->players.count;
    bool has_room = reserve(&report->games, 1, sizeof(struct reported_game)) &&
                    reserve(&report->players, 2, sizeof(struct reported_player));
    /* One player may have both sides. */
    for (int side = SIDE_X; has_room && side <= SIDE_O; side++)
        if (!is_program(game, side))
            has_room = (players[side] = player_of_side(report, game, side)) &&
                       reserve(&players[side]->parts, 2, sizeof(struct reported_part)) &&
                       reserve(&players[side]->retries, game->ply_count, sizeof(uttt_retry));
    if (!has_room) {
        keep_first_players(report, known);
        return UTTT_ERROR_MEMORY;
    }

    uttt_game_report summary = {.game = report->games.count++, .result = uttt_game_result(game)};
    struct reported_game *kept = (struct reported_game *)report->games.items + summary.game;
    kept->start = game->start;
    for (int ply = 0; ply < game->ply_count; ply++)
        kept->moves[ply] = game->plies[ply].move;
    for (int side = SIDE_X; side <= SIDE_O; side++) {
        summary.side = side_player(side);
        if (players[side])
            add_part(players[side], summary, review);
    }
    return UTTT_OK;
}

static double error_rate(const struct reported_part *parts, int count)
{
    int errors = 0;
    int moves = 0;

    for (int i = 0; i < count; i++) {
        errors += parts[i].summary.errors;
        moves += parts[i].summary.moves;
    }
    return moves ? (double)errors / moves : 0;
}

static uttt_cause commonest_cause(const struct reported_part *parts, int count)
{
    int times[CAUSE_COUNT] = {0};
    int commonest = UTTT_CAUSE_NONE;

    for (int cause = 0; cause < UTTT_CAUSE_DEEP; cause++) {
        for (int i = 0; i < count; i++)
            times[cause] += parts[i].causes[cause];
        commonest = times[cause] > times[commonest] ? cause : commonest;
    }
    return (uttt_cause)commonest;
}

int uttt_report_player(const uttt_report *report, int player, uttt_player_report *summary)
{
    const struct reported_player *own = player_in(report, player);

    if (!own || !sized_is_valid(summary))
        return UTTT_ERROR_ARGUMENT;

    const struct reported_part *parts = own->parts.items;
    int count = own->parts.count;
    int half = (count + 1) / 2;
    int recent = count < RECENT_GAMES ? count : RECENT_GAMES;
    uttt_player_report found = {
        .earlier_error_rate = error_rate(parts, half),
        .later_error_rate = error_rate(parts + count - half, half),
        .games = count,
        .retries = own->retries.count,
        .main_cause = commonest_cause(parts + count - recent, recent),
    };
    found.lesson = uttt__remedy(found.main_cause)->lesson;
    found.puzzle_kind = uttt__remedy(found.main_cause)->puzzle_kind;
    for (int i = 0; i < count; i++) {
        const uttt_game_report *part = &parts[i].summary;
        int side = player_side(part->side);
        found.wins += part->result == side_wins(side);
        found.draws += part->result == UTTT_RESULT_DRAW;
        found.losses += part->result == side_wins(!side);
        found.moves += part->moves;
        found.errors += part->errors;
        for (int cause = 0; cause < CAUSE_COUNT; cause++)
            found.causes[cause] += parts[i].causes[cause];
    }
    sized_give(summary, &found, sizeof found);
    return UTTT_OK;
}

int uttt_report_game(const uttt_report *report, int player, int index, uttt_game_report *part)
{
    const struct reported_player *own = player_in(report, player);

    if (!own || index < 0 || index >= own->parts.count || !sized_is_valid(part))
        return UTTT_ERROR_ARGUMENT;
    sized_give(part, &((const struct reported_part *)own->parts.items)[index].summary,
               sizeof *part);
    return UTTT_OK;
}

int uttt_report_retry(const uttt_report *report, int player, int index, uttt_retry *retry)
{
    const struct reported_player *own = player_in(report, player);

    if (!own || index < 0 || index >= own->retries.count || !sized_is_valid(retry))
        return UTTT_ERROR_ARGUMENT;
    sized_give(retry, (const uttt_retry *)own->retries.items + own->retries.count - 1 - index,
               sizeof *retry);
    return UTTT_OK;
}

void uttt__report_replay(const uttt_report *report, const uttt_retry *retry, uttt_game *game)
{
    const struct reported_game *kept =
        (const struct reported_game *)report->games.items + retry->game;

    uttt__game_init(game, &kept->start);
    for (int ply = 0; ply < retry->ply; ply++)
        uttt_game_play(game, kept->moves[ply]);
}
