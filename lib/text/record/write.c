/* Writes a record, in lines that fit a page unless a comment is longer. */
#include <stdio.h>
#include <string.h>

#include "rules/diagram.h"
#include "text/formats.h"

enum { LINE_WIDTH = 80 };

struct paragraph {
    struct sink *sink;
    size_t line_start;
    bool opens_variation; /* with the next word */
};

static void write_with_backslashes(struct sink *sink, const char *text, char closer)
{
    for (; *text; text++) {
        if (*text == '\\' || *text == closer || *text == '\n')
            sink_char(sink, '\\');
        sink_char(sink, (char)(*text == '\n' ? 'n' : *text));
    }
}

static void write_tag(struct sink *sink, const char *name, const char *value)
{
    uttt__sink_format(sink, "[%s \"", name);
    write_with_backslashes(sink, value, '"');
    uttt__sink_text(sink, "\"]\n");
}

/* `head` has the start and the tags. */
static struct paragraph write_tags(struct sink *sink, const uttt_game *head, const char *format,
                                   uttt_result result)
{
    write_tag(sink, "Format", format);
    write_tag(sink, "Rules", uttt_rules_name(head->start.rules));
    if (uttt__game_is_set_up(head)) {
        uttt__sink_text(sink, "[Position \"");
        uttt__position_write(sink, &head->start);
        uttt__sink_text(sink, "\"]\n");
    } else if (head->start.turn == SIDE_O) {
        write_tag(sink, "First", "O");
    }
    for (int i = 0; i < head->tags.count; i++)
        write_tag(sink, head->tags.items[i].name, head->tags.items[i].value);
    write_tag(sink, "Result", uttt__result_word(result));
    sink_char(sink, '\n');
    return (struct paragraph){.sink = sink, .line_start = sink->length};
}

/* Writes the space or the line end that goes before a word of this length. */
static void make_way(struct paragraph *paragraph, size_t length)
{
    size_t used = paragraph->sink->length - paragraph->line_start;

    if (used == 0)
        return;
    bool fits = used + 1 + length <= LINE_WIDTH;
    sink_char(paragraph->sink, fits ? ' ' : '\n');
    if (!fits)
        paragraph->line_start = paragraph->sink->length;
}

static void write_word(struct paragraph *paragraph, const char *word)
{
    make_way(paragraph, paragraph->opens_variation + strlen(word));
    uttt__sink_text(paragraph->sink, paragraph->opens_variation ? "(" : "");
    uttt__sink_text(paragraph->sink, word);
    paragraph->opens_variation = false;
}

/* The second player's move is numbered only where it `resumes` a line. */
static void write_move(struct paragraph *paragraph, uttt_move move, int ply, bool resumes)
{
    const char *name = uttt_move_name(move);
    bool is_numbered = ply % 2 == 0 || resumes;
    char numbered[32];

    if (is_numbered)
        snprintf(numbered, sizeof numbered, "%d%s %s", ply / 2 + 1, ply % 2 ? "..." : ".", name);
    write_word(paragraph, is_numbered ? numbered : name);
}

static void write_comment(struct paragraph *paragraph, const char *text)
{
    make_way(paragraph, paragraph->opens_variation + strlen(text) + 2);
    uttt__sink_text(paragraph->sink, paragraph->opens_variation ? "({" : "{");
    paragraph->opens_variation = false;
    write_with_backslashes(paragraph->sink, text, '}');
    sink_char(paragraph->sink, '}');
}

static void write_whole(struct sink *sink, const uttt_game *game)
{
    struct paragraph paragraph = write_tags(sink, game, "uttt 1", uttt_game_result(game));
    const struct comments *comments = &game->comments;

    for (int ply = 0, next = 0; ply <= game->ply_count; ply++) {
        for (; next < comments->count && comments->items[next].ply == ply; next++)
            write_comment(&paragraph, comments->items[next].text);
        if (ply < game->ply_count)
            write_move(&paragraph, game->plies[ply].move, ply, false);
    }
    write_word(&paragraph, uttt__result_word(uttt_game_result(game)));
    sink_char(sink, '\n');
}

