/* C's part of ./dev bench calls. It prints a line for each feature, with its seconds. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <uttt.h>

enum { MOST = 512, TEXT_SIZE = 1 << 20, LEAST_TICKS = CLOCKS_PER_SEC / 100, REPEATS = 3 };

static int count;
static const char *wanted;
static uttt_game *game, *spare;
static uttt_move played[UTTT_SQUARES];
static int played_count;
static char text[TEXT_SIZE];
static int8_t planes[MOST * UTTT_PLANES * UTTT_SQUARES];

static int checked(int outcome)
{
    if (outcome < 0) {
        fprintf(stderr, "a call failed: %s\n", uttt_strerror(outcome));
        exit(1);
    }
    return outcome;
}

/* Repeats the work, twice as often each time until that takes long enough. */
struct timing {
    const char *name;
    long times, left;
    int repeats;
    clock_t start, least;
};

static int goes_on(struct timing *timing)
{
    if (timing->left-- > 0)
        return 1;
    if (!strstr(timing->name, wanted))
        return 0;

    clock_t ticks = clock() - timing->start;
    if (timing->times == 0 || (timing->repeats == 0 && ticks < LEAST_TICKS))
        timing->times = timing->times ? 2 * timing->times : 1;
    else if (timing->repeats++ == 0 || ticks < timing->least)
        timing->least = ticks;
    if (timing->repeats == REPEATS) {
        printf("%s\t%g\n", timing->name,
               (double)timing->least / CLOCKS_PER_SEC / (double)timing->times);
        return 0;
    }
    timing->left = timing->times - 1;
    timing->start = clock();
    return 1;
}

#define TIME(feature) for (struct timing timing = {.name = (feature)}; goes_on(&timing);)

static void time_games(uttt_move move)
{
    uttt_move moves[UTTT_SQUARES];
    uint32_t random = 1;

    TIME ("replay a game") {
        uttt_game *again = uttt_game_new(UTTT_RULES_STANDARD);
        for (int ply = 0; ply < played_count; ply++)
            checked(uttt_game_play(again, played[ply]));
        uttt_game_free(again);
    }
    TIME ("random game") {
        uttt_game_reset(spare, UTTT_RULES_STANDARD, UTTT_PLAYER_X);
        for (int legal; (legal = uttt_game_legal_moves(spare, moves)) > 0; random *= 69069)
            uttt_game_play(spare, moves[(uint64_t)random * (uint64_t)legal >> 32]);
    }
    TIME ("legal moves")
        uttt_game_legal_moves(game, moves);
    TIME ("play and undo")
        checked(uttt_game_play(game, move) + uttt_game_undo(game));
    TIME ("copy")
        uttt_game_free(uttt_game_copy(game));
    TIME ("status")
        checked(uttt_game_status(game, text, sizeof text));
    TIME ("hash")
        uttt_game_position_hash(game);
}

/* Counts the leaves at which the game goes on. */
static int search(const uttt_position *node, int depth)
{
    uttt_move moves[UTTT_SQUARES];
    int leaves = 0;

    if (depth == 0 || uttt_position_result(node) != UTTT_RESULT_ONGOING)
        return uttt_position_result(node) == UTTT_RESULT_ONGOING;
    for (int i = uttt_position_legal_moves(node, moves) - 1; i >= 0; i--) {
        uttt_position child = *node;
        uttt_position_play(&child, moves[i]);
        leaves += search(&child, depth - 1);
    }
    return leaves;
}

static void time_positions(void)
{
    uttt_position position;
    uttt_position other;
    uttt_player grid[UTTT_SQUARES];

    uttt_game_position(game, &position);
    for (uttt_move square = 0; square < UTTT_SQUARES; square++)
        grid[square] = uttt_game_mark(game, square);
    TIME ("grid")
        for (uttt_move square = 0; square < UTTT_SQUARES; square++)
            uttt_game_mark(game, square);
    TIME ("canonical form") {
        other = position;
        uttt_position_transform(&other, uttt_position_canonical_symmetry(&other));
    }
    TIME ("position of a game")
        uttt_game_position(game, &other);
    TIME ("position from a grid")
        checked(uttt_position_from_grid(&other, UTTT_RULES_STANDARD, grid, uttt_game_turn(game),
                                        position.target));
    TIME ("search of positions")
        search(&position, 3);
    TIME ("playout")
        uttt_position_playout(&position, &(uint64_t){1});
}

