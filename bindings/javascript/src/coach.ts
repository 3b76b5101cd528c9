/**
 * The coach: what a move does, hints in steps, the review of a game or a class, and puzzles.
 * @module
 */
export { type Description, describe, type Hint, hint } from "./advice.js";
export { Cause, Difficulty, Grade, Lesson, PuzzleKind, Theme } from "./generated/enums.js";
export { type GraphOptions, graph } from "./graph.js";
export {
  type AnyPuzzle,
  type OwnPuzzleOptions,
  ownPuzzle,
  type Puzzle,
  type PuzzleOptions,
  puzzle,
  retryPuzzle,
} from "./puzzle.js";
export {
  type GameReport,
  type PlayerReport,
  type ProgressOptions,
  progress,
  type Report,
  type Retry,
} from "./report.js";
export {
  type Review,
  type ReviewData,
  type ReviewOptions,
  review,
  type Verdict,
  type WholeReview,
} from "./review.js";
