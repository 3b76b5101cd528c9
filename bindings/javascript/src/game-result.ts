import { Result } from "./generated/enums.js";

/** How a game stands. Only a table of a tournament can be "unplayed". */
export type GameResult = Exclude<Result, "unplayed">;

/** @internal In the order of their numbers in C. */
export const GameResult = Result.filter((result) => result !== "unplayed");
