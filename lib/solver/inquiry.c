#include "solver/inquiry.h"

static struct bucket *root_bucket(const struct question *question)
{
    return transpositions_bucket(&question->table, key_hash(&question->root.key));
}

uint64_t uttt__inquiry_pose(struct inquiry *inquiry, const struct position *position, int attacker)
{
    struct question *question = &inquiry->question;
    struct proof_node *root = &question->root;
    struct knowledge known;
    struct features features;

    uttt__node_root(root, position, attacker);
    if (root->outlook != OUTLOOK_OPEN)
        return 1;
    prefetch(root_bucket(question));

    struct shapes shapes = shapes_of(root);
    uttt__features_find(&features, root, &shapes);
    struct log_cost cost = uttt__estimate(&question->estimator, &features);

    if (transpositions_find(&question->table, root_bucket(question), &root->key, &known) &&
        is_settled(known.cost))
        return 1;
    return cost_from(cost.success < cost.failure ? cost.success : cost.failure) / NODE_COST;
}

struct finding uttt__inquiry_pursue(struct inquiry *inquiry, uint64_t nodes)
{
    struct budget budget = {.node_limit = NO_NODE_LIMIT, .next_review = NO_NODE_LIMIT};
    struct searcher searcher = {.question = &inquiry->question,
                                .path = (void *)inquiry->path,
                                .path_bytes = sizeof inquiry->path,
                                .budget = &budget,
                                .pause_at = nodes};
    const struct proof_node *root = &inquiry->question.root;

    uttt__search_question(&searcher);

    struct finding finding = {
        .move = searcher.verdict.move, .nodes = budget.nodes, .guess = searcher.guess};
    memcpy(finding.refuted, searcher.refuted, sizeof finding.refuted);
    if (searcher.status == UTTT_OK) {
        bool attacks = root->position.turn == root->attacker;

        finding.outlook =
            searcher.verdict.attacker_wins == attacks ? OUTLOOK_SUCCEEDS : OUTLOOK_FAILS;
    }
    return finding;
}

void uttt__inquiry_accept(struct inquiry *inquiry, const struct position *position, int attacker,
                          bool attacker_wins, uint64_t work)
{
    struct question *question = &inquiry->question;
    bool succeeds = attacker_wins == (position->turn == attacker);
    struct knowledge known = {succeeds ? SUCCEEDED : FAILED, work};

    uttt__node_root(&question->root, position, attacker);
    uttt__transpositions_store(&question->table, root_bucket(question), &question->root.key,
                               &known);
}