static int write_record(struct sink *sink, const uttt_game *game)
{
    struct sink measure = {0};

    write_whole(&measure, game);
    if (measure.length > UTTT_RECORD_LIMIT)
        return UTTT_ERROR_TOO_LARGE;
    write_whole(sink, game);
    return UTTT_OK;
}

const struct format uttt__record_format = {
    .name = "record",
    .read = uttt__record_read,
    .skip = uttt__record_skip,
    .write = write_record,
};

/* Writes a node's move and what is said of it. Returns whether that ends in a parenthesis. */
static bool write_node(struct paragraph *paragraph, const uttt_tree *tree, int number, bool resumes)
{
    const struct tree_node *node = &tree->nodes[number];
    /* Anywhere else, a comment before the move would be read as the last move's. */
    int before = paragraph->opens_variation ? node->comments_before : 0;

    for (int i = 0; i < before; i++)
        write_comment(paragraph, node->comments.items[i].text);
    if (number != UTTT_TREE_ROOT)
        write_move(paragraph, node->move, node->ply - 1, resumes);
    if (node->mark)
        uttt__sink_format(paragraph->sink, "%s%s", *node->mark == '$' ? " " : "", node->mark);
    for (int i = before; i < node->comments.count; i++)
        write_comment(paragraph, node->comments.items[i].text);
    if (!node->declared || node->first_child == NO_NODE)
        return false;
    /* Play went on after the result, so it cannot stand at the end of the line. */
    paragraph->opens_variation = true;
    write_word(paragraph, uttt__result_word((uttt_result)node->declared));
    sink_char(paragraph->sink, ')');
    return true;
}

/* Writes a line from a node on, with the variations that leave it. Returns its last node. */
static int write_line(struct paragraph *paragraph, const uttt_tree *tree, int node)
{
    bool resumes = write_node(paragraph, tree, node, true);

    while (first_child(tree, node) != NO_NODE) {
        node = first_child(tree, node);
        resumes = write_node(paragraph, tree, node, resumes);
        for (int other = next_sibling(tree, node); other; other = next_sibling(tree, other)) {
            paragraph->opens_variation = resumes = true;
            uttt_result result =
                uttt_tree_declared_result(tree, write_line(paragraph, tree, other));
            if (result != UTTT_RESULT_ONGOING)
                write_word(paragraph, uttt__result_word(result));
            sink_char(paragraph->sink, ')');
        }
    }
    return node;
}

static void write_tree(struct sink *sink, const uttt_tree *tree, const char *format)
{
    uttt_game main_line;

    uttt__tree_replay(tree, uttt_tree_line_end(tree, UTTT_TREE_ROOT), &main_line);

    struct paragraph paragraph =
        write_tags(sink, &tree->head, format, uttt_game_result(&main_line));
    write_line(&paragraph, tree, UTTT_TREE_ROOT);
    write_word(&paragraph, uttt__result_word(uttt_game_result(&main_line)));
    sink_char(sink, '\n');
}

static bool is_one_game(const uttt_tree *tree)
{
    int node = UTTT_TREE_ROOT;

    for (; first_child(tree, node) != NO_NODE; node = first_child(tree, node))
        if (tree->nodes[node].declared || tree->nodes[first_child(tree, node)].mark)
            return false;
    return tree->count == tree->nodes[node].ply + 1;
}

int uttt_tree_write(const uttt_tree *tree, char *buffer, size_t size)
{
    struct sink sink;
    struct sink measure = {0};

    if (!tree || !sink_open(&sink, buffer, size))
        return UTTT_ERROR_ARGUMENT;
    if (!position_counts_fit(&tree->head.start))
        return UTTT_ERROR_FORMAT;
    write_tree(&measure, tree, "uttt 2");
    if (measure.length > UTTT_TREE_RECORD_LIMIT)
        return UTTT_ERROR_TOO_LARGE;
    if (size == 0)
        return (int)measure.length;
    write_tree(&sink, tree,
               is_one_game(tree) && measure.length <= UTTT_RECORD_LIMIT ? "uttt 1" : "uttt 2");
    return uttt__sink_close(&sink);
}
