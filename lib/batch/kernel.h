/*
 * Random playouts, a game in each lane of a slice. This is compiled once for each width of slice;
 * see slice.h for what to define first.
 *
 * All lanes have the same side to move, and here side 0 is the one that moves first. A step is the
 * same straight run of logic whatever the games do. A lane whose random draw is rejected sits out
 * until its side is to move again, and one whose game is over waits for the next refill.
 */
#include "batch/playouts.h"
#include "rules/random.h"

/* Last, as its names are macros. */
#include "batch/slice.h"

_Static_assert(RULES_COUNT == 5,
               "settle(), aim() and judge() restate the rules: teach them the set");

/* Nothing but slices, so that a refill can treat it as an array. */
struct sliced_games {
    slice marks[2][9][9];           /* by side, board and cell */
    slice held[2][9];               /* the boards that count towards each side's line */
    slice decided[9];               /* won or tied */
    slice closed[9];                /* taking no more marks */
    slice room[9][CELL_BITS];       /* each board's empty cells, or 0 if it is closed */
    slice last_square[SQUARE_BITS]; /* the sum of the room, less 1 */
    slice target[9];                /* none while a free move has yet to pick its board */
    slice is_free;
    slice is_waiting; /* the other side is to move */
    slice is_live;
};

union sliced_lanes {
    struct sliced_games games;
    slice slices[sizeof(struct sliced_games) / sizeof(slice)];
};

SLICED void games_set(struct sliced_games *games, const struct position *position)
{
    unsigned squares = 0;

    for (int side = 0; side < 2; side++) {
        for (int board = 0; board < UTTT_BOARDS; board++)
            grid_set(games->marks[side][board], position->cells[side ^ position->turn][board]);
        grid_set(games->held[side], position_held(position, side ^ position->turn));
    }
    for (int board = 0; board < UTTT_BOARDS; board++) {
        unsigned room = (unsigned)position_room(position, board);
        number_set(games->room[board], CELL_BITS, room);
        squares += room;
    }
    number_set(games->last_square, SQUARE_BITS, squares - 1);
    grid_set(games->decided, position_decided(position));
    grid_set(games->closed, position->closed);
    grid_set(games->target, 1U << position->target);
    games->is_free = position->target == UTTT_ANY_BOARD ? ALL_LANES : NO_LANES;
    games->is_waiting = NO_LANES;
    games->is_live = ALL_LANES;
}

/*
 * A lagged Fibonacci generator with rotation (Agner Fog's RANROT), one in each word. The rotation
 * makes a lane's next bits depend on other lanes' bits, not on those that its own game has used.
 */
SLICED_APART void stir(slice noise[NOISE])
{
    enum { SHORT_LAG = 11, ROTATION = 23 };

    FOR_EACH_SLICE (i, NOISE) {
        slice sum = noise[i] + noise[(i + NOISE - SHORT_LAG) % NOISE];
        noise[i] = sum << ROTATION | sum >> (64 - ROTATION);
    }
}

/* Gives free moves a target: the board of a square drawn from all that are legal. */
SLICED_APART void pick_boards(struct sliced_games *restrict games, const slice noise[BOARD_NOISE])
{
    /* The bits in which to count the squares of a board and all later ones. */
    static const int bits_from[] = {7, 7, 6, 6, 6, 6, 5, 5};
    slice square[SQUARE_BITS];
    slice looking = games->is_free;

    looking &= number_draw(square, games->last_square, SQUARE_BITS, noise, BOARD_TRIES);
    games->is_free ^= looking;
    FOR_EACH_SLICE (board, UTTT_BOARDS - 1) {
        slice here =
            looking & number_subtract(square, bits_from[board], games->room[board], CELL_BITS);
        games->target[board] |= here;
        looking ^= here;
    }
    games->target[UTTT_BOARDS - 1] |= looking;
}

/* The marks in each lane's target board. */
SLICED void gather(slice grid[9], slice marks[9][9], const slice target[9])
{
    FOR_EACH_SLICE (cell, 9)
        grid[cell] = NO_LANES;
    FOR_EACH_SLICE (board, UTTT_BOARDS) {
        FOR_EACH_SLICE (cell, 9)
            grid[cell] |= marks[board][cell] & target[board];
    }
}

