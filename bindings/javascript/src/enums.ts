/** Each enum is a type of strings, and a list of them in the order of their numbers in C. */
function names<const Names extends readonly string[]>(...list: Names): Readonly<Names> {
  return Object.freeze(list);
}

/** A player, or the mark in a square. */
export const Player = names("X", "O");
export type Player = (typeof Player)[number];

/** A rule set. */
export const Rules = names("standard", "most-boards", "open-boards", "shared-ties", "first-board");
export type Rules = (typeof Rules)[number];

/** How a game stands. A win equals its `Player`. */
export const Result = names("ongoing", "X", "O", "draw");
export type Result = (typeof Result)[number];

/** Why a game has ended. */
export const Ending = names("line", "most-boards", "first-board", "cats-game");
export type Ending = (typeof Ending)[number];

/** How a small board stands. A won board equals its `Player`. */
export const BoardState = names("undecided", "X", "O", "tied");
export type BoardState = (typeof BoardState)[number];

/** A way to write a game as text. "auto" is for reading only. */
export const Format = names(
  "auto",
  "record",
  "position",
  "code",
  "utttai",
  "ultimattt",
  "openspiel",
  "codingame",
);
export type Format = (typeof Format)[number];

/** How an engine chooses: by the library's own search, or as a textbook baseline. */
export const Strategy = names("best-first", "random", "greedy", "alpha-beta", "mcts");
export type Strategy = (typeof Strategy)[number];

/** The colours of a picture. */
export const DrawTheme = names("light", "dark", "photocopy");
export type DrawTheme = (typeof DrawTheme)[number];

/** A size of paper. */
export const Paper = names("a4", "letter");
export type Paper = (typeof Paper)[number];

/** Something that a move does. */
export const Theme = names(
  "wins-game",
  "wins-board",
  "blocks-game",
  "blocks-board",
  "dual-game-threat",
  "dual-threat",
  "forcing",
  "gives-game",
  "gives-board",
  "gives-free-move",
);
export type Theme = (typeof Theme)[number];

/** How good a move was. */
export const Grade = names("forced", "best", "good", "inaccuracy", "mistake", "blunder");
export type Grade = (typeof Grade)[number];

/** What a puzzle asks. */
export const PuzzleKind = names(
  "target",
  "win-board",
  "block",
  "dual-threat",
  "win-in-1",
  "win-in-2",
  "win-in-3",
);
export type PuzzleKind = (typeof PuzzleKind)[number];

/** How hard a puzzle is, among those of its kind. */
export const Difficulty = names("easy", "medium", "hard");
export type Difficulty = (typeof Difficulty)[number];
