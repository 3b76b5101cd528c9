/** What `<uttt-board>` shows of a game. */
import type { Square, View } from "./board-grid.js";
import { SQUARES } from "./convert.js";
import {
  type DrawTheme,
  type Game,
  Language,
  Move,
  palette,
  type SvgOptions,
} from "./core-index.js";

const MODES = ["play", "watch", "point"] as const;
const PLACE_IDS = ["nw", "n", "ne", "w", "c", "e", "sw", "s", "se"];

/** How a board shows its game. */
export interface ViewOptions {
  /**
   * "play", the default, offers the legal moves and shows where each sends. "watch" offers none.
   * "point" offers every square and gives nothing away.
   */
  mode?: (typeof MODES)[number];
  /** By default "light". */
  theme?: DrawTheme;
  /** A caption would move the squares from under their buttons. */
  picture?: Omit<SvgOptions, "theme" | "caption">;
}

function sends(game: Game, move: Move): Square["sends"] {
  const after = game.copy();
  after.play(move);
  return after.isOver ? null : (after.target ?? "any");
}

function refusalOf(game: Game, mode: ViewOptions["mode"]): string | null {
  if (game.isOver) return game.explain(0);
  return mode === "watch" ? Language.from(game.language).say("element.watching") : null;
}

/** Work out all that a board shows, as plain data that a worker or a server can send to it. */
export function viewOf(game: Game, options: ViewOptions = {}): View {
  const { mode = "play", theme = "light", picture } = options;
  if (!MODES.includes(mode)) {
    throw new RangeError(`mode must be one of ${MODES.join(", ")}, not "${mode}"`);
  }
  const language = Language.from(game.language);
  const offered = mode === "play" ? game.legalMoves() : [];
  return {
    svg: game.toSvg({ ...picture, theme, caption: false }),
    squares: SQUARES.map((square) => {
      const isOffered = offered.includes(square);
      return {
        label: game.squareLabel(square, { withDestination: isOffered }),
        legal: isOffered || mode === "point",
        sends: isOffered ? sends(game, square) : null,
      };
    }),
    turn: mode === "play" ? game.turn : null,
    refusal: refusalOf(game, mode),
    colours: palette(theme),
    words: {
      name: language.say("element.name"),
      keys: language.say("element.keys"),
      sends: language.say("element.sends"),
      free: language.say("element.free"),
    },
    language: language.code,
  };
}

/** Say what was played last, if anything was. */
export function lastMoveText(game: Game): string | null {
  const move = game.lastMove;
  if (move === null) return null;
  const language = Language.from(game.language);
  return language.say("status.last-move", {
    player: game.mark(move) as string,
    cell: language.say(`cell.${PLACE_IDS[Move.cell(move)]}`),
    board: language.say(`board.${PLACE_IDS[Move.board(move)]}`),
  });
}

/** What a screen reader is told when the game changes. */
export function newsOf(game: Game): string {
  const [before, after] = [lastMoveText(game), game.status];
  return before ? Language.from(game.language).say("joint.sentences", { before, after }) : after;
}
