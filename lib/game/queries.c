/* What a user interface asks of a game. */
#include "game/handle.h"
#include "words/catalogue.h"

int uttt_game_check(const uttt_game *game, uttt_move move)
{
    return game ? game_check(game, move) : UTTT_ERROR_ARGUMENT;
}

int uttt_game_legal_moves(const uttt_game *game, uttt_move moves[UTTT_SQUARES])
{
    if (!game || !moves)
        return UTTT_ERROR_ARGUMENT;
    return game->declared == UTTT_RESULT_ONGOING ? uttt__position_moves(&game->now, moves) : 0;
}

uttt_rules uttt_game_rules(const uttt_game *game)
{
    return game ? (uttt_rules)game->now.rules : UTTT_RULES_INVALID;
}

const uttt_language *uttt_game_language(const uttt_game *game)
{
    if (!game)
        return NULL;
    return game->language ? game->language : &uttt__english;
}

uttt_player uttt_game_first(const uttt_game *game)
{
    return game ? side_player(game->start.turn) : UTTT_PLAYER_INVALID;
}

uttt_player uttt_game_turn(const uttt_game *game)
{
    return game ? side_player(game->now.turn) : UTTT_PLAYER_INVALID;
}

int uttt_game_target(const uttt_game *game)
{
    if (!game)
        return UTTT_ERROR_ARGUMENT;
    return game->declared == UTTT_RESULT_ONGOING ? game->now.target : UTTT_ANY_BOARD;
}

int uttt_game_target_after(const uttt_game *game, uttt_move move)
{
    int error = uttt_game_check(game, move);

    if (error)
        return error;
    return position_after(&game->now, move).target;
}

int uttt_game_playable_boards(const uttt_game *game)
{
    return game ? (int)game_playable(game) : UTTT_ERROR_ARGUMENT;
}

uttt_player uttt_game_mark(const uttt_game *game, uttt_move square)
{
    return game && is_square(square) ? position_mark(&game->now, square) : UTTT_PLAYER_INVALID;
}

uttt_board_state uttt_game_board_state(const uttt_game *game, int board)
{
    return game && is_place(board) ? position_board_state(&game->now, board) : UTTT_BOARD_INVALID;
}

uttt_result uttt_game_result(const uttt_game *game)
{
    if (!game)
        return UTTT_RESULT_INVALID;
    return game->declared == UTTT_RESULT_ONGOING ? (uttt_result)game->now.result : game->declared;
}

uttt_result uttt_game_declared_result(const uttt_game *game)
{
    return game ? game->declared : UTTT_RESULT_INVALID;
}

uttt_result uttt_game_outcome(const uttt_game *game)
{
    return uttt_game_result(game);
}

uttt_ending uttt_game_ending(const uttt_game *game)
{
    if (!game)
        return UTTT_ENDING_INVALID;
    return game->declared == UTTT_RESULT_ONGOING ? uttt__position_ending(&game->now)
                                                 : UTTT_ENDING_DECLARED;
}

int uttt_game_line(const uttt_game *game, uttt_player player)
{
    if (!game || !is_player(player))
        return UTTT_ERROR_ARGUMENT;
    return (int)grid_line(position_held(&game->now, player_side(player)));
}

int uttt_game_board_line(const uttt_game *game, int board)
{
    if (!game || !is_place(board))
        return UTTT_ERROR_ARGUMENT;
    for (int side = SIDE_X; side <= SIDE_O; side++)
        if (grid_has(game->now.won[side], board))
            return (int)grid_line(game->now.cells[side][board]);
    return 0;
}

int uttt_game_line_possible(const uttt_game *game, uttt_player player)
{
    if (!game || !is_player(player))
        return UTTT_ERROR_ARGUMENT;
    return game->declared == UTTT_RESULT_ONGOING &&
           uttt__position_line_possible(&game->now, player_side(player));
}

int uttt_game_board_line_possible(const uttt_game *game, int board, uttt_player player)
{
    if (!game || !is_place(board) || !is_player(player))
        return UTTT_ERROR_ARGUMENT;

    int side = player_side(player);
    return grid_has(game->now.won[side] | uttt__position_winnable(&game->now, side), board);
}

int uttt_game_moves(const uttt_game *game, uttt_move moves[UTTT_SQUARES])
{
    if (!game)
        return UTTT_ERROR_ARGUMENT;
    for (int i = 0; moves && i < game->ply_count; i++)
        moves[i] = game->plies[i].move;
    return game->ply_count;
}

uttt_move uttt_game_last_move(const uttt_game *game)
{
    if (!game)
        return UTTT_ERROR_ARGUMENT;
    return game->ply_count ? game->plies[game->ply_count - 1].move : UTTT_ERROR_NO_MOVES;
}

uint64_t uttt_game_position_hash(const uttt_game *game)
{
    return game ? uttt__position_hash(&game->now) : 0;
}

int uttt_game_same_position(const uttt_game *game, const uttt_game *other)
{
    return game && other ? uttt__position_equal(&game->now, &other->now) : UTTT_ERROR_ARGUMENT;
}

int uttt_game_equal(const uttt_game *game, const uttt_game *other)
{
    if (!game || !other)
        return UTTT_ERROR_ARGUMENT;
    if (game->ply_count != other->ply_count || game->declared != other->declared)
        return 0;
    for (int i = 0; i < game->ply_count; i++)
        if (game->plies[i].move != other->plies[i].move)
            return 0;
    return uttt__position_equal(&game->start, &other->start) &&
           uttt__tags_equal(&game->tags, &other->tags) &&
           uttt__comments_equal(&game->comments, &other->comments);
}
