/** How far a pupil has got with a puzzle. The library judges and explains every answer. */
import { lastMoveText } from "libuttt/board";
import { coach, type Game, type Move } from "libuttt/manual";
import { say, sentences } from "../language.js";
import type { Note } from "../parts/coach.js";
import { type HintStep, nextStep } from "../parts/hints.js";

export interface Attempt {
  /** What is asked now. A win in two or three becomes a shorter one with each right move. */
  puzzle: coach.AnyPuzzle;
  /** What the board shows. */
  game: Game;
  /** The moves that the board is about to show, one at a time. */
  coming: Move[];
  /** Whether the board shows a wrong move, and the reply that answers it. */
  isRefuted: boolean;
  hint: HintStep | null;
  note: Note | null;
  isDone: boolean;
}

function played(game: Game, move: Move): Game {
  const next = game.copy();
  next.play(move);
  return next;
}

export function start(puzzle: coach.AnyPuzzle): Attempt {
  const { game } = puzzle;
  return { puzzle, game, coming: [], isRefuted: false, hint: null, note: null, isDone: false };
}

export function takeBack(attempt: Attempt): Attempt {
  return { ...start(attempt.puzzle), hint: attempt.hint };
}

export function withHint({ puzzle, hint }: Attempt): Attempt {
  return {
    ...start(puzzle),
    hint: nextStep({ steps: puzzle.hint.steps, move: puzzle.move }, hint),
  };
}

export function withNextMove(attempt: Attempt): Attempt {
  const [move, ...coming] = attempt.coming;
  if (move === undefined) return attempt;
  const game = played(attempt.game, move);
  if (attempt.isDone) return { ...attempt, game, coming };
  const text = sentences(lastMoveText(game) ?? "", say("app.puzzles.your-move"));
  return { ...attempt, game, coming, note: { tone: "plain", text } };
}

export function revealed({ puzzle }: Attempt): Attempt {
  const note: Note = { tone: "plain", text: puzzle.answer };
  return withNextMove({ ...start(puzzle), coming: puzzle.line, note, isDone: true });
}

function right(puzzle: coach.AnyPuzzle, square: Move): Attempt {
  const game = puzzle.move === null ? puzzle.game : played(puzzle.game, square);
  const next = puzzle.move === null ? null : puzzle.after(square);
  if (next) {
    const note: Note = { tone: "good", text: say("app.puzzles.good-so-far") };
    return { ...start(next), game, coming: next.game.moves.slice(-1), note };
  }
  const reason = puzzle.move === null ? puzzle.answer : coach.describe(puzzle.game, square).text;
  const note: Note = { tone: "good", text: sentences(say("app.puzzles.well-done"), reason) };
  return { ...start(puzzle), game, note, isDone: true };
}

export function answered(attempt: Attempt, square: Move): Attempt {
  const { puzzle } = attempt;
  if (attempt.isDone || attempt.coming.length > 0) return attempt;
  if (attempt.isRefuted) return takeBack(attempt);
  if (puzzle.isRightSquare(square)) return right(puzzle, square);

  const reply = puzzle.refutation(square);
  const game = reply === null ? puzzle.game : played(played(puzzle.game, square), reply);
  return {
    ...attempt,
    game,
    isRefuted: reply !== null,
    note: { tone: "problem", text: puzzle.explain(square) },
  };
}
