/**
 * The whole library, ready as soon as it is imported. `libuttt/core` gives the same names, less the
 * engine, the opening book, the solver, the coach, the printables and the Swiss tournament.
 * @module libuttt
 */
export * from "../../../bindings/javascript/src/index.js";
