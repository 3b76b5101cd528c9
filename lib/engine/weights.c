/* The trained network. ./dev train engine makes the file of numbers. */
#include "engine/net.h"

_Alignas(64) const int16_t uttt__net_weights[] = {
#include "engine/weights.inc"
};

_Static_assert(sizeof uttt__net_weights == sizeof(struct net_weights),
               "the weights are for another layout, or another number of rule sets: train again");
