/* The trained network. tools/train makes the file of numbers. */
#include "engine/net.h"

_Alignas(64) const int16_t uttt__net_weights[] = {
#include "engine/weights.inc"
};

_Static_assert(sizeof uttt__net_weights == NET_WEIGHTS * sizeof(int16_t),
               "the weights are for another layout, or another number of rule sets: train again");
