/** The coach: what a move does, hints in steps, the review of a game, and puzzles. */
export { type Description, describe, type Hint, hint } from "./advice.js";
export { Difficulty, Grade, PuzzleKind, Theme } from "./generated/enums.js";
export { type GraphOptions, graph } from "./graph.js";
export {
  type AnyPuzzle,
  type OwnPuzzleOptions,
  ownPuzzle,
  type Puzzle,
  type PuzzleOptions,
  puzzle,
} from "./puzzle.js";
export { type Review, type ReviewOptions, review, type Verdict } from "./review.js";
