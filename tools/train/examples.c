/* Turns samples into the network's inputs, by the engine's own code. */
#include "engine/net.h"
#include "rules/random.h"
#include "rules/symmetry.h"
#include "sample.h"

/* Marks a pattern's inputs in a row of zeros. False if no board has that pattern. */
bool describe_pattern(uint32_t pattern, float row[PATTERN_INPUTS])
{
    unsigned mine = pattern & GRID_FULL;
    unsigned theirs = pattern >> 9 & GRID_FULL;
    bool is_live = !(mine & theirs) && !grid_has_line(mine) && !grid_has_line(theirs) &&
                   (mine | theirs) != GRID_FULL;
    uint8_t inputs[PATTERN_INPUTS];

    if (pattern >> PATTERN_STATE_SHIFT == PATTERN_UNDECIDED ? !is_live : theirs != 0)
        return false;
    for (int i = uttt__pattern_inputs(pattern, inputs); i-- > 0;)
        row[inputs[i]] = 1;
    return true;
}

/* As position_image(), but by a table: that call would take a tenth of the training's time. */
static struct position image_of(const struct position *position, int symmetry)
{
    static uint16_t tables[GRID_SYMMETRIES][GRID_COUNT];
    uint16_t *table = tables[symmetry];
    struct position image = *position;

    for (unsigned grid = 0; !table[GRID_FULL]; grid++)
        table[grid] = grid_image(grid, symmetry);
    for (int side = SIDE_X; side <= SIDE_O; side++) {
        for (int board = 0; board < UTTT_BOARDS; board++)
            image.cells[side][uttt__place_image[symmetry][board]] =
                table[position->cells[side][board]];
        image.won[side] = table[position->won[side]];
    }
    image.tied = table[position->tied];
    image.closed = table[position->closed];
    image.target = target_image(position->target, symmetry);
    return image;
}

/* network.py has the same members. */
struct example {
    int32_t patterns[UTTT_BOARDS + 1]; /* the last is the target's again */
    int32_t target, context, mobility;
    float label;
    uint8_t big_board[INPUTS_PER_SET];
};

/* Makes an example of each chosen sample, under a random symmetry. */
void make_examples(const struct sample *samples, const int64_t *chosen, size_t count, uint64_t seed,
                   struct example *examples)
{
    enum { AHEAD = 8 };

    for (size_t i = 0; i < count; i++) {
        const struct sample *sample = &samples[chosen[i]];
        struct position position =
            image_of(&sample->position, random_below(&seed, GRID_SYMMETRIES));
        struct example *example = &examples[i];
        struct prospects prospects = {0};

        prefetch(&samples[chosen[(i + AHEAD) % count]]);
        for (int board = 0; board < UTTT_BOARDS; board++) {
            example->patterns[board] = (int32_t)pattern_of(&position, board, position.turn);
            note_prospects(&prospects, board, (uint32_t)example->patterns[board]);
        }

        uint64_t big_board = big_board_inputs(&position, position.turn, &prospects);
        example->patterns[UTTT_BOARDS] = example->patterns[position.target % UTTT_BOARDS];
        example->target = position.target;
        example->context = context_of(&position, &prospects);
        example->mobility = mobility_of(&position, &prospects, big_board);
        example->label = (float)sample->label / UINT16_MAX;
        for (int input = 0; input < INPUTS_PER_SET; input++)
            example->big_board[input] = big_board >> input & 1;
    }
}
