#include "engine/solver/cost.h"

struct cost uttt__cost_estimate(const struct node *node, int attacker)
{
    (void)attacker;
    return (struct cost){.success = 1, .failure = node->move_count};
}
