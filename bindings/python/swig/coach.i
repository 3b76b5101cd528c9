/* The Python glue for <uttt/coach.h>. */
typedef enum uttt_theme uttt_theme;
typedef enum uttt_hint_step uttt_hint_step;
typedef enum uttt_grade uttt_grade;
typedef enum uttt_puzzle_kind uttt_puzzle_kind;
typedef enum uttt_difficulty uttt_difficulty;

%handle(uttt_review, uttt_review_free)
%handle(uttt_puzzle, uttt_puzzle_free)

%returns_text(uttt_coach_describe)
%returns_text(uttt_coach_hint)
%returns_text(uttt_review_verdict_text)
%returns_text(uttt_review_summary)
%returns_text(uttt_puzzle_question)
%returns_text(uttt_puzzle_answer)
%long_call(uttt_puzzle_new)
%long_call(coach_suggest)

const char *uttt_theme_name(uttt_theme theme);
const char *uttt_grade_name(uttt_grade grade);
const char *uttt_puzzle_kind_name(uttt_puzzle_kind kind);
const char *uttt_difficulty_name(uttt_difficulty difficulty);

int uttt_coach_describe(const uttt_game *game, uttt_move move, char *buffer, size_t size);
uttt_theme uttt_coach_idea(const uttt_game *game, uttt_move move);
int uttt_coach_hint(const uttt_game *game, uttt_move move, uttt_hint_step step, char *buffer,
                    size_t size);

int uttt_review_count(const uttt_review *review);
int uttt_review_verdict_text(const uttt_review *review, int index, char *buffer, size_t size);
int uttt_review_summary(const uttt_review *review, char *buffer, size_t size);

uttt_puzzle *uttt_puzzle_new(uttt_puzzle_kind kind, uttt_difficulty difficulty, uttt_rules rules,
                             uint64_t seed);
int uttt_puzzle_question(const uttt_puzzle *puzzle, char *buffer, size_t size);
int uttt_puzzle_answer(const uttt_puzzle *puzzle, char *buffer, size_t size);
int uttt_puzzle_board(const uttt_puzzle *puzzle);
int uttt_puzzle_is_right_square(const uttt_puzzle *puzzle, uttt_move square);

%inline %{
static PyObject *coach_themes(const uttt_game *game, uttt_move move)
{
    int themes = uttt_coach_themes(game, move);

    return themes < 0 ? raise_for_move(themes, game, move) : PyLong_FromLong(themes);
}

static uttt_move coach_suggest(const uttt_game *game, uint64_t nodes, uttt_progress_fn progress,
                               void *context)
{
    uttt_coach_options options = {.size = sizeof options, .nodes = nodes};

    return uttt_coach_suggest(game, &options, progress, context);
}

static PyObject *coach_review(const uttt_game *game, uint64_t nodes, uttt_progress_fn progress,
                              void *context)
{
    uttt_coach_options options = {.size = sizeof options, .nodes = nodes};
    uttt_review *review;
    int error;

    Py_BEGIN_ALLOW_THREADS
    error = uttt_coach_review(game, &options, &review, progress, context);
    Py_END_ALLOW_THREADS
    return error ? raise_error(error) : wrap_uttt_review(review);
}

static PyObject *review_verdict(const uttt_review *review, int index)
{
    uttt_verdict verdict = {.size = sizeof verdict};
    int error = uttt_review_verdict(review, index, &verdict);

    if (error)
        return raise_error(error);
    return Py_BuildValue("iNNiiiidd", verdict.player, move_object(verdict.move),
                         move_object(verdict.best), verdict.grade, verdict.themes,
                         verdict.best_themes, verdict.proven, verdict.x_score, verdict.best_x_score);
}

static PyObject *review_turning_point(const uttt_review *review)
{
    int index = uttt_review_turning_point(review);

    return index < 0 ? Py_NewRef(Py_None) : PyLong_FromLong(index);
}

static uttt_game *puzzle_game(const uttt_puzzle *puzzle)
{
    return uttt_game_copy(uttt_puzzle_game(puzzle));
}

static PyObject *puzzle_move(const uttt_puzzle *puzzle)
{
    return move_object(uttt_puzzle_move(puzzle));
}
%}
