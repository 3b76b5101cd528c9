/* The Python glue for <uttt/draw.h>. */
