/* The Python glue for <uttt/engine.h>. */
