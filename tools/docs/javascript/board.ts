/**
 * The interactive board. Importing this defines `<uttt-board>`.
 * @module libuttt/board
 */
export * from "../../../bindings/javascript/src/board.js";