/* What a step does in the target board. Lanes that do not move are in none of these sets. */
struct sliced_step {
    slice moved;
    slice cell[9];
    slice lined;  /* the mover has a line there */
    slice filled; /* no cell is left */
    slice room_before[CELL_BITS];
    slice room_after[CELL_BITS];
};

/* Draws a cell in each lane's target board. */
SLICED_APART void pick_cells(struct sliced_games *restrict games, int side, const slice *noise,
                             struct sliced_step *restrict step)
{
    slice mine[9];
    slice empty[9];
    slice rank[CELL_BITS];
    slice one = ALL_LANES;

    gather(mine, games->marks[side], games->target);
    gather(empty, games->marks[!side], games->target);
    FOR_EACH_SLICE (cell, 9)
        empty[cell] = ~(empty[cell] | mine[cell]);

    struct grid_counts counts = grid_count(empty);
    FOR_EACH_SLICE (i, CELL_BITS)
        step->room_before[i] = step->room_after[i] = counts.all[i];
    number_subtract(step->room_after, CELL_BITS, &one, 1);
    step->moved = number_draw(rank, step->room_after, CELL_BITS, noise, CELL_TRIES) &
                  games->is_live & ~(games->is_free | games->is_waiting);
    games->is_waiting = ~(games->is_waiting | step->moved);
    grid_pick(step->cell, empty, &counts, rank, step->moved);

    FOR_EACH_SLICE (cell, 9)
        mine[cell] |= step->cell[cell];
    step->lined = step->moved & grid_lined(mine);
    step->filled = step->moved & ~any_of(step->room_after, CELL_BITS);
}

SLICED_APART void mark_cells(struct sliced_games *restrict games, int side,
                             const struct sliced_step *restrict step)
{
    FOR_EACH_SLICE (board, UTTT_BOARDS) {
        slice here = games->target[board];
        FOR_EACH_SLICE (cell, 9)
            games->marks[side][board][cell] |= here & step->cell[cell];
    }
}

SLICED void add_target(slice boards[9], const struct sliced_games *games, slice lanes)
{
    FOR_EACH_SLICE (board, UTTT_BOARDS)
        boards[board] |= games->target[board] & lanes;
}

/* Decides boards, and ends games. */
SLICED_APART void settle(struct sliced_games *restrict games, int side, uttt_rules rules,
                         const struct sliced_step *restrict step)
{
    slice won = step->lined;
    slice ended = HAS_TRAIT(rules, first_board_wins) ? won : NO_LANES;

    if (HAS_TRAIT(rules, won_boards_stay_open)) {
        FOR_EACH_SLICE (board, UTTT_BOARDS)
            won &= ~(games->target[board] & games->decided[board]);
    } else if (HAS_TRAIT(rules, ties_count_for_both)) {
        add_target(games->held[!side], games, step->filled & ~won);
        ended = grid_lined(games->held[!side]);
        won |= step->filled;
    }
    add_target(games->held[side], games, won);
    add_target(games->decided, games, won | step->filled);
    ended |= grid_lined(games->held[side]) | all_of(games->decided, UTTT_BOARDS);
    games->is_live &= ~ended;
}

/* Closes boards, keeps count of the squares that are left, and sends the reply on its way. */
SLICED_APART void aim(struct sliced_games *restrict games, uttt_rules rules,
                      const struct sliced_step *restrict step)
{
    slice closing =
        step->filled | (HAS_TRAIT(rules, won_boards_stay_open) ? NO_LANES : step->lined);
    slice lost[CELL_BITS];
    slice changed[CELL_BITS];

    FOR_EACH_SLICE (i, CELL_BITS) {
        lost[i] = step->room_before[i] & closing;
        changed[i] = step->moved & (step->room_before[i] ^ (step->room_after[i] & ~closing));
    }
    lost[0] |= step->moved & ~closing;
    number_subtract(games->last_square, SQUARE_BITS, lost, CELL_BITS);

    slice is_free = games->is_free;
    FOR_EACH_SLICE (board, UTTT_BOARDS) {
        slice here = games->target[board];
        FOR_EACH_SLICE (i, CELL_BITS)
            games->room[board][i] ^= here & changed[i];
        games->closed[board] |= here & closing;
        is_free |= step->cell[board] & games->closed[board];
        games->target[board] = (here & ~step->moved) | (step->cell[board] & ~games->closed[board]);
    }
    games->is_free = is_free;
}

