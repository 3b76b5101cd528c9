/* The trained network. tools/train makes the file of numbers. */
#include "engine/net.h"

_Alignas(64) const int16_t uttt__net_weights[NET_WEIGHTS] = {
#include "engine/weights.inc"
};
