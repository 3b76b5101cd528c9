import { listOf, numberOf, only, whole } from "./convert.js";
import { type Game, handleOf } from "./game.js";
import { DrawTheme, Grade } from "./generated/enums.js";
import { main } from "./library.js";
import type { Verdict } from "./review.js";

/** How to draw the graph of a review. Moves are numbered from 1, as in a `Verdict`. */
export interface GraphOptions {
  /** By default "light". Text and lines take the page's own colour. */
  theme?: DrawTheme;
  /** A move to mark as the turning point. */
  turningPoint?: number;
  /** A move to mark as the one being looked at. */
  cursor?: number;
  /** Leave the axis out, and fill the height that the page gives. */
  compact?: boolean;
}

/** Draw X's expected score after each move of a reviewed game, as SVG to put in a page. */
export function graph(
  game: Game,
  verdicts: Iterable<Omit<Verdict, "cause">>,
  options: GraphOptions = {},
): string {
  only(options, "theme", "turningPoint", "cursor", "compact");
  const handle = handleOf(game);
  const all = listOf("verdicts", verdicts);
  const [first] = all;
  if (!first || all.map(({ move }) => move).join() !== game.moves.join()) {
    throw new RangeError("a graph needs a verdict on each move of the game");
  }
  const members = {
    xScores: Float64Array.of(first.bestXScore, ...all.map(({ xScore }) => xScore)),
    xScoreCount: all.length + 1,
    grades: Int32Array.from(all, ({ grade }) => numberOf("a grade", Grade, grade)),
    gradeCount: all.length,
    theme: numberOf("theme", DrawTheme, options.theme ?? "light"),
    turningPoint: whole("turningPoint", options.turningPoint ?? 0, 0, all.length),
    cursor: whole("cursor", options.cursor ?? 0, 0, all.length),
    compact: options.compact ? 1 : 0,
  };
  return main.call.uttt_draw_graph(handle.pointer, members);
}
