import {
  memberOf,
  memoryLimit,
  nodeLimit,
  numberOf,
  only,
  SQUARES,
  seedNumber,
  timeLimit,
  whole,
  wrongType,
} from "./convert.js";
import type { Follower } from "./frame.js";
import { type Game, handleOf } from "./game.js";
import { Format, Result, Strategy } from "./generated/enums.js";
import { ENGINE_LEVELS, type Structs } from "./generated/exports.js";
import { readGame } from "./handle.js";
import { main } from "./library.js";
import type { Machine } from "./machine.js";
import type { Pointer } from "./memory.js";
import type { Move } from "./move.js";

const POSITION = Format.indexOf("position");

/** What an engine is made with. */
export interface EngineOptions {
  /** From 1, a beginner, to 8, the default. */
  level?: number;
  /** Different seeds give different games. */
  seed?: number | bigint;
  /** The most bytes that the engine may hold, from 1 MiB; by default 48 MiB. */
  memory?: number;
  /** Any but "best-first" gives a baseline, which has no levels. */
  strategy?: Strategy;
  /** How many moves alpha-beta looks ahead; by default 4. */
  depth?: number;
}

/** Either limit replaces the level: the engine then plays as well as it can. */
export interface SearchLimits {
  /** In seconds. */
  time?: number;
  /** A search by nodes gives the same answer every time, on every machine. */
  nodes?: number;
}

/** The limits of an analysis, and how to follow it. */
export interface AnalysisOptions extends SearchLimits {
  /** Judge all moves with care. Otherwise those that look bad get rough scores. */
  everyMove?: boolean;
  /** Called many times a second with the analysis so far. Return true to stop there. */
  progress?: (analysis: Analysis) => unknown;
}

/** What a search found. A score is what the player to move can expect: 1, 0.5 or 0 if certain. */
export interface Analysis {
  /** The engine's choice. It need not have the best score, least of all at a low level. */
  move: Move;
  /** The score of the position. */
  score: number;
  /** The result of perfect play, if the search proved it. */
  proof: Result | null;
  /** The play that the engine expects, starting with `move`. */
  line: Move[];
  /** The score of every legal move, the best first. */
  scores: Map<Move, number>;
  /** The result of perfect play after each move for which it is proven. */
  proofs: Map<Move, Result>;
  /** The work done. */
  nodes: number;
  /** The seconds taken. */
  time: number;
  /** Whether `progress` ended the search. */
  stopped: boolean;
}

function analysisOf(raw: Structs["Analysis"]): Analysis {
  const scores = [...raw.scores.entries()].filter(([, score]) => score >= 0);
  const proofs = [...raw.proofs.entries()].filter(([, proof]) => proof > 0);
  return {
    move: raw.move,
    score: raw.score,
    proof: raw.proof ? memberOf(Result, raw.proof) : null,
    line: raw.line.slice(0, raw.lineLength),
    scores: new Map(scores.sort(([, a], [, b]) => b - a)),
    proofs: new Map(proofs.map(([move, proof]) => [move, memberOf(Result, proof)])),
    nodes: Number(raw.nodes),
    time: raw.time,
    stopped: raw.stopped !== 0,
  };
}

/**
 * An opponent and an adviser, for any game under any rules.
 *
 * A search holds its thread until it ends, so a page should keep its engine in a worker.
 */
export class Engine {
  /** The level at which the engine plays when it is given no limit. */
  readonly level: number;
  /** How the engine chooses. */
  readonly strategy: Strategy;
  // An engine is large, and a machine's memory never shrinks. So each has a machine to itself,
  // which the collector can weigh and reclaim whole, even in the middle of a loop.
  readonly #machine: Machine;
  readonly #engine: Pointer;
  #isSearching = false;

  constructor(options: EngineOptions = {}) {
    const {
      level = ENGINE_LEVELS,
      seed,
      memory,
      strategy = "best-first",
      depth,
    } = only(options, "level", "seed", "memory", "strategy", "depth");
    const strategyNumber = numberOf("strategy", Strategy, strategy);
    const members = {
      level: whole("level", level, 1, ENGINE_LEVELS),
      seed: seedNumber(seed),
      memory: memoryLimit(memory),
      strategy: strategyNumber,
      depth: depth === undefined ? 0 : whole("depth", depth, 1, SQUARES.length),
    };
    this.level = level;
    this.strategy = memberOf(Strategy, strategyNumber);
    this.#machine = main.sibling();
    this.#engine = this.#machine.call.uttt_engine_new(members);
  }

  /** Choose a move, without playing it. Throws `IllegalMoveError` if the game is over. */
  bestMove(game: Game, limits: SearchLimits = {}): Move {
    return this.analyse(game, only(limits, "time", "nodes")).move;
  }

  /** Search as `bestMove` does, and tell all that was found. */
  analyse(game: Game, options: AnalysisOptions = {}): Analysis {
    const { time, nodes, everyMove, progress } = only(
      options,
      "time",
      "nodes",
      "everyMove",
      "progress",
    );
    const limits = { time: timeLimit(time), nodes: nodeLimit(nodes), everyMove: everyMove ? 1 : 0 };
    if (progress !== undefined && typeof progress !== "function") {
      throw wrongType("progress", "a function", progress);
    }
    if (this.#isSearching) throw new Error("this engine is already searching");
    handleOf(game);

    const machine = this.#machine;
    const position = readGame(machine, game.dumps("position"), POSITION);
    this.#isSearching = true;
    try {
      const follow: Follower<Structs["Analysis"]> | undefined =
        progress && ((_, soFar) => Boolean(progress(analysisOf(soFar()))));
      return analysisOf(machine.call.uttt_engine_best_move(this.#engine, position, limits, follow));
    } finally {
      this.#isSearching = false;
      machine.c.uttt_game_free(position);
    }
  }
}