SLICED void take_steps(struct sliced_games *games, slice noise[NOISE], uttt_rules rules)
{
    for (int i = 0; i < STEPS_PER_REFILL; i++) {
        struct sliced_step step;

        stir(noise);
        pick_boards(games, noise);
        pick_cells(games, i % 2, noise + BOARD_NOISE, &step);
        mark_cells(games, i % 2, &step);
        settle(games, i % 2, rules, &step);
        aim(games, rules, &step);
    }
}

SLICED uint64_t count_lanes(slice lanes)
{
    uint64_t count = 0;

    for (int word = 0; word < SLICE_WORDS; word++)
        count += count_bits(SLICE_WORD(lanes, word));
    return count;
}

/* Counts the wins among the games in `ended`. */
SLICED_APART void judge(const struct sliced_games *games, uttt_rules rules, slice ended,
                        uint64_t wins[2])
{
    slice winning[2];

    for (int side = 0; side < 2; side++)
        winning[side] = HAS_TRAIT(rules, first_board_wins) ? any_of(games->held[side], UTTT_BOARDS)
                                                           : grid_lined(games->held[side]);
    if (HAS_TRAIT(rules, most_boards_win)) {
        slice no_line = ~(winning[0] | winning[1]);
        struct grid_counts boards[2] = {grid_count(games->held[0]), grid_count(games->held[1])};
        for (int side = 0; side < 2; side++)
            winning[side] |= no_line & number_is_less(boards[!side].all, 4, boards[side].all, 4);
    }
    for (int side = 0; side < 2; side++)
        wins[side] += count_lanes(ended & winning[side] & ~winning[!side]);
}

/* As many of the idle lanes as a stream still has games for. */
SLICED uint64_t take_lanes(uint64_t idle, struct stream *stream)
{
    while (count_bits(idle) > stream->games)
        idle &= idle - 1;
    stream->games -= count_bits(idle);
    return idle;
}

/* Plays out SLICE_WORDS streams, one in each word. */
SLICED void play_streams(const union sliced_lanes *start, uttt_rules rules, struct stream *streams,
                         uint64_t wins[2])
{
    union sliced_lanes now = *start;
    slice noise[NOISE];

    for (int i = 0; i < NOISE; i++)
        for (int word = 0; word < SLICE_WORDS; word++)
            SLICE_WORD(noise[i], word) = random_next(&streams[word].seed);
    now.games.is_live = NO_LANES;
    for (;;) {
        slice fresh = ~now.games.is_live;
        for (int word = 0; word < SLICE_WORDS; word++)
            SLICE_WORD(fresh, word) = take_lanes(SLICE_WORD(fresh, word), &streams[word]);

        slice playing = now.games.is_live | fresh;
        if (!count_lanes(playing))
            return;
        UNROLLED
        for (size_t i = 0; i < sizeof now / sizeof(slice); i++)
            now.slices[i] = choose(fresh, start->slices[i], now.slices[i]);
        take_steps(&now.games, noise, rules);
        judge(&now.games, rules, playing & ~now.games.is_live, wins);
    }
}

/* Plays a task, or as many as a slice holds if that is more. */
SLICED void play_task(const struct position *position, struct stream *streams, uint64_t wins[2])
{
    union sliced_lanes start;

    games_set(&start.games, position);
    for (int first = 0; first < TASK_STREAMS && streams[first].games; first += SLICE_WORDS)
        play_streams(&start, (uttt_rules)position->rules, &streams[first], wins);
}
