/** Pages to print: blank boards, the rules, puzzle worksheets and played games. */
import { bitsOf, cString, listOf, numberOf, only, seedNumber, whole } from "./convert.js";
import { type Game, handleOf } from "./game.js";
import { Difficulty, DrawTheme, Paper, PuzzleKind, Rules, Sheet } from "./generated/enums.js";
import { ERROR_NOT_FOUND } from "./generated/exports.js";
import type { Handle } from "./handle.js";
import { type LanguageLike, languagePointer } from "./language.js";
import { main } from "./library.js";

export { Paper };

const LOOK = ["paper", "theme", "title", "language"] as const;
const PER_PAGE = [1, 2, 4, 6];
const MOST_PUZZLES = 600;

/** Pages that are ready to print. */
export interface Printable {
  /** Each page as an SVG document of the paper's size, to be printed without margins. */
  pages: string[];
}

/** What every sheet takes. */
export interface PageOptions {
  /** By default "a4". */
  paper?: Paper;
  /** By default "light". */
  theme?: DrawTheme;
  /** A heading in place of the sheet's own. */
  title?: string;
  /** By default "en", or for a game its own. */
  language?: LanguageLike;
}

/** What a sheet of boards takes. */
export interface BoardsOptions extends PageOptions {
  /** By default "standard". */
  rules?: Rules;
  /** 1, 2, 4 or 6. By default one blank board, or six puzzles. */
  perPage?: number;
}

/** What a worksheet takes. */
export interface WorksheetOptions extends BoardsOptions {
  /** How many puzzles, up to 600. By default they fill one page. */
  count?: number;
  /** One kind or several; by default all. The puzzles are shared among them. */
  kinds?: PuzzleKind | Iterable<PuzzleKind>;
  /** By default "easy". */
  difficulty?: Difficulty;
  /** Another seed gives other puzzles. It is printed at the foot of each page. */
  seed?: number | bigint;
}

function kindBits(kinds: WorksheetOptions["kinds"] = PuzzleKind): number {
  const list = typeof kinds === "string" ? [kinds] : listOf("kinds", kinds);
  if (list.length === 0) throw new RangeError("a worksheet needs at least one kind of puzzle");
  return bitsOf(list.map((kind) => numberOf("a kind", PuzzleKind, kind)));
}

function layOut(sheet: Sheet, options: WorksheetOptions, game?: Handle): Printable {
  const { title, perPage, count, language } = options;
  if (perPage !== undefined && !PER_PAGE.includes(perPage)) {
    throw new RangeError(`a page holds 1, 2, 4 or 6 boards, not ${perPage}`);
  }
  const members = {
    sheet: Sheet.indexOf(sheet),
    paper: numberOf("paper", Paper, options.paper ?? "a4"),
    theme: numberOf("theme", DrawTheme, options.theme ?? "light"),
    rules: numberOf("rules", Rules, options.rules ?? "standard"),
    perPage: perPage ?? 0,
    puzzleCount: count === undefined ? 0 : whole("count", count, 1, MOST_PUZZLES),
    puzzleKinds: kindBits(options.kinds),
    difficulty: numberOf("difficulty", Difficulty, options.difficulty ?? "easy"),
    seed: seedNumber(options.seed),
    title: title === undefined ? null : cString("title", title),
    language: language === undefined ? null : languagePointer(language),
    game: game?.pointer ?? null,
  };

  return main.during((frame) => {
    const at = frame.struct("PageOptions", members);
    const pages: string[] = [];
    for (;;) {
      const page = main.text((...out) => {
        const length = main.c.uttt_draw_page(at, pages.length, ...out);
        return length === ERROR_NOT_FOUND ? 0 : main.check(length);
      });
      if (page === "") return { pages };
      pages.push(page);
    }
  });
}

/** Lay out a page of blank boards, with room for names and a line on the rules. */
export function boards(options: BoardsOptions = {}): Printable {
  return layOut("boards", only(options, "perPage", "rules", ...LOOK));
}

/** Lay out the illustrated rules on one page. */
export function rules(options: PageOptions & { rules?: Rules } = {}): Printable {
  return layOut("rules", only(options, "rules", ...LOOK));
}

/** Lay out puzzles, and then their answers on pages of their own. */
export function puzzles(options: WorksheetOptions = {}): Printable {
  only(options, "count", "kinds", "difficulty", "seed", "perPage", "rules", ...LOOK);
  return layOut("puzzles", options);
}

/** Lay out a game with numbered moves. The tags "X" and "O" name the players. */
export function game(game: Game, options: PageOptions = {}): Printable {
  return layOut("game", only(options, ...LOOK), handleOf(game));
}
