import {
  jsonMap,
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
import { type Game, handleFor } from "./game.js";
import { GameResult } from "./game-result.js";
import { Scorer, Strategy } from "./generated/enums.js";
import { ENGINE_LEVELS, ERROR_NOT_FOUND, type Structs } from "./generated/exports.js";
import { main } from "./library.js";
import type { Machine } from "./machine.js";
import { allocated, type Pointer } from "./memory.js";
import type { Move } from "./move.js";
import { Position, positionIn, positionOf, wordsOf } from "./position.js";

/** What an engine is made with. */
export interface EngineOptions {
  /** From 1, a beginner, to 8, the default. */
  level?: number;
  /** New engines with the same seed, by default 0, play the same game. null draws a fresh seed. */
  seed?: number | bigint | null;
  /** The most bytes that the engine may hold, from 1 MiB; by default 48 MiB. */
  memory?: number;
  /** Any but "best-first" gives a baseline, which has no levels. */
  strategy?: Strategy;
  /** How many moves alpha-beta looks ahead; by default 4. */
  depth?: number;
  /**
   * For alpha-beta, a function that says how good a position is for the player to move. The search
   * is then the textbook's negamax: moves in ascending order, and Infinity, 0 or -Infinity for a
   * finished game. An analysis has its `value`, and `nodes` counts every position visited.
   */
  evaluate?: (position: Position) => number;
}

/** Either limit replaces the level, unless `keepLevel` is set: the engine then does its best. */
export interface SearchLimits {
  /** In seconds. */
  time?: number;
  /** A search by nodes gives the same answer every time, on every machine. */
  nodes?: number;
  /** Play at the engine's level, and let a limit only cut its work short. */
  keepLevel?: boolean;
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
  proof: GameResult | null;
  /** The play that the engine expects, starting with `move`. */
  line: Move[];
  /** The score of every legal move, the best first. */
  scores: Map<Move, number>;
  /** The result of perfect play after each move for which it is proven. */
  proofs: Map<Move, GameResult>;
  /** The work done. */
  nodes: number;
  /** The seconds taken. */
  time: number;
  /** Whether `progress` ended the search. */
  stopped: boolean;
  /**
   * Whose the scores and proofs are. It is "network" from the baselines and levels 1 and 2: they are
   * then the network's first impression, and had no part in the choice. It is "book" where they
   * come from the opening book.
   */
  scoredBy: Scorer;
  /** Alpha-beta's value for the player to move, or the mean score of MCTS through `move`. */
  value: number | null;
  /** How many moves alpha-beta looked ahead in full. */
  depth: number | null;
}

function analysisOf(raw: Structs["Analysis"]): Analysis {
  const scores = [...raw.scores.entries()].filter(([, score]) => score >= 0);
  const proofs = [...raw.proofs.entries()].filter(([, proof]) => proof > 0);
  return {
    move: raw.move,
    score: raw.score,
    proof: raw.proof ? memberOf(GameResult, raw.proof) : null,
    line: raw.line.slice(0, raw.lineLength),
    scores: jsonMap(scores.sort(([, a], [, b]) => b - a)),
    proofs: jsonMap(proofs.map(([move, proof]) => [move, memberOf(GameResult, proof)])),
    nodes: Number(raw.nodes),
    time: raw.time,
    stopped: raw.stopped !== 0,
    scoredBy: memberOf(Scorer, raw.scoredBy),
    value: Number.isNaN(raw.value) ? null : raw.value,
    depth: raw.depth || null,
  };
}

/**
 * Look a position up in the opening book, which is for "standard" and "most-boards".
 *
 * The analysis has an estimate for each legal move, so a new game gives the value of each first
 * move. It is null if the book does not hold the position.
 */
export function openingBook(game: Game | Position): Analysis | null {
  const { pointer } = handleFor(game);
  return main.during((frame) => {
    const out = frame.struct("Analysis");
    const outcome = main.c.uttt_opening_book(pointer, out);
    if (outcome === ERROR_NOT_FOUND) return null;
    frame.check(outcome);
    return analysisOf(frame.read("Analysis", out));
  });
}

function checkedValue(value: number): number {
  if (typeof value !== "number") throw wrongType("what evaluate returns", "a number", value);
  if (Number.isNaN(value)) throw new RangeError("evaluate returned NaN");
  return value;
}

/** A C engine, which plays the part of an `Engine` for one search. */
type Seat = [Machine, engine: Pointer];

let shared: Seat | undefined;

function newSeat(machine: Machine, options: Partial<Structs["EngineOptions"]>): Seat {
  return [machine, machine.call.uttt_engine_new(options)];
}

function limitsOf({ time, nodes, keepLevel, everyMove }: AnalysisOptions) {
  return {
    time: timeLimit(time),
    nodes: nodeLimit(nodes),
    keepLevel: keepLevel ? 1n : 0n,
    everyMove: everyMove ? 1 : 0,
  };
}

/**
 * An opponent and an adviser, for any game under any rules.
 *
 * `new Engine({ level: 3 }).bestMove(game)` chooses a move. `EngineOptions` has the other options.
 *
 * A search holds its thread until it ends, so a page should keep its engine in a worker.
 */
export class Engine {
  /** The level at which the engine plays when it is given no limit. */
  readonly level: number;
  /** How the engine chooses. */
  readonly strategy: Strategy;
  #options: Structs["EngineOptions"];
  readonly #evaluate: EngineOptions["evaluate"];
  /** Where its random numbers have got to; null before the first. */
  #random: bigint | null = null;
  #own: Seat | undefined;
  #isSearching = false;

  constructor(options: EngineOptions = {}) {
    const {
      level = ENGINE_LEVELS,
      seed,
      memory,
      strategy = "best-first",
      depth,
      evaluate,
    } = only(options, "level", "seed", "memory", "strategy", "depth", "evaluate");
    const strategyNumber = numberOf("strategy", Strategy, strategy);
    this.#options = {
      threads: 1,
      level: whole("level", level, 1, ENGINE_LEVELS),
      seed: seedNumber(seed),
      memory: memoryLimit(memory),
      strategy: strategyNumber,
      depth: depth === undefined ? 0 : whole("depth", depth, 1, SQUARES.length),
    };
    this.level = level;
    this.strategy = memberOf(Strategy, strategyNumber);
    if (evaluate !== undefined && typeof evaluate !== "function") {
      throw wrongType("evaluate", "a function", evaluate);
    }
    if (evaluate && this.strategy !== "alpha-beta") {
      throw new RangeError('evaluate needs the strategy "alpha-beta"');
    }
    this.#evaluate = evaluate;
  }

  /** The seed; for `seed: null` the one that was drawn, with which a game can be repeated. */
  get seed(): bigint {
    return this.#options.seed;
  }

  /** Play on as a new engine with this seed would. */
  reseed(seed: number | bigint | null): void {
    this.#options = { ...this.#options, seed: seedNumber(seed) };
    this.#random = null;
  }

  /** Choose a move, without playing it. Throws `IllegalMoveError` if the game is over. */
  bestMove(game: Game | Position, limits: SearchLimits = {}): Move {
    const given = limitsOf(only(limits, "time", "nodes", "keepLevel"));
    return this.#search(game, given.time > 0, (machine, engine, root) =>
      machine.during((frame) => {
        const lent = frame.struct("SearchLimits", given);
        return frame.check(machine.c.uttt_engine_best_move(engine, root, lent, 0, 0, 0));
      }),
    );
  }

  /** Search as `bestMove` does, and tell all that was found. */
  analyse(game: Game | Position, options: AnalysisOptions = {}): Analysis {
    const limits = limitsOf(only(options, "time", "nodes", "keepLevel", "everyMove", "progress"));
    const { progress } = options;
    if (progress !== undefined && typeof progress !== "function") {
      throw wrongType("progress", "a function", progress);
    }
    const follow: Follower<Structs["Analysis"]> | undefined =
      progress && ((_, soFar) => Boolean(progress(analysisOf(soFar()))));
    return this.#search(game, limits.time > 0 || !!follow, (machine, engine, root) =>
      analysisOf(machine.call.uttt_engine_best_move(engine, root, limits, follow)),
    );
  }

  /**
   * Making a machine takes milliseconds, so engines take turns at one C engine where they can. A
   * search by time keeps its tree, and during a user's function another engine may search. Those
   * get a machine to themselves, which the collector can weigh and reclaim whole, even in a loop.
   */
  #seat(needsOwn: boolean): Seat {
    if (needsOwn || this.#evaluate || this.#options.memory) {
      this.#own ??= newSeat(main.sibling(), this.#options);
    }
    if (this.#own) return this.#own;
    shared ??= newSeat(main, {});
    return shared;
  }

  #search<T>(
    game: Game | Position,
    needsOwn: boolean,
    search: (machine: Machine, engine: Pointer, root: Pointer) => T,
  ): T {
    if (this.#isSearching) throw new Error("this engine is already searching");
    const words = wordsOf(game instanceof Position ? game : positionIn(handleFor(game).pointer));
    const [machine, engine] = this.#seat(needsOwn);
    const options = this.#options;
    const { level, strategy, depth, seed } = options;
    const random = machine.c.glue_engine_become(engine, level, strategy, depth, seed) / 8;
    if (this.#random !== null) machine.view(BigUint64Array)[random] = this.#random;

    const root = allocated(machine.c.uttt_game_new(0));
    this.#isSearching = true;
    try {
      machine.call.uttt_game_set_position(root, words, 1);
      return this.#withEvaluation(machine, engine, () => search(machine, engine, root));
    } finally {
      this.#isSearching = false;
      // A user's function may have reseeded it.
      if (this.#options === options) this.#random = machine.view(BigUint64Array)[random] as bigint;
      machine.c.uttt_game_free(root);
    }
  }

  #withEvaluation<T>(machine: Machine, engine: Pointer, search: () => T): T {
    const evaluate = this.#evaluate;
    if (!evaluate) return search();
    return machine.during((frame) => {
      const lent = frame.evaluation((leaf) => checkedValue(evaluate(positionOf(leaf))));
      machine.c.uttt_engine_set_evaluation(engine, ...lent);
      try {
        return search();
      } finally {
        frame.check(0); // What `evaluate` threw says more than that the search was stopped.
      }
    });
  }

  /** @internal Keeps Vue from making a proxy, which would lack the private members. */
  get [Symbol.toStringTag](): string {
    return "Engine";
  }
}
