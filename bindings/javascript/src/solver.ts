import { follower, type Progress } from "./calls.js";
import { memberOf, memoryLimit, nodeLimit, only, timeLimit } from "./convert.js";
import { type Game, handleFor } from "./game.js";
import { GameResult } from "./game-result.js";
import { main } from "./library.js";
import type { Move } from "./move.js";
import type { Position } from "./position.js";

/** How much a solve may spend. The first limit that is reached ends it. */
export interface SolveOptions {
  /** In seconds. */
  time?: number;
  /** Positions looked at. */
  nodes?: number;
  /** In bytes, from 1 MiB; by default 64 MiB. */
  memory?: number;
  /** Told the share of the limit that is used. */
  progress?: Progress;
}

/** What a solve found. */
export interface Solution {
  /** The result under best play, or null if a limit was reached first. */
  result: GameResult | null;
  /** A move that keeps the result; null if that is unknown or the game is over. */
  move: Move | null;
  /** The number of positions looked at. */
  nodes: number;
}

/** Prove the result under best play. The opening is out of reach, so set a limit if in doubt. */
export function solve(game: Game | Position, options: SolveOptions = {}): Solution {
  const { time, nodes, memory, progress } = only(options, "time", "nodes", "memory", "progress");
  const limits = { time: timeLimit(time), nodes: nodeLimit(nodes), memory: memoryLimit(memory) };
  const found = handleFor(game).withSnapshot((snapshot) =>
    main.call.uttt_solve(snapshot, limits, follower(progress)),
  );
  return {
    result: found.result ? memberOf(GameResult, found.result) : null,
    move: found.move < 0 ? null : found.move,
    nodes: Number(found.nodes),
  };
}
