/** A quarter of the coach's usual work, as school computers are slow. Hints and reviews agree. */
export const COACH_NODES = 10_000;
