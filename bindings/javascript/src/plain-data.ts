/** A game as plain data, as `uttt_game_json` writes it. */

import { listOf, whole, wrongType } from "./convert.js";
import type { GameResult } from "./game-result.js";
import type { BoardState, Ending, Player, Result, Rules, Termination } from "./generated/enums.js";
import type { Move, MoveLike } from "./move.js";
import type { Mark } from "./position.js";

const VERSION = 1;

/** What restores a game. */
export interface SavedGame {
  version: number;
  moves: readonly MoveLike[];
  rules?: Rules;
  first?: Player;
  /** The set-up position, in the format "position"; null for the empty board. */
  start?: string | null;
  declared_result?: Result;
  tags?: Record<string, string>;
  comments?: { ply: number; text: string }[];
  /** If it is given, it must fit the moves. */
  grid?: Mark[][];
}

/** All that a page needs to draw and restore a game. The keys are named after `Game`'s members. */
export interface GameData extends Required<SavedGame> {
  moves: Move[];
  cells: Mark[][];
  boards: BoardState[];
  board_lines: number[][];
  lines: Record<Player, number[]>;
  turn: Player;
  target: number | null;
  playable_boards: number[];
  legal_moves: Move[];
  last_move: Move | null;
  is_over: boolean;
  result: GameResult;
  winner: Player | null;
  ending: Ending | null;
  termination: Termination | null;
  status: string;
  outcome: GameResult;
  outcome_text: string;
}

/** Check the shape of what a user passed as the data, and fill in what may be left out. */
export function completed(data: SavedGame): SavedGame & Required<Omit<SavedGame, "grid">> {
  if (typeof data !== "object" || data === null) throw wrongType("the data", "an object", data);
  if (whole("version", data.version, 0) !== VERSION) {
    throw new RangeError(`this release reads version ${VERSION} of the data, not ${data.version}`);
  }
  const tags = data.tags ?? {};
  if (typeof tags !== "object" || Symbol.iterator in tags) {
    throw wrongType("tags", "a plain object of names and values", tags);
  }
  return {
    version: VERSION,
    rules: data.rules ?? "standard",
    first: data.first ?? "X",
    start: data.start ?? null,
    moves: listOf("moves", data.moves),
    declared_result: data.declared_result ?? "ongoing",
    tags,
    comments: listOf("comments", data.comments ?? []),
    grid: data.grid,
  };
}
