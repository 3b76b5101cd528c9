/**
 * Pages to print: boards, the rules, worksheets, games, and the rest of a teacher's pack.
 * @module
 */
import { bitsOf, cString, listOf, numberOf, only, seedNumber, whole } from "./convert.js";
import { type Game, handleOf } from "./game.js";
import {
  Award,
  Difficulty,
  DrawTheme,
  Paper,
  PuzzleKind,
  Rules,
  Sheet,
} from "./generated/enums.js";
import { ERROR_NOT_FOUND, type Structs } from "./generated/exports.js";
import { type LanguageLike, languagePointer } from "./language.js";
import { main } from "./library.js";
import { type AnyPuzzle, withPuzzles } from "./puzzle.js";
import { type Report, reportPointer } from "./report.js";
import { roundIndex, type Swiss, swissPointer } from "./swiss.js";

export { Award, Paper };

type Members = Partial<Structs["PageOptions"]>;

const LOOK = ["paper", "theme", "title", "language"] as const;
const PER_PAGE = [1, 2, 4, 6];
const MOST_PUZZLES = 600;
// Later kinds are only on request, so that a seed keeps its worksheet.
const USUAL_KINDS = PuzzleKind.slice(0, PuzzleKind.indexOf("win-in-3") + 1);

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
  /** By default "en", or for a game or a tournament its own. */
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
  /** One kind or several to share them among; by default all but "forcing" and "safe-move". */
  kinds?: PuzzleKind | Iterable<PuzzleKind>;
  /** By default "easy". */
  difficulty?: Difficulty;
  /** Another seed gives other puzzles, and null draws one. It is printed at the foot. */
  seed?: number | bigint | null;
  /** false leaves the answers out. */
  key?: boolean;
  /** Puzzles to print instead, such as those of `coach.ownPuzzle`. */
  own?: Iterable<AnyPuzzle>;
}

/** What certificates take. With no names there is a blank one; with no award either, one of each. */
export interface CertificateOptions extends PageOptions {
  /** There is a page for each. */
  names?: string | Iterable<string>;
  /** By default "taking-part". */
  award?: Award;
}

function kindBits(kinds: WorksheetOptions["kinds"] = USUAL_KINDS): number {
  const list = typeof kinds === "string" ? [kinds] : listOf("kinds", kinds);
  if (list.length === 0) throw new RangeError("a worksheet needs at least one kind of puzzle");
  return bitsOf(list.map((kind) => numberOf("a kind", PuzzleKind, kind)));
}

function layOut(sheet: Sheet, options: WorksheetOptions, particular: Members = {}): Printable {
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
    noKey: options.key === false ? 1 : 0,
    ...particular,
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
  only(options, "count", "kinds", "difficulty", "seed", "perPage", "rules", "key", "own", ...LOOK);
  if (options.own === undefined) return layOut("puzzles", options);
  if (options.count !== undefined) {
    throw new RangeError("a worksheet of your own puzzles has them all, so give no count");
  }
  const own = listOf("own", options.own);
  const ownPuzzleCount = whole("the number of puzzles", own.length, 1, MOST_PUZZLES);
  return withPuzzles(own, (ownPuzzles) =>
    layOut("puzzles", options, { ownPuzzles, ownPuzzleCount }),
  );
}

/** Lay out a game with numbered moves. The tags "X" and "O" name the players. */
export function game(game: Game, options: PageOptions = {}): Printable {
  only(options, ...LOOK);
  return handleOf(game).withSnapshot((snapshot) => layOut("game", options, { game: snapshot }));
}

/** Lay out a labelled board with lines for the moves, which can then be typed in as they are. */
export function scoresheet(options: PageOptions & { rules?: Rules } = {}): Printable {
  return layOut("scoresheet", only(options, "rules", ...LOOK));
}

/** Lay out three lesson plans: blocking, dual threats and forcing. */
export function lessons(options: PageOptions = {}): Printable {
  return layOut("lessons", only(options, ...LOOK));
}

/** Lay out a certificate for each name. */
export function certificate(options: CertificateOptions = {}): Printable {
  const { names = [], award } = only(options, "names", "award", ...LOOK);
  const given = typeof names === "string" ? [names] : listOf("names", names);
  const people = given.length > 0 ? given.map((name) => cString("a name", name)) : [null];
  const usual: readonly Award[] = given.length > 0 ? ["taking-part"] : Award;
  const sheets = (award === undefined ? usual : [award]).flatMap((each) =>
    people.map((name) => ({ name, award: numberOf("award", Award, each) })),
  );
  return { pages: sheets.flatMap((sheet) => layOut("certificate", options, sheet).pages) };
}

/** Lay out who plays whom in a round of a tournament; by default in the last. */
export function pairings(swiss: Swiss, options: PageOptions & { round?: number } = {}): Printable {
  const round = roundIndex(swiss, only(options, "round", ...LOOK).round);
  const language = options.language ?? swiss.language;
  return layOut("pairings", { ...options, language }, { swiss: swissPointer(swiss), round });
}

/** Lay out the standings of a tournament. */
export function standings(swiss: Swiss, options: PageOptions = {}): Printable {
  const pointer = swissPointer(swiss);
  const language = only(options, ...LOOK).language ?? swiss.language;
  return layOut("standings", { ...options, language }, { swiss: pointer });
}

/** Lay out a `coach.progress`: the class, unless `overview` is false, and a sheet for each name. */
export function report(
  report: Report,
  options: PageOptions & { names?: string | Iterable<string>; overview?: boolean } = {},
): Printable {
  const { names, language = report.language } = only(options, "names", "overview", ...LOOK);
  const [look, pointer] = [{ ...options, language }, reportPointer(report)];
  const everyone = [...report.keys()];
  const wanted = typeof names === "string" ? [names] : listOf("names", names ?? everyone);
  const sheets = wanted.flatMap((name) => {
    const player = everyone.indexOf(name);
    if (player < 0) throw new RangeError(`there is no player called "${name}"`);
    return layOut("player-report", look, { report: pointer, player }).pages;
  });
  const first =
    options.overview === false ? [] : layOut("class-report", look, { report: pointer }).pages;
  return { pages: [...first, ...sheets] };
}
