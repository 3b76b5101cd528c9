import { follower, type Progress } from "./calls.js";
import { jsonSet, memberOf, membersIn, nodeLimit, only, playerOf } from "./convert.js";
import { type Game, handleOf } from "./game.js";
import { Cause, Grade, type Player, Theme } from "./generated/enums.js";
import { main } from "./library.js";
import type { Pointer } from "./memory.js";
import type { Move } from "./move.js";
import type { GameData } from "./plain-data.js";

/** The verdict on one move. Scores are X's: 1 is a win for X, 0.5 a draw and 0 a win for O. */
export interface Verdict {
  /** Which move it is, counting both players' moves from 1. */
  number: number;
  /** Who moved. */
  player: Player;
  /** The move played. */
  move: Move;
  /** The better move, or `move` if the coach found none. */
  best: Move;
  /** How good the move was. */
  grade: Grade;
  /** What `move` does. */
  themes: Set<Theme>;
  /** What `best` does. */
  bestThemes: Set<Theme>;
  /** X's expected score after `move`. */
  xScore: number;
  /** X's expected score after `best`, and so before the move. */
  bestXScore: number;
  /** Whether both scores are exact results of perfect play. */
  proven: boolean;
  /** What the move did and, after an inaccuracy or worse, the better move and why. */
  text: string;
  /** Why an inaccuracy, a mistake or a blunder is one; null for a sound move. */
  cause: Cause | null;
}

/** A review as plain data, with the keys of Python's `to_dict`. */
export interface ReviewData {
  game: GameData;
  verdicts: (Omit<Verdict, "themes" | "bestThemes" | "xScore" | "bestXScore"> & {
    themes: Theme[];
    best_themes: Theme[];
    x_score: number;
    best_x_score: number;
  })[];
  /** The number of its move. */
  turning_point: number | null;
  summary: string;
}

/** A reviewed game. All but `game` is plain data, which a worker can post. */
export interface Review {
  /** A copy of the game. */
  game: Game;
  /** One for each move, in order. */
  verdicts: Verdict[];
  /** The verdict on the move on which the game turned, if there is one. */
  turningPoint: Verdict | null;
  /** How the game ended or who is ahead, and where it turned. */
  summary: string;
}

/** What `review` gives. Its method is not enumerable, so a copy of its members is a `Review`. */
export interface WholeReview extends Review {
  toDict(): ReviewData;
}

/** How hard the coach thinks, and how to follow it. */
export interface ReviewOptions {
  /** Bounds the engine's work on a position. By default a game takes about a second. */
  nodes?: number;
  progress?: Progress;
}

function readVerdict(review: Pointer, index: number): Verdict {
  const raw = main.call.uttt_review_verdict(review, index);
  return {
    number: index + 1,
    player: playerOf(raw.player),
    move: raw.move,
    best: raw.best,
    grade: memberOf(Grade, raw.grade),
    themes: jsonSet(membersIn(Theme, raw.themes)),
    bestThemes: jsonSet(membersIn(Theme, raw.bestThemes)),
    xScore: raw.xScore,
    bestXScore: raw.bestXScore,
    proven: raw.proven !== 0,
    text: main.call.uttt_review_verdict_text(review, index),
    cause: Cause[raw.cause - 1] ?? null,
  };
}

function toDict(this: Review): ReviewData {
  return {
    game: this.game.toDict(),
    verdicts: this.verdicts.map(({ themes, bestThemes, xScore, bestXScore, ...rest }) => ({
      ...rest,
      themes: [...themes],
      best_themes: [...bestThemes],
      x_score: xScore,
      best_x_score: bestXScore,
    })),
    turning_point: this.turningPoint?.number ?? null,
    summary: this.summary,
  };
}

/** Grade each move of a game, and find where it turned. Throws `RangeError` if there are none. */
export function review(game: Game, options: ReviewOptions = {}): WholeReview {
  const nodes = nodeLimit(only(options, "nodes", "progress").nodes);
  const handle = handleOf(game);
  const copy = game.copy();
  const review = handle.withSnapshot((snapshot) =>
    main.call.uttt_coach_review(snapshot, { nodes }, follower(options.progress)),
  );
  try {
    const length = main.c.uttt_review_count(review);
    const verdicts = Array.from({ length }, (_, index) => readVerdict(review, index));
    const reviewed: Review = {
      game: copy,
      verdicts,
      turningPoint: verdicts[main.c.uttt_review_turning_point(review)] ?? null,
      summary: main.call.uttt_review_summary(review),
    };
    return Object.defineProperty(reviewed, "toDict", { value: toDict }) as WholeReview;
  } finally {
    main.c.uttt_review_free(review);
  }
}
