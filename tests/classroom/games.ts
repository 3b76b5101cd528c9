/** What the tests of every browser share. */
import { pathToFileURL } from "node:url";

export const APP = pathToFileURL(process.env.UTTT_APP ?? "").href;

/** X has NW and NE in the centre board, and is to move there. */
export const X_CAN_WIN_CENTRE = "C/NW NW/C C/NE NE/C";

/** X wins with move 17. */
export const THREE_IN_A_ROW =
  "NE/W W/SW SW/W W/NE NE/NW NW/C C/W W/C C/NW NW/NE NE/SW SW/SW SW/E E/SW SW/C C/C C/SW";

export const CLASS = Array.from({ length: 27 }, (_, number) => `PUPIL${number + 1}`);

const PLACES = ["NW", "N", "NE", "W", "C", "E", "SW", "S", "SE"];

export function squareNumber(name: string): number {
  const [board, cell] = name.split("/").map((place) => PLACES.indexOf(place));
  const row = 3 * Math.floor(board / 3) + Math.floor(cell / 3);
  return 9 * row + 3 * (board % 3) + (cell % 3);
}
