/* The trained network of the solver's estimates. ./dev train solver makes the file of numbers. */
#include "solver/estimator.h"

_Alignas(64) const int16_t uttt__estimator_weights[] = {
#include "solver/weights.inc"
};

_Static_assert(sizeof uttt__estimator_weights == sizeof(int16_t[ESTIMATOR_ROWS][ESTIMATOR_WIDTH]),
               "the weights are for other features, or another number of rule sets: train again");
