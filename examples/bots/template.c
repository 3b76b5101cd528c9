/*
 * A bot to start from. It speaks CodinGame's protocol, and needs no library.
 *
 *     cc -O2 -o mine template.c && uttt tournament mine random level:1 --out results
 *
 * Standard output is for moves alone: print anything else to standard error.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

struct square {
    int row, column; /* 0-8, from the top left */
};

/* `last` is the opponent's move, or -1 -1 if there is none yet. Answer with one of `moves`. */
static struct square choose(struct square last, const struct square *moves, int count)
{
    (void)last;
    return moves[rand() % count];
}

static bool read_square(struct square *square)
{
    return scanf("%d %d", &square->row, &square->column) == 2;
}

int main(void)
{
    const char *seed = getenv("UTTT_SEED");
    struct square last;
    struct square moves[81];
    int count;

    srand(seed ? (unsigned)strtoul(seed, NULL, 10) : 1);
    while (read_square(&last) && scanf("%d", &count) == 1 && count >= 1 && count <= 81) {
        for (int i = 0; i < count; i++)
            if (!read_square(&moves[i]))
                return EXIT_FAILURE;
        struct square move = choose(last, moves, count);
        printf("%d %d\n", move.row, move.column);
        fflush(stdout);
    }
    return EXIT_SUCCESS;
}
