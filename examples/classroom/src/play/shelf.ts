/** The games that the browser keeps. Each has a key of its own, so that tabs leave others' alone. */
import { Game, Player, Tree } from "libuttt/manual";
import { language } from "../language.js";
import { forget, keysAfter, recall, remember } from "../storage.js";
import { LEVELS, PERSON } from "../words.js";

export type Seats<T> = Record<Player, T>;

/** All that is known of a game besides its tree. */
export interface Setup {
  /** For each player, the computer's level or PERSON. */
  levels: Seats<number>;
  /** The levels when the names were given, which tell whose names they are. */
  namedLevels: Seats<number>;
  /** The level that made each of the computer's moves, by the hash of the position after it. */
  computerMoves: Record<string, number>;
  /** Whether hints and undo are off. */
  isMatch: boolean;
  /** Whether the computer and the clock are waiting to be told to go on. */
  isPaused: boolean;
  /** What each player had on the clock at the start, or 0. */
  minutes: number;
  /** In milliseconds, if there is a clock. */
  timeLeft: Seats<number> | null;
  /** The review from which another move is being tried. */
  retried: { code: string; number: number } | null;
}

/** A game as it is stored. */
export interface Kept extends Setup {
  record: string;
  bookmark: string;
  isBlank: boolean;
  /** When it last changed, as by Date.now(). */
  changed: number;
}

const KEY = "games/";
const DAY_MS = 24 * 60 * 60 * 1000;
const TWO_PEOPLE = { X: PERSON, O: PERSON };

export const USUAL_SETUP: Setup = {
  levels: TWO_PEOPLE,
  namedLevels: TWO_PEOPLE,
  computerMoves: {},
  isMatch: false,
  isPaused: false,
  minutes: 0,
  timeLeft: null,
  retried: null,
};

function areLevels(levels: Seats<number> | undefined): boolean {
  return Player.every((player) => LEVELS.some(([level]) => level === levels?.[player]));
}

export function newId(): string {
  return Math.random().toString(36).slice(2, 10);
}

/** A game on which nothing has been played, set up or written is not worth a place in the list. */
function isBlank(tree: Tree): boolean {
  const start = tree.root.game();
  const isEmpty = start.samePosition(new Game({ rules: start.rules, first: start.first }));
  return isEmpty && tree.root.children.length === 0 && start.comments().length === 0;
}

export function pack(tree: Tree, setup: Setup): Kept {
  const { bookmark } = tree;
  return { ...setup, record: tree.dumps(), bookmark, isBlank: isBlank(tree), changed: Date.now() };
}

/** Returns null if the game is damaged. */
export function unpack(kept: Kept): { tree: Tree; setup: Setup } | null {
  const {
    record,
    bookmark,
    isBlank: _blank,
    changed: _time,
    ...setup
  } = { ...USUAL_SETUP, ...kept };
  try {
    const tree = Tree.loads(record, { language: language.value });
    tree.bookmark = bookmark;
    return areLevels(setup.levels) ? { tree, setup } : null;
  } catch {
    return null;
  }
}

export function recallGame(id: string): Kept | null {
  return (recall(KEY + id) as Kept | undefined) ?? null;
}

export function keepGame(id: string, kept: Kept): void {
  remember(KEY + id, kept);
}

export function forgetGame(id: string): void {
  forget(KEY + id);
}

/** The latest comes first. */
export function keptGames(): (Kept & { id: string })[] {
  return keysAfter(KEY)
    .flatMap((id) => {
      const kept = recallGame(id);
      return kept ? [{ ...kept, id }] : [];
    })
    .sort((one, other) => other.changed - one.changed);
}

/** A blank game is kept for a while, as a tab or its history may still name it. */
export function forgetOldBlanks(): void {
  for (const { id, isBlank, changed } of keptGames()) {
    if (isBlank && changed < Date.now() - DAY_MS) forgetGame(id);
  }
}

/** Release 1.0 kept one game. It stays where it is too, as a copy of 1.0 may still be in use. */
export function carryOver(): void {
  const old = recall("game") as { whole: string; ply: number; levels: Seats<number> } | undefined;
  if (!old || JSON.stringify(old) === JSON.stringify(recall("carried-over"))) return;
  try {
    const tree = Tree.loads(old.whole);
    if (!areLevels(old.levels) || !(old.ply <= tree.end.ply)) return;
    while (tree.current.ply > old.ply && tree.back());
    const isPaused = old.ply < tree.end.ply;
    keepGame(newId(), pack(tree, { ...USUAL_SETUP, levels: old.levels, isPaused }));
    remember("carried-over", old);
  } catch {
    // It is damaged.
  }
}
