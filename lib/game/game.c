/* The life of a handle, and the calls that change its board. */
#include "game/handle.h"

#include "base/memory.h"
#include "words/catalogue.h"

void uttt__game_init(uttt_game *game, const struct position *start)
{
    *game = (uttt_game){.now = *start, .start = *start};
}

void uttt__game_clear(uttt_game *game)
{
    uttt__tags_clear(&game->tags);
    uttt__comments_clear(&game->comments);
}

void uttt__game_restart(uttt_game *game, const struct position *start)
{
    uttt__game_clear(game);
    *game = (uttt_game){.now = *start, .start = *start, .language = game->language};
}

static void forget_notes(uttt_game *game)
{
    game->tags = (struct tags){0};
    game->comments = (struct comments){0};
}

void uttt__game_take(uttt_game *game, uttt_game *source)
{
    const uttt_language *language = game->language;

    uttt__game_clear(game);
    *game = *source;
    game->language = language;
    forget_notes(source);
}

bool uttt__game_is_set_up(const uttt_game *game)
{
    struct position empty = position_empty(game->start.rules, game->start.turn);

    return !uttt__position_equal(&game->start, &empty);
}

uttt_game *uttt_game_new(uttt_rules rules)
{
    uttt_game *game = is_rules(rules) ? uttt__allocate(1, sizeof *game) : NULL;

    if (game)
        game->now = game->start = position_empty(rules, SIDE_X);
    return game;
}

uttt_game *uttt_game_copy(const uttt_game *game)
{
    uttt_game *copy = game ? uttt__allocate(1, sizeof *copy) : NULL;

    if (!copy)
        return NULL;
    *copy = *game;
    forget_notes(copy);
    uttt__language_hold(copy->language);
    if (!uttt__tags_copy(&copy->tags, &game->tags) ||
        !uttt__comments_copy(&copy->comments, &game->comments)) {
        uttt_game_free(copy);
        return NULL;
    }
    return copy;
}

void uttt_game_free(uttt_game *game)
{
    if (!game)
        return;
    uttt__language_drop(game->language);
    uttt__game_clear(game);
    uttt__release(game);
}

int uttt_game_reset(uttt_game *game, uttt_rules rules, uttt_player first)
{
    if (!game || !is_rules(rules) || !is_player(first))
        return UTTT_ERROR_ARGUMENT;

    struct position start = position_empty(rules, player_side(first));
    uttt__game_restart(game, &start);
    return UTTT_OK;
}

int uttt_game_set_language(uttt_game *game, const uttt_language *language)
{
    if (!game)
        return UTTT_ERROR_ARGUMENT;

    const uttt_language *before = game->language;
    game->language = uttt__language_hold(language);
    uttt__language_drop(before);
    return UTTT_OK;
}

int uttt_game_play(uttt_game *game, uttt_move move)
{
    int error = game ? game_check(game, move) : UTTT_ERROR_ARGUMENT;

    if (error)
        return error;
    game->plies[game->ply_count++] = position_ply(&game->now, move);
    position_play_move(&game->now, move);
    return UTTT_OK;
}

int uttt_game_undo(uttt_game *game)
{
    if (!game)
        return UTTT_ERROR_ARGUMENT;
    if (game->ply_count == 0)
        return UTTT_ERROR_NO_MOVES;
    if (game->comments.count)
        uttt__comments_remove(&game->comments, game->ply_count);
    position_undo(&game->now, game->plies[--game->ply_count]);
    game_declare(game, UTTT_RESULT_ONGOING);
    return UTTT_OK;
}
