/** Importing this defines `<uttt-board>`. On a server it defines nothing, and does not throw. */
import { defineBoard, type UtttBoard } from "./board-element.js";
import { newsOf, viewOf } from "./board-view.js";
import type { Move } from "./move.js";

export { UtttBoard } from "./board-element.js";
export type { Square, View } from "./board-grid.js";
export { lastMoveText, type ViewOptions, viewOf } from "./board-view.js";

/** The event "move": a square that the board offers was chosen. */
export type MoveEvent = CustomEvent<{ move: Move }>;

/** The event "refusal": any other square was chosen. The reason is a sentence for a child. */
export type RefusalEvent = CustomEvent<{ square: Move; reason: string }>;

declare global {
  interface HTMLElementTagNameMap {
    "uttt-board": UtttBoard;
  }
  interface HTMLElementEventMap {
    move: MoveEvent;
    refusal: RefusalEvent;
  }
}

defineBoard({ viewOf, newsOf });
