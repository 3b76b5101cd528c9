import { bitsOf, cString, listOf, numberOf, only, SQUARES, whole, wrongType } from "./convert.js";
import { DrawTheme } from "./generated/enums.js";
import * as C from "./generated/exports.js";
import type { Handle } from "./handle.js";
import { main } from "./library.js";
import { type BoardLike, boardNumber, Move, type MoveLike } from "./move.js";

type Value = number | null | undefined;

/** How to draw a board as SVG. */
export interface SvgOptions {
  /** By default "light". */
  theme?: DrawTheme;
  /** In pixels; by default 450. */
  width?: number;
  /** Name the boards, and the cells that may be played. */
  labels?: boolean;
  /** Number the moves, counting both players' from 1. */
  numbers?: boolean;
  /** Point from the last move to the board that it names. */
  arrow?: boolean;
  /** Add the players' names, the status and the last move's comments below. */
  caption?: boolean;
  /** Show where the next move may be; true by default. */
  playable?: boolean;
  /** Set the last move on a solid tile; true by default. */
  lastMove?: boolean;
  /** Squares to point out. */
  stars?: Iterable<MoveLike>;
  /** Boards to point out, by number or by name. */
  starredBoards?: Iterable<BoardLike>;
  /** 81 values, nine rows of nine, or a `Map` from moves. null and NaN are left out. */
  heat?: Iterable<Value> | Iterable<readonly Value[]> | ReadonlyMap<MoveLike, Value>;
  /** Write each value of the heat map in its square. */
  heatValues?: boolean;
  /** Text for screen readers, in place of the library's description. */
  description?: string;
}

const WIDEST = 100_000;

function flagsOf(options: SvgOptions): number {
  const { playable = true, lastMove = true } = options;
  return (
    (options.labels ? C.DRAW_LABELS : 0) |
    (options.numbers ? C.DRAW_NUMBERS : 0) |
    (options.arrow ? C.DRAW_ARROW : 0) |
    (options.caption ? C.DRAW_CAPTION : 0) |
    (options.heatValues ? C.DRAW_HEAT_VALUES : 0) |
    (playable ? 0 : C.DRAW_NO_PLAYABLE) |
    (lastMove ? 0 : C.DRAW_NO_LAST_MOVE)
  );
}

function heatArray(heat: NonNullable<SvgOptions["heat"]>): Float64Array {
  let values = listOf<unknown>("heat", heat).flat();
  if (heat instanceof Map) {
    values = SQUARES.map(() => null);
    for (const [move, value] of heat) values[Move.from(move)] = value;
  }
  if (values.length !== SQUARES.length) {
    throw new RangeError("heat needs 81 values, nine rows of nine, or a Map from moves");
  }
  return Float64Array.from(values, (given) => {
    const value = given ?? Number.NaN;
    if (typeof value !== "number") throw wrongType("a value of heat", "a number", value);
    return value;
  });
}

export function drawText(game: Handle, options: { unicode?: boolean }): string {
  const flags = only(options, "unicode").unicode ? C.DRAW_UNICODE : 0;
  return main.call.uttt_draw_text(game.pointer, flags);
}

export function drawSvg(game: Handle, options: SvgOptions): string {
  only(
    options,
    "theme",
    "width",
    "labels",
    "numbers",
    "arrow",
    "caption",
    "playable",
    "lastMove",
    "stars",
    "starredBoards",
    "heat",
    "heatValues",
    "description",
  );
  const { heat, description } = options;
  const stars = Int32Array.from(new Set(listOf("stars", options.stars ?? []).map(Move.from)));
  const members = {
    theme: numberOf("theme", DrawTheme, options.theme ?? "light"),
    flags: flagsOf(options),
    width: options.width === undefined ? 0 : whole("width", options.width, 1, WIDEST),
    starredBoards: bitsOf(listOf("starredBoards", options.starredBoards ?? []).map(boardNumber)),
    stars,
    starCount: stars.length,
    heat: heat === undefined ? null : heatArray(heat),
    description: description === undefined ? null : cString("description", description),
  };
  return main.call.uttt_draw_svg(game.pointer, members);
}