static void time_format(uttt_format format, const char *writing, const char *reading)
{
    size_t length = (size_t)checked(uttt_game_write(game, format, text, sizeof text));

    TIME (writing)
        uttt_game_write(game, format, text, sizeof text);
    TIME (reading)
        checked(uttt_game_read(spare, UTTT_FORMAT_AUTO, text, length, NULL));
}

static void time_texts(void)
{
    time_format(UTTT_FORMAT_RECORD, "write a record", "read a record");
    time_format(UTTT_FORMAT_CODE, "write a code", "read a code");
    TIME ("read many games") {
        uttt_reader *reader = uttt_reader_open(UTTT_FORMAT_AUTO, UTTT_RULES_STANDARD, "games.uttt");
        while (checked(uttt_reader_next(reader, spare, NULL)))
            continue;
        uttt_reader_free(reader);
    }

    uttt_tree *tree = uttt_tree_new(game);
    size_t length = (size_t)checked(uttt_tree_write(tree, text, sizeof text));
    TIME ("write a tree")
        uttt_tree_write(tree, text, sizeof text);
    TIME ("read a tree")
        checked(uttt_tree_read(tree, UTTT_FORMAT_AUTO, text, length, NULL));
    uttt_tree_free(tree);

    TIME ("board as text")
        checked(uttt_draw_text(game, 0, text, sizeof text));
    TIME ("board as SVG")
        checked(uttt_draw_svg(game, NULL, text, sizeof text));
}

static void time_searches(uttt_engine *engine, const uttt_engine_options *options)
{
    uttt_search_limits limits = {.size = sizeof limits, .nodes = 10 * (uint64_t)count};
    uttt_solve_limits proving = {.size = sizeof proving, .nodes = 100 * (uint64_t)count};
    uttt_analysis analysis = {.size = sizeof analysis};
    uttt_solution solution = {.size = sizeof solution};

    TIME ("first move of an engine") {
        uttt_engine *fresh = uttt_engine_new(options);
        checked(uttt_engine_best_move(fresh, game, NULL, NULL, NULL, NULL));
        uttt_engine_free(fresh);
    }
    TIME ("search by level")
        checked(uttt_engine_best_move(engine, game, NULL, NULL, NULL, NULL));
    TIME ("search by nodes")
        checked(uttt_engine_best_move(engine, game, &limits, &analysis, NULL, NULL));
    uttt_game_reset(spare, UTTT_RULES_STANDARD, UTTT_PLAYER_X);
    TIME ("opening book")
        checked(uttt_opening_book(spare, &analysis));
    TIME ("solve")
        checked(uttt_solve(game, &proving, &solution, NULL, NULL));
}

static void time_sheet(const char *name, uttt_sheet sheet)
{
    uttt_page_options options = {.size = sizeof options, .sheet = sheet, .game = game, .seed = 1};

    TIME (name)
        for (int page = 0; uttt_draw_page(&options, page, text, sizeof text) >= 0; page++)
            continue;
}

static void time_teaching(uttt_move move)
{
    uttt_coach_options hinting = {.size = sizeof hinting, .nodes = 10 * (uint64_t)count};
    uttt_coach_options reviewing = {.size = sizeof reviewing, .nodes = (uint64_t)count};

    TIME ("describe a move")
        checked(uttt_coach_describe(game, move, text, sizeof text));
    TIME ("hint")
        checked(uttt_coach_suggest(game, &hinting, NULL, NULL));
    TIME ("review") {
        uttt_review *review;
        checked(uttt_coach_review(game, &reviewing, &review, NULL, NULL));
        uttt_review_free(review);
    }
    TIME ("puzzle")
        uttt_puzzle_free(
            uttt_puzzle_new(UTTT_PUZZLE_BLOCK, UTTT_DIFFICULTY_EASY, UTTT_RULES_STANDARD, 1));
    time_sheet("worksheet", UTTT_SHEET_PUZZLES);
    time_sheet("game sheet", UTTT_SHEET_GAME);
    TIME ("pair a class") {
        uttt_swiss *swiss = uttt_swiss_new(0);
        for (int number = 0; number < count && number < 64; number++) {
            snprintf(text, sizeof text, "Player %d", number);
            uttt_swiss_add_player(swiss, text);
        }
        checked(uttt_swiss_pair(swiss));
        uttt_swiss_free(swiss);
    }
}

