/** The app's own names for things. Sentences about a game come from the library. */
import { type coach, type Game, Move, PLACE_WORDS, type Player, type Rules } from "libuttt/manual";

export type Choices<T> = readonly (readonly [T, string])[];

export function choicesOf<T extends string>(names: Record<T, string>): Choices<T> {
  return Object.entries(names) as [T, string][];
}

export const LONGEST_NAME = 24;

export const LEVELS: Choices<number> = [
  [0, "Person"],
  [1, "Computer 1 (easiest)"],
  ...[2, 3, 4, 5, 6, 7].map((level) => [level, `Computer ${level}`] as const),
  [8, "Computer 8 (hardest)"],
];

export const RULES: Record<Rules, string> = {
  standard: "Standard",
  "first-board": "First board",
  "most-boards": "Most boards",
  "open-boards": "Open boards",
  "shared-ties": "Shared ties",
};

export const RULES_GIST: Record<Rules, string> = {
  standard: "Win three boards in a row.",
  "first-board": "A quick game: the first small board wins.",
  "most-boards": "If nobody gets a row, more boards wins.",
  "open-boards": "You keep playing in a won board until it is full.",
  "shared-ties": "A tied board counts for both players.",
};

export const PUZZLE_KINDS: Record<coach.PuzzleKind, string> = {
  target: "Where next?",
  "win-board": "Win a board",
  block: "Block",
  "dual-threat": "Dual threat",
  "win-in-1": "Win in one move",
  "win-in-2": "Win in two moves",
  "win-in-3": "Win in three moves",
};

export const DIFFICULTIES: Record<coach.Difficulty, string> = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
};

export const GRADES: Record<coach.Grade, string> = {
  forced: "The only move",
  best: "Best move",
  good: "Good move",
  inaccuracy: "Could be better",
  mistake: "Mistake",
  blunder: "Big mistake",
};

export function nameOf(game: Game, player: Player): string {
  const letters = [...(game.tags.get(player)?.trim() || player)];
  return letters.slice(0, LONGEST_NAME).join("") + (letters.length > LONGEST_NAME ? "…" : "");
}

export function lastMoveInWords(game: Game): string | null {
  const move = game.lastMove;
  if (move === null) return null;
  const [cell, board] = [PLACE_WORDS[Move.cell(move)], PLACE_WORDS[Move.board(move)]];
  return `${game.mark(move)} marked the ${cell} cell of the ${board} board.`;
}
