/* Plays the search against itself, and writes the positions with what they proved to be worth. */
#include <stdlib.h>

#include "data.h"
#include "engine/tree.h"
#include "rules/random.h"
#include "rules/wins.h"

enum {
    TREE_SLOTS = 1 << 16,
    LONGEST_OPENING = 8, /* of random moves */
    STRAY_PERCENT = 6, /* later moves at random: a search must also judge what bad moves lead to */
    WOBBLE = MEAN_WIN / 16 /* the noise on the other moves' merit */
};

/* Percentages of the games. Those under first-board are very short. */
static const int rules_share[] = {[UTTT_RULES_STANDARD] = 25,
                                  [UTTT_RULES_MOST_BOARDS] = 52,
                                  [UTTT_RULES_OPEN_BOARDS] = 10,
                                  [UTTT_RULES_SHARED_TIES] = 8,
                                  [UTTT_RULES_FIRST_BOARD] = 5};

_Static_assert(sizeof rules_share == RULES_COUNT * sizeof(int), "each rule set has a share");

struct turn {
    struct position position;
    int score;     /* of the best move, by the search */
    int regret;    /* how much worse the move played looked */
    bool is_final; /* whether what followed says nothing more about the score */
};

static uttt_rules choose_rules(uint64_t *random)
{
    int rules = 0;

    for (int ticket = random_below(random, 100); ticket >= rules_share[rules]; rules++)
        ticket -= rules_share[rules];
    return (uttt_rules)rules;
}

static const struct node *choose_with_wobble(const struct node *moves, int count, uint64_t *random)
{
    const struct node *choice = moves;
    int32_t best = INT32_MIN;

    for (int i = 0; i < count; i++) {
        int32_t merit = uttt__node_merit(&moves[i]) + random_below(random, WOBBLE);
        if (merit > best) {
            best = merit;
            choice = &moves[i];
        }
    }
    return choice;
}

/* The game ends where the search no longer asks the network. Returns the number of turns. */
static int play_game(struct tree *tree, int nodes, uint64_t *random, struct turn turns[])
{
    struct position position = position_empty(choose_rules(random), SIDE_X);
    int opening = random_below(random, LONGEST_OPENING + 1);
    int count = 0;

    while (!position_is_over(&position) && !can_win_at_once(&position)) {
        uttt__tree_follow(tree, &position, (struct workload){1, 8.0 * nodes});
        for (int left = nodes; left > 0 && !uttt__tree_is_settled(tree, false);)
            left -= uttt__walker_grow(tree->walkers, ANY_BRANCH, left);

        const struct expansion *root = uttt__tree_expansion(tree, &tree->root);
        const struct node *moves = root->children;
        const struct node *best = uttt__best_child(root);
        bool strays = count < opening || random_below(random, 100) < STRAY_PERCENT;
        const struct node *played = strays ? &moves[random_below(random, root->count)]
                                           : choose_with_wobble(moves, root->count, random);

        turns[count++] = (struct turn){.position = position,
                                       .score = mean_score(best->mean),
                                       .regret = mean_score(best->mean) - mean_score(played->mean),
                                       .is_final = root->is_proven || (strays && played != best)};
        position_play(&position, node_board(played), node_cell(played));
    }
    return count;
}

/* A label mixes the search's score with the next label, as in TD(lambda). */
static void write_game(FILE *file, const struct turn turns[], int count, int hindsight_percent)
{
    int label = 0;

    for (int i = count - 1; i >= 0; i--) {
        const struct turn *turn = &turns[i];
        int hindsight = SCORE_WIN - label + turn->regret;

        label = turn->score;
        if (!turn->is_final && i < count - 1)
            label += (hindsight - label) * hindsight_percent / 100;
        label = label < 0 ? 0 : label > UINT16_MAX ? UINT16_MAX : label;

        struct sample sample = {turn->position, (uint16_t)label};
        (void)fwrite(&sample, sizeof sample, 1, file);
    }
}

int main(int argc, char **argv)
{
    static _Alignas(64) int16_t weights[NET_WEIGHTS];
    static struct walker walker;
    static struct tree tree;

    if (argc != 7)
        fail("usage", "generate WEIGHTS SAMPLES-OUT POSITIONS NODES HINDSIGHT SEED");
    read_weights(argv[1], weights);
    void *room = calloc(TREE_SLOTS, SLOT_SIZE);
    if (!room)
        fail("the tree", "out of memory");
    uttt__tree_init(&tree, uttt__net_with(weights), room, TREE_SLOTS, &walker, 1);

    long positions = (long)read_number(argv[3]);
    int nodes = (int)read_number(argv[4]);
    int hindsight_percent = (int)read_number(argv[5]);
    uint64_t random = random_mix((uint64_t)read_number(argv[6]));
    FILE *file = open_file(argv[2], "wb");
    while (positions > 0) {
        struct turn turns[UTTT_SQUARES];
        int count = play_game(&tree, nodes, &random, turns);

        write_game(file, turns, count, hindsight_percent);
        positions -= count;
    }
    close_file(file, argv[2]);
    free(room);
    return EXIT_SUCCESS;
}
