/*
 * Plain depth-first search, for nodes whose proof is thought to be so small that the table and the
 * estimator would cost more than they save.
 */
#ifndef UTTT_SOLVER_TACTICS_H
#define UTTT_SOLVER_TACTICS_H

#include "solver/node.h"

/*
 * Looks at no more than `*nodes` positions, and takes off those that it did. OUTLOOK_OPEN if they
 * were too few. The node must be open.
 */
enum outlook uttt__tactics_outlook(const struct proof_node *node, int *nodes);

#endif
