/* The Python glue for <uttt/batch.h>. */
