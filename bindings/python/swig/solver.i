/* The Python glue for <uttt/solver.h>. */
