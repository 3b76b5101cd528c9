/*
 * The calls that take or fill a struct, recast so that TypeScript need not know any layout.
 * Members come in as arguments, and go out by name, into an object that the host keeps.
 */
#include <uttt.h>

/* The host's side, in src/machine.ts. host_item() appends to a list. */
void host_number(const char *name, double value);
void host_item(const char *name, double value);
void host_text(const char *name, const char *value);
int host_progress(double done);
int host_read(char *buffer, int size);

static int report(void *context, double done)
{
    (void)context;
    return host_progress(done);
}

static int send_diagnostic(int outcome, const uttt_diagnostic *why)
{
    if (outcome < 0) {
        host_text("message", why->message);
        host_number("line", (double)why->line);
        host_number("column", (double)why->column);
        host_number("record", (double)why->record);
        host_number("moveNumber", why->move_number);
    }
    return outcome;
}

uttt_move glue_move_read(const char *text, size_t length)
{
    uttt_diagnostic why = {.size = sizeof why};

    return send_diagnostic(uttt_move_read(text, length, &why), &why);
}

int glue_game_read(uttt_game *game, uttt_format format, const char *text, size_t length)
{
    uttt_diagnostic why = {.size = sizeof why};

    return send_diagnostic(uttt_game_read(game, format, text, length, &why), &why);
}

static int read_from_host(void *context, char *buffer, int size)
{
    (void)context;
    return host_read(buffer, size);
}

uttt_reader *glue_reader_new(uttt_format format, uttt_rules rules)
{
    return uttt_reader_new(format, rules, read_from_host, NULL);
}

int glue_reader_next(uttt_reader *reader, uttt_game *game)
{
    uttt_diagnostic why = {.size = sizeof why};

    return send_diagnostic(uttt_reader_next(reader, game, &why), &why);
}

int glue_perft(const uttt_game *game, int depth)
{
    uint64_t count = 0;
    int error = uttt_game_perft(game, depth, &count, report, NULL);

    host_number("count", (double)count);
    return error;
}

uttt_engine *glue_engine_new(int level, uint64_t seed, size_t memory, uttt_strategy strategy,
                             int depth)
{
    uttt_engine_options options = {
        .size = sizeof options,
        .level = level,
        .seed = seed,
        .memory = memory,
        .strategy = strategy,
        .depth = depth,
    };

    return uttt_engine_new(&options);
}

static void send_analysis(const uttt_analysis *analysis)
{
    host_number("move", analysis->move);
    host_number("score", analysis->score);
    host_number("proof", analysis->proof);
    host_number("nodes", (double)analysis->nodes);
    host_number("time", analysis->time);
    host_number("stopped", analysis->stopped);
    for (int i = 0; i < analysis->line_length; i++)
        host_item("line", analysis->line[i]);
    for (uttt_move move = 0; move < UTTT_SQUARES; move++) {
        host_item("scores", analysis->scores[move]);
        host_item("proofs", analysis->proofs[move]);
    }
}

static int report_analysis(void *analysis, double done)
{
    send_analysis(analysis);
    return host_progress(done);
}

uttt_move glue_engine_best_move(uttt_engine *engine, const uttt_game *game, double seconds,
                                uint64_t nodes, int every_move, int is_followed)
{
    uttt_search_limits limits = {
        .size = sizeof limits,
        .time = seconds,
        .nodes = nodes,
        .every_move = every_move,
    };
    uttt_analysis analysis = {.size = sizeof analysis};
    uttt_progress_fn progress = is_followed ? report_analysis : NULL;
    uttt_move move = uttt_engine_best_move(engine, game, &limits, &analysis, progress, &analysis);

    if (move >= 0)
        send_analysis(&analysis);
    return move;
}

int glue_solve(const uttt_game *game, double seconds, uint64_t nodes, size_t memory)
{
    uttt_solve_limits limits = {
        .size = sizeof limits,
        .time = seconds,
        .nodes = nodes,
        .memory = memory,
    };
    uttt_solution solution = {.size = sizeof solution};
    int error = uttt_solve(game, &limits, &solution, report, NULL);

    host_number("result", solution.result);
    host_number("move", solution.move);
    host_number("nodes", (double)solution.nodes);
    return error;
}

uttt_move glue_coach_suggest(const uttt_game *game, uint64_t nodes)
{
    uttt_coach_options options = {.size = sizeof options, .nodes = nodes};

    return uttt_coach_suggest(game, &options, report, NULL);
}

int glue_coach_review(const uttt_game *game, uint64_t nodes)
{
    uttt_coach_options options = {.size = sizeof options, .nodes = nodes};
    uttt_review *review = NULL;
    int error = uttt_coach_review(game, &options, &review, report, NULL);

    host_number("review", (double)(uintptr_t)review);
    return error;
}

int glue_review_verdict(const uttt_review *review, int index)
{
    uttt_verdict verdict = {.size = sizeof verdict};
    int error = uttt_review_verdict(review, index, &verdict);

    host_number("player", verdict.player);
    host_number("move", verdict.move);
    host_number("best", verdict.best);
    host_number("grade", verdict.grade);
    host_number("themes", verdict.themes);
    host_number("bestThemes", verdict.best_themes);
    host_number("proven", verdict.proven);
    host_number("xScore", verdict.x_score);
    host_number("bestXScore", verdict.best_x_score);
    return error;
}

int glue_draw_svg(const uttt_game *game, uttt_draw_theme theme, unsigned flags, int width,
                  int starred_boards, const uttt_move *stars, size_t star_count, const double *heat,
                  const char *description, char *buffer, size_t size)
{
    uttt_svg_options options = {
        .size = sizeof options,
        .theme = theme,
        .flags = flags,
        .width = width,
        .starred_boards = starred_boards,
        .stars = stars,
        .star_count = star_count,
        .heat = heat,
        .description = description,
    };

    return uttt_draw_svg(game, &options, buffer, size);
}

int glue_draw_page(uttt_sheet sheet, const char *title, const uttt_game *game, uttt_paper paper,
                   uttt_draw_theme theme, uttt_rules rules, int per_page, int puzzle_count,
                   int puzzle_kinds, uttt_difficulty difficulty, uint64_t seed, int page,
                   char *buffer, size_t size)
{
    uttt_page_options options = {
        .size = sizeof options,
        .sheet = sheet,
        .title = title,
        .game = game,
        .paper = paper,
        .theme = theme,
        .rules = rules,
        .per_page = per_page,
        .puzzle_count = puzzle_count,
        .puzzle_kinds = puzzle_kinds,
        .difficulty = difficulty,
        .seed = seed,
    };

    return uttt_draw_page(&options, page, buffer, size);
}