static void time_batches(uttt_batch *batch)
{
    uttt_tally tally = {.size = sizeof tally};
    uttt_move moves[MOST];

    TIME ("perft")
        checked(uttt_game_perft(game, 4, &(uint64_t){0}, NULL, NULL));
    TIME ("many playouts")
        checked(uttt_playouts(game, 100 * (uint64_t)count, 0, 1, &tally, NULL, NULL));
    TIME ("planes")
        uttt_game_observe(game, planes);
    TIME ("step a batch") {
        uttt_batch_observe(batch, planes);
        uttt_batch_random_moves(batch, moves);
        checked(uttt_batch_step(batch, moves, NULL, NULL, NULL));
    }
}

#if UTTT_VERSION_MINOR >= 2 /* a baseline may be older */
static void time_recent(uttt_engine *engine)
{
    static uttt_position positions[MOST];
    static uint8_t masks[MOST * UTTT_SQUARES];
    static float zeros[MOST * UTTT_SQUARES];
    uttt_position line[UTTT_SQUARES + 1];
    uttt_move moves[MOST];
    uttt_search_options options = {.size = sizeof options, .simulations = 16};

    uttt_reader *reader = uttt_reader_open(UTTT_FORMAT_AUTO, UTTT_RULES_STANDARD, "games.uttt");
    for (int i = 0; i < count && checked(uttt_reader_next(reader, spare, NULL)); i++)
        positions[i] = line[(uttt_game_positions(spare, line) - 1) / 2];
    uttt_reader_free(reader);

    TIME ("write plain data")
        checked(uttt_game_json(game, text, sizeof text));
    uttt_game_reset(spare, UTTT_RULES_STANDARD, UTTT_PLAYER_X);
    TIME ("referee a match") {
        uttt_match *match = uttt_match_new(spare, 300, 2);
        for (int ply = 0; ply < played_count; ply++)
            checked(
                uttt_match_play(match, ply % 2 ? UTTT_PLAYER_O : UTTT_PLAYER_X, played[ply], ply));
        uttt_match_free(match);
    }
    TIME ("planes of many")
        checked(uttt_positions_observe(positions, count, planes));
    TIME ("moves for many")
        checked(
            uttt_engine_best_moves(engine, positions, count, NULL, moves, NULL, NULL, NULL, NULL));
    TIME ("search with a model") {
        uttt_search *trees = uttt_search_new(positions, count, &options);
        while (checked(uttt_search_leaves(trees, planes, masks)))
            checked(uttt_search_answer(trees, zeros, zeros, NULL));
        uttt_search_free(trees);
    }
}
#endif

int main(int argc, char **argv)
{
    uttt_engine_options options = {.size = sizeof options, .level = 3};
    uttt_move legal[UTTT_SQUARES];

    count = argc == 3 ? (int)strtol(argv[1], NULL, 10) : 0;
    if (count < 1 || count > MOST)
        return 2;
    wanted = argv[2];
    game = uttt_game_new(UTTT_RULES_STANDARD);
    spare = uttt_game_new(UTTT_RULES_STANDARD);
    checked(uttt_game_load(game, UTTT_FORMAT_AUTO, "game.uttt", NULL));
    played_count = uttt_game_moves(game, played);
    uttt_game_legal_moves(game, legal);

    uttt_engine *engine = uttt_engine_new(&options);
    uttt_batch *batch = uttt_batch_new(count, UTTT_RULES_STANDARD, 0);
    time_games(legal[0]);
    time_positions();
    time_texts();
    time_searches(engine, &options);
    time_teaching(legal[0]);
    time_batches(batch);
#if UTTT_VERSION_MINOR >= 2
    time_recent(engine);
#endif
    uttt_batch_free(batch);
    uttt_engine_free(engine);
    uttt_game_free(spare);
    uttt_game_free(game);
}
