/* The part of a record's grammar that only a tree can hold. */
#include "base/memory.h"
#include "text/record/read.h"

static int refuse_error(struct parser *parser, int error, struct spot spot)
{
    if (error == UTTT_ERROR_TOO_LARGE)
        return REFUSE(parser, error, spot, MESSAGE_READING_TREE_TOO_MANY_MOVES,
                      with_count("count", UTTT_TREE_NODE_LIMIT));
    return error ? uttt__refuse_plainly(&parser->refusal, error, spot) : UTTT_OK;
}

static void return_to(struct record *record, int node)
{
    record->line.node = node;
    uttt__game_clear(&record->parser->game);
    uttt__tree_replay(record->parser->tree, node, &record->parser->game);
}

static int plant_tree(struct record *record)
{
    struct parser *parser = record->parser;

    if (parser->tree)
        return UTTT_OK;
    parser->tree = uttt_tree_new(&parser->game);
    if (!parser->tree)
        return UTTT_ERROR_MEMORY;
    parser->source.limit = UTTT_TREE_RECORD_LIMIT;
    return_to(record, uttt_tree_current(parser->tree));
    return UTTT_OK;
}

int uttt__record_add_comment(struct record *record, const char *text)
{
    struct parser *parser = record->parser;

    if (!parser->tree)
        return uttt_game_add_comment(&parser->game, text, parser->game.ply_count);
    if (record->depth == 0 || record->line.has_moves)
        return uttt_tree_add_comment(parser->tree, record->line.node, text);
    if (!uttt__utf8_is_valid(text))
        return UTTT_ERROR_ENCODING;
    return uttt__comments_add(&record->early_comments, 0, text) ? UTTT_OK : UTTT_ERROR_MEMORY;
}

static int add_early_comments(struct record *record)
{
    struct tree_node *node = &record->parser->tree->nodes[record->line.node];
    int error = UTTT_OK;

    if (record->line.has_moves && node->comments.count == node->comments_before)
        node->comments_before += record->early_comments.count;
    for (int i = 0; !error && i < record->early_comments.count; i++)
        error = uttt_tree_add_comment(record->parser->tree, record->line.node,
                                      record->early_comments.items[i].text);
    uttt__comments_clear(&record->early_comments);
    return error;
}

int uttt__record_prepare_move(struct record *record, const struct token *token)
{
    struct parser *parser = record->parser;

    parser->game.declared = UTTT_RESULT_ONGOING; /* in a tree, play may go on after a result */
    if (record->depth == 0 || record->line.has_moves)
        return UTTT_OK;
    if (record->line.node == UTTT_TREE_ROOT)
        return REFUSE_SYNTAX(parser, token->spot, MESSAGE_READING_VARIATION_NO_MOVE);
    record->line.node = uttt_tree_parent(parser->tree, record->line.node);
    return uttt_game_undo(&parser->game);
}

int uttt__record_add_move(struct record *record, const struct token *token)
{
    struct parser *parser = record->parser;

    record->line.has_moves = true;
    if (!parser->tree)
        return UTTT_OK;

    int node = uttt__tree_add_legal(parser->tree, record->line.node, token->value);
    if (node < 0)
        return refuse_error(parser, node, token->spot);
    record->line.node = node;
    return refuse_error(parser, add_early_comments(record), token->spot);
}

static int open_variation(struct record *record, const struct token *token)
{
    struct parser *parser = record->parser;

    if (!parser->takes_tree)
        return REFUSE_SYNTAX(parser, token->spot, MESSAGE_READING_VARIATION);
    if (record->depth == UTTT_TREE_DEPTH_LIMIT)
        return REFUSE(parser, UTTT_ERROR_TOO_LARGE, token->spot, MESSAGE_READING_VARIATION_TOO_DEEP,
                      with_count("count", UTTT_TREE_DEPTH_LIMIT));
    if (!record->outer_lines)
        record->outer_lines = uttt__allocate(UTTT_TREE_DEPTH_LIMIT, sizeof *record->outer_lines);
    if (!record->outer_lines || plant_tree(record))
        return refuse_error(parser, UTTT_ERROR_MEMORY, token->spot);
    record->outer_lines[record->depth++] = record->line;
    record->line =
        (struct line){.node = record->line.node, .number = NO_NUMBER, .start = token->spot};
    return UTTT_OK;
}

static void return_to_depth(struct record *record, int depth)
{
    record->depth = depth;
    record->line = record->outer_lines[depth];
    return_to(record, record->line.node);
}

/* Alone in its parentheses, a result is that of the move before them. */
static int end_variation(struct record *record, const struct token *token)
{
    struct parser *parser = record->parser;
    uttt_result result = (uttt_result)token->value;

    record->line.has_result = true;
    if (result == UTTT_RESULT_ONGOING ||
        !uttt__tree_declare(parser->tree, record->line.node, result))
        return UTTT_OK;
    return uttt__parser_refuse_result(parser, result, token->spot);
}

static int take_mark(struct record *record, const struct token *token)
{
    struct parser *parser = record->parser;

    if (!record->line.has_moves)
        return uttt__refuse_move(&parser->refusal, &token->word, MESSAGE_READING_ADVICE_MOVE);
    if (!parser->takes_tree)
        return UTTT_OK;

    int error = plant_tree(record);
    if (!error)
        error = uttt__tree_add_mark(parser->tree, record->line.node, token->word.text);
    return refuse_error(parser, error, token->spot);
}

int uttt__record_take_tree_token(struct record *record, const struct token *token)
{
    if (token->kind == TOKEN_MARK)
        return take_mark(record, token);
    if (token->kind == TOKEN_OPEN)
        return open_variation(record, token);
    if (token->kind == TOKEN_RESULT)
        return end_variation(record, token);

    int error = add_early_comments(record);
    return_to_depth(record, record->depth - 1);
    return refuse_error(record->parser, error, token->spot);
}

void uttt__record_close_variations(struct record *record)
{
    if (record->depth > 0)
        return_to_depth(record, 0);
}

void uttt__record_finish_tree(struct record *record)
{
    uttt_tree *tree = record->parser->tree;

    if (!tree)
        return;
    uttt__tree_declare(tree, record->line.node, record->parser->game.declared);
    /* A variation that repeats a move may have gone on from it before the main line did. */
    while (uttt__tree_promote(tree, record->line.node))
        continue;
    uttt_tree_go(tree, record->line.node);
}
