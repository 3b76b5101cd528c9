/** What "libuttt/core" and "libuttt" both give. */
export type { DiagramOptions } from "./diagram.js";
export { IllegalMoveError, ParseError, type ParseWarning } from "./errors.js";
export { Game, type GameOptions } from "./game.js";
export type { GameResult } from "./game-result.js";
export {
  BoardState,
  DrawTheme,
  Ending,
  Format,
  Player,
  Result,
  Rules,
  Termination,
} from "./generated/enums.js";
export { Language, type LanguageLike } from "./language.js";
export { LANGUAGES, PLACE_NAMES, PLACE_WORDS, version } from "./library.js";
export { Match, type MatchOptions, type When } from "./match.js";
export { type BoardLike, Move, type MoveLike } from "./move.js";
export { palette, squareAt } from "./palette.js";
export type { SvgOptions } from "./pictures.js";
export type { GameData, SavedGame } from "./plain-data.js";
export { type Mark, Position, type PositionOptions } from "./position.js";
export {
  escapeControls,
  loadAll,
  loads,
  type ReadAllOptions,
  type ReadOptions,
} from "./reading.js";
export type { Tags } from "./tags.js";
export { Tree, TreeNode } from "./tree.js";
