/* What is said of a node: comments, marks and a declared result. */
#include "base/memory.h"
#include "base/sink.h"
#include "base/unicode.h"
#include "game/tree_handle.h"

/* Marks have PGN's numbers. The first six are written as signs, and the others only read so. */
enum { MARK_COUNT = 256, SIGN_COUNT = 6 };
static const struct {
    char text[7];
    uint8_t number;
} signs[] = {
    {"!", 1},   {"?", 2},    {"!!", 3},   {"??", 4},   {"!?", 5},   {"?!", 6},
    {"=", 10},  {"∞", 13},   {"⩲", 14},   {"+=", 14},  {"+/=", 14}, {"⩱", 15},
    {"=+", 15}, {"=/+", 15}, {"±", 16},   {"+/-", 16}, {"∓", 17},   {"-/+", 17},
    {"+-", 18}, {"-+", 19},  {"+--", 20}, {"--+", 21}, {"=/∞", 44}, {"=∞", 44},
};

void uttt__tree_clear_notes(struct tree_node *node)
{
    uttt__comments_clear(&node->comments);
    uttt__release(node->mark);
    node->mark = NULL;
}

int uttt_tree_add_comment(uttt_tree *tree, int node, const char *text)
{
    int error = text ? tree_check(tree, node) : UTTT_ERROR_ARGUMENT;

    if (error)
        return error;
    if (!uttt__utf8_is_valid(text))
        return UTTT_ERROR_ENCODING;
    return uttt__comments_add(&tree->nodes[node].comments, 0, text) ? UTTT_OK : UTTT_ERROR_MEMORY;
}

const char *uttt_tree_comment(const uttt_tree *tree, int node, int index)
{
    if (tree_check(tree, node) || index < 0 || index >= tree->nodes[node].comments.count)
        return NULL;
    return tree->nodes[node].comments.items[index].text;
}

int uttt_tree_clear_comments(uttt_tree *tree, int node)
{
    int error = tree_check(tree, node);

    if (error)
        return error;
    uttt__comments_clear(&tree->nodes[node].comments);
    tree->nodes[node].comments_before = 0;
    return UTTT_OK;
}

/* The number of one mark, or 0. */
static int mark_named(const char *text, size_t length)
{
    int number = 0;

    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++)
        if (strlen(signs[i].text) == length && memcmp(signs[i].text, text, length) == 0)
            return signs[i].number;
    for (size_t at = 1; *text == '$' && at < length; at++) {
        number = 10 * number + text[at] - '0';
        if (!is_digit(text[at]) || number >= MARK_COUNT)
            return 0;
    }
    return number;
}

static bool collect_marks(const char *text, bool marks[MARK_COUNT])
{
    for (size_t length; *(text += strspn(text, " ")); text += length) {
        length = strcspn(text, " ");
        marks[mark_named(text, length)] = true;
    }
    return !marks[0];
}

bool uttt__is_mark(const char *text)
{
    bool marks[MARK_COUNT] = {0};

    return collect_marks(text, marks);
}

static int store_marks(struct tree_node *node, const char *kept, const char *added)
{
    bool marks[MARK_COUNT] = {0};
    char text[MARK_COUNT * sizeof "$255"];
    struct sink sink;

    if (!collect_marks(kept, marks) || !collect_marks(added, marks))
        return UTTT_ERROR_SYNTAX;
    sink_open(&sink, text, sizeof text);
    for (int mark = 1; mark < MARK_COUNT; mark++) {
        if (!marks[mark])
            continue;
        if (sink.length)
            sink_char(&sink, ' ');
        if (mark <= SIGN_COUNT)
            uttt__sink_text(&sink, signs[mark - 1].text);
        else
            uttt__sink_format(&sink, "$%d", mark);
    }

    char *copy = uttt__sink_close(&sink) ? duplicate_text(text) : NULL;
    if (sink.length && !copy)
        return UTTT_ERROR_MEMORY;
    uttt__release(node->mark);
    node->mark = copy;
    return UTTT_OK;
}

int uttt_tree_set_mark(uttt_tree *tree, int node, const char *mark)
{
    int error = mark ? tree_check_move(tree, node) : UTTT_ERROR_ARGUMENT;

    return error ? error : store_marks(&tree->nodes[node], "", mark);
}

int uttt__tree_add_mark(uttt_tree *tree, int node, const char *mark)
{
    return store_marks(&tree->nodes[node], uttt_tree_mark(tree, node), mark);
}

const char *uttt_tree_mark(const uttt_tree *tree, int node)
{
    if (tree_check(tree, node))
        return NULL;
    return tree->nodes[node].mark ? tree->nodes[node].mark : "";
}

int uttt__tree_declare(uttt_tree *tree, int node, uttt_result result)
{
    uttt_game line;

    uttt__tree_replay(tree, node, &line);

    int error = uttt_game_declare_result(&line, result);
    tree->nodes[node].declared = (uint8_t)line.declared;
    return error;
}

int uttt_tree_declare_result(uttt_tree *tree, int node, uttt_result result)
{
    int error = tree_check(tree, node);

    if (error)
        return error;

    int terminated = uttt__tree_terminated(tree);
    uint8_t before = tree->nodes[node].declared;
    if (!uttt__tree_note_reason(tree, terminated))
        return UTTT_ERROR_MEMORY;
    error = uttt__tree_declare(tree, node, result);
    if (tree->nodes[node].declared != before)
        uttt__tree_drop_reason(&tree->nodes[node]);
    uttt__tree_settle_reasons(tree, terminated);
    return error;
}

uttt_result uttt_tree_declared_result(const uttt_tree *tree, int node)
{
    return tree_check(tree, node) ? UTTT_RESULT_INVALID : (uttt_result)tree->nodes[node].declared;
}
