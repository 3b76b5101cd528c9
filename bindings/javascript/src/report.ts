/** The progress of each player, over any number of games. */

import { follower } from "./calls.js";
import { listOf, memberOf, nodeLimit, only, playerOf, wrongType } from "./convert.js";
import { type Game, gameOf, handleOf } from "./game.js";
import { GameResult } from "./game-result.js";
import { Cause, Lesson, type Player, PuzzleKind } from "./generated/enums.js";
import { Language, type LanguageLike } from "./language.js";
import { main } from "./library.js";
import type { Pointer } from "./memory.js";
import type { Move } from "./move.js";
import { type AnyPuzzle, retryPuzzle } from "./puzzle.js";
import type { ReviewOptions } from "./review.js";

/** One player's part in one game. */
export interface GameReport {
  /** A copy of the game. */
  game: Game;
  side: Player;
  result: GameResult;
  /** How many of the moves were the player's. */
  moves: number;
  errors: number;
}

/** A mistake or a blunder that a child could have seen. */
export interface Retry {
  /** The game up to that move. */
  game: Game;
  move: Move;
  best: Move;
}

/** How one player is getting on. An error is an inaccuracy, a mistake or a blunder. */
export interface PlayerReport {
  name: string;
  /** How many they played, finished or not. */
  games: number;
  wins: number;
  draws: number;
  losses: number;
  /** Their own, in all the games. */
  moves: number;
  errors: number;
  /** How many errors had each cause, the commonest first. */
  causes: Partial<Record<Cause, number>>;
  /** Their part in each game, the earliest first. */
  history: GameReport[];
  /** Errors for each move, in the first half of their games. */
  earlierErrorRate: number;
  /** The same in the second half. */
  laterErrorRate: number;
  /** The commonest in their last ten games, other than "deep". */
  mainCause: Cause | null;
  /** The one to do next, which teaches that. */
  lesson: Lesson;
  /** The kind of puzzle that practises it. */
  puzzleKind: PuzzleKind;
  /** The errors to try again, the latest first. `retryPuzzle` makes a puzzle of one. */
  readonly retries: Retry[];
  /** All of those as puzzles, which are made when they are first asked for. */
  readonly puzzles: AnyPuzzle[];
}

/** Each player's report, by name. `printables.report` lays it out. */
export interface Report extends ReadonlyMap<string, PlayerReport> {
  /** That of its puzzles, and by default of its pages. */
  readonly language: Language;
}

/** What `progress` takes. */
export interface ProgressOptions extends ReviewOptions {
  /** By default that of the first game. */
  language?: LanguageLike;
}

const pointers = new WeakMap<Report, Pointer>();
const finalizer = new FinalizationRegistry((report: Pointer) => main.c.uttt_report_free(report));

/** @internal Get the C report of what a user passed as one. */
export function reportPointer(report: Report): Pointer {
  const pointer = pointers.get(report);
  if (!pointer) throw wrongType("the report", "made by coach.progress", report);
  return pointer;
}

function sumUp(
  report: Pointer,
  player: number,
  games: Game[],
  effort: { nodes?: number },
): Omit<PlayerReport, "name"> {
  const { retries: retryCount, ...raw } = main.call.uttt_report_player(report, player);
  const causes = Cause.map((cause, index) => [cause, raw.causes[index + 1] ?? 0] as const);
  const found = Array.from({ length: retryCount }, (_, index) =>
    main.call.uttt_report_retry(report, player, index),
  );
  let puzzles: AnyPuzzle[] | undefined;
  return {
    ...raw,
    causes: Object.fromEntries(causes.filter(([, times]) => times).sort((a, b) => b[1] - a[1])),
    history: Array.from({ length: raw.games }, (_, index) => {
      const { game, side, result, ...counts } = main.call.uttt_report_game(report, player, index);
      const outcome = { side: playerOf(side), result: memberOf(GameResult, result) };
      return { game: memberOf(games, game).copy(), ...outcome, ...counts };
    }),
    mainCause: Cause[raw.mainCause - 1] ?? null,
    lesson: memberOf(Lesson, raw.lesson),
    puzzleKind: memberOf(PuzzleKind, raw.puzzleKind),
    get retries() {
      return found.map(({ game, ply, ...moves }) => ({
        game: memberOf(games, game).at(ply),
        ...moves,
      }));
    },
    get puzzles() {
      puzzles ??= this.retries.map(({ game, move, best }) => retryPuzzle(game, move, best, effort));
      return puzzles;
    },
  };
}

/**
 * Review games, the earliest first, and sum them up for each name in the tags "X" and "O".
 *
 * A side without its tag is the player "X" or "O". One whose tag "XType" or "OType" is "program"
 * is left out.
 */
export function progress(games: Iterable<Game>, options: ProgressOptions = {}): Report {
  const nodes = nodeLimit(only(options, "nodes", "progress", "language").nodes);
  const follow = follower(options.progress);
  const copies = listOf("the games", games).map((game) =>
    gameOf(main.c.uttt_game_copy(handleOf(game).pointer)),
  );
  const language = Language.from(options.language ?? copies[0]?.language ?? "en");
  const report = Object.assign(new Map<string, PlayerReport>(), { language });
  const pointer = main.call.uttt_report_new();
  finalizer.register(report, pointer);
  pointers.set(report, pointer);
  // The tag keeps Vue from making a proxy, which `pointers` would not know.
  Object.defineProperty(report, Symbol.toStringTag, { value: "Report" });

  for (const [index, game] of copies.entries()) {
    game.language = language;
    const followOne: typeof follow =
      follow && ((done, soFar) => follow((index + done) / copies.length, soFar));
    const review = game.moves.length
      ? main.call.uttt_coach_review(handleOf(game).pointer, { nodes }, followOne)
      : 0;
    try {
      main.call.uttt_report_add(pointer, handleOf(game).pointer, review);
    } finally {
      main.c.uttt_review_free(review);
    }
  }
  const effort = options.nodes === undefined ? {} : { nodes: options.nodes };
  const names = main.strings((player) => main.c.uttt_report_name(pointer, player));
  for (const [player, name] of names.entries()) {
    report.set(name, Object.assign(sumUp(pointer, player, copies, effort), { name }));
  }
  return report;
}
