/* What self-play leaves for the trainer. Python holds arrays of these as bytes. */
#ifndef UTTT_TRAIN_SAMPLE_H
#define UTTT_TRAIN_SAMPLE_H

#include "rules/position.h"

struct sample {
    struct position position;
    uint16_t label; /* the score of the side to move, out of UINT16_MAX */
};

#endif
