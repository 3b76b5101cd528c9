/* Plays the search against itself, and labels the positions with what they proved to be worth. */
#include <stdlib.h>

#include "engine/tree.h"
#include "rules/random.h"
#include "rules/wins.h"
#include "sample.h"

enum {
    TREE_SLOTS = 1 << 20,
    TREE_STEPS = 1 << 14,
    HINDSIGHT_PERCENT = 80,
    MISJUDGED = SCORE_WIN / 4, /* an error that earns a position the solver's time */
    SOLVER_NODES = 10000,
    CENTRE = 4
};

/* Percentages of the games. Those under first-board are very short. */
static const int rules_share[] = {[UTTT_RULES_STANDARD] = 27,
                                  [UTTT_RULES_MOST_BOARDS] = 52,
                                  [UTTT_RULES_OPEN_BOARDS] = 8,
                                  [UTTT_RULES_SHARED_TIES] = 8,
                                  [UTTT_RULES_FIRST_BOARD] = 5};

_Static_assert(sizeof rules_share == RULES_COUNT * sizeof(int), "each rule set has a share");

struct style {
    int longest_opening; /* of random moves; with none, a game mostly starts in the centre */
    int stray_percent;   /* later moves at random: a search must also judge what those lead to */
    int wobble;          /* the noise on the other moves' merit */
    int effort;          /* times the usual nodes */
};

/* Games from random openings seldom reach the positions of strong play. */
static const struct style LOOSE = {8, 6, MEAN_WIN / 16, 1};
static const struct style STRONG = {0, 2, MEAN_WIN / 32, 2};

enum { STRONG_PERCENT = 30 };

/* The solver settles most late positions, whose labels would only drown those of the early ones. */
enum { LATE_PLY = 38, LATE_PERCENT = 30 };

struct turn {
    struct position position;
    int score;      /* of the best move, by the search */
    int regret;     /* how much worse the move played looked */
    bool is_proven; /* the score */
    bool strays;    /* so that what followed says nothing about the score */
};

static uttt_rules choose_rules(uint64_t *random)
{
    int rules = 0;

    for (int ticket = random_below(random, 100); ticket >= rules_share[rules]; rules++)
        ticket -= rules_share[rules];
    return (uttt_rules)rules;
}

static const struct node *choose_with_wobble(const struct expansion *root, int wobble,
                                             uint64_t *random)
{
    const struct node *choice = root->children;
    int32_t best = INT32_MIN;

    for (int i = 0; i < root->count; i++) {
        int32_t merit = uttt__node_merit(root, &root->children[i]) + random_below(random, wobble);
        if (merit > best) {
            best = merit;
            choice = &root->children[i];
        }
    }
    return choice;
}

/* The game ends where the search no longer asks the network. Returns the number of turns. */
static int play_game(struct tree *tree, int nodes, uint64_t *random, struct turn turns[])
{
    const struct style *style = random_below(random, 100) < STRONG_PERCENT ? &STRONG : &LOOSE;
    struct position position = position_empty(choose_rules(random), SIDE_X);
    int opening = random_below(random, style->longest_opening + 1);
    int count = 0;

    if (style == &STRONG && random_below(random, 4))
        position_play(&position, CENTRE, CENTRE);
    uttt__tree_plant(tree, &position, (struct workload){1, TREE_STEPS});
    while (!position_is_over(&position) && !can_win_at_once(&position)) {
        uttt__tree_follow(tree, &position, (struct workload){1, TREE_STEPS});
        for (int left = nodes * style->effort; left > 0 && !uttt__tree_is_settled(tree, false);)
            left -= uttt__walker_grow(tree->walkers, ANY_BRANCH, left);

        const struct expansion *root = uttt__tree_expansion(tree, &tree->root);
        const struct node *best = uttt__best_child(root);
        bool strays = count < opening || random_below(random, 100) < style->stray_percent;
        const struct node *played = strays ? &root->children[random_below(random, root->count)]
                                           : choose_with_wobble(root, style->wobble, random);

        turns[count++] = (struct turn){.position = position,
                                       .score = mean_score(best->mean),
                                       .regret = mean_score(best->mean) - mean_score(played->mean),
                                       .is_proven = is_proven(root->bounds),
                                       .strays = strays && played != best};
        position_play(&position, node_board(played), node_cell(played));
    }
    return count;
}

/* Narrows a label by whether each side can force a win, as far as the solver can soon tell. */
static int solve(struct inquiry *inquiry, const struct position *position, int label)
{
    int likelier = label > SCORE_DRAW ? position->turn : !position->turn;

    for (int question = 0; question < 2; question++) {
        int attacker = likelier ^ question;
        bool attacks = attacker == position->turn;

        if (uttt__inquiry_pose(inquiry, position, attacker) > SOLVER_NODES)
            break;

        enum outlook outlook = uttt__inquiry_pursue(inquiry, SOLVER_NODES).outlook;
        if (outlook == OUTLOOK_OPEN)
            break;
        if (attacks == (outlook == OUTLOOK_SUCCEEDS))
            return attacks ? SCORE_WIN : 0;
        label = SCORE_DRAW;
    }
    return label;
}

/* A label mixes the search's score with the next label, as in TD(lambda). */
static void label_game(struct inquiry *inquiry, const struct turn turns[], int count,
                       struct sample *samples)
{
    int label = 0;

    for (int i = count - 1; i >= 0; i--) {
        const struct turn *turn = &turns[i];
        int error = SCORE_WIN - label + turn->regret - turn->score;

        label = turn->score;
        if (!turn->is_proven && !turn->strays && i < count - 1) {
            label += error * HINDSIGHT_PERCENT / 100;
            if (abs(error) >= MISJUDGED)
                label = solve(inquiry, &turn->position, label);
        }
        label = label < 0 ? 0 : label > UINT16_MAX ? UINT16_MAX : label;
        samples[i] = (struct sample){turn->position, (uint16_t)label};
    }
}

/* Fills the samples with games of so many nodes a move. False if memory ran out. */
bool self_play(const int16_t *weights, int nodes, uint64_t seed, struct sample *samples,
               size_t count)
{
    struct memory {
        struct tree tree;
        struct walker walker;
        _Alignas(CACHE_LINE) char room[TREE_SLOTS][SLOT_SIZE];
    } *memory = aligned_alloc(CACHE_LINE, sizeof *memory);
    uint64_t random = random_mix(seed);

    if (!memory)
        return false;
    uttt__tree_init(&memory->tree, uttt__net_with(weights), memory->room, TREE_SLOTS,
                    &memory->walker, 1);
    while (count > 0) {
        struct turn turns[UTTT_SQUARES];
        struct sample game[UTTT_SQUARES];
        int length = play_game(&memory->tree, nodes, &random, turns);

        label_game(&memory->walker.inquiry, turns, length, game);
        for (int i = 0; i < length && count > 0; i++) {
            if (i < LATE_PLY || random_below(&random, 100) < LATE_PERCENT) {
                *samples++ = game[i];
                count--;
            }
        }
    }
    free(memory);
    return true;
}
