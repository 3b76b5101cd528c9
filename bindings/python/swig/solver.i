/* The Python glue for <uttt/solver.h>. */

%inline %{
/* Gives (result, move, nodes). */
static PyObject *solve(const uttt_game *game, double seconds, uint64_t nodes, size_t memory,
                       uttt_progress_fn progress, void *context)
{
    uttt_solve_limits limits = {
        .size = sizeof limits, .time = seconds, .nodes = nodes, .memory = memory};
    uttt_solution solution = {.size = sizeof solution};
    int error;

    Py_BEGIN_ALLOW_THREADS
    error = uttt_solve(game, &limits, &solution, progress, context);
    Py_END_ALLOW_THREADS
    if (error)
        return raise_error(error);
    return Py_BuildValue("iNK", (int)solution.result, move_object(solution.move),
                         (unsigned long long)solution.nodes);
}
%}
