/* The Python glue for <uttt/coach.h>. */
