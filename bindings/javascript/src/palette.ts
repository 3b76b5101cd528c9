/** What an app needs to put controls of its own beside the pictures, or over them. */
import { numberOf, wrongType } from "./convert.js";
import { DrawTheme } from "./generated/enums.js";
import { main } from "./library.js";
import type { Move } from "./move.js";

/** Get the colours of a theme by their use, such as "paper", "ink", "x" and "o". */
export function palette(theme: DrawTheme = "light"): Record<string, string> {
  const number = numberOf("theme", DrawTheme, theme);
  return Object.fromEntries(
    main
      .strings(main.c.uttt_palette_colour_name)
      .map((name) => [name, main.call.uttt_palette_colour(number, name) as string]),
  );
}

/** Find the square at a point of `Game.toSvg`, whose sides run from 0 to 450, if one is there. */
export function squareAt(x: number, y: number): Move | null {
  for (const value of [x, y]) {
    if (typeof value !== "number") throw wrongType("a coordinate", "a number", value);
  }
  const square = main.c.uttt_square_at(x, y);
  return square < 0 ? null : square;
}
