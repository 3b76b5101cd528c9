/** The games that the browser keeps. Each has a key of its own, which every tab shares. */
import { Game, Match, Player, Tree } from "libuttt/manual";
import { language } from "../language.js";
import { forget, keysAfter, newId, recall, remember } from "../storage.js";
import { LEVELS } from "../words.js";
import { type Clocks, matchOfOldGame } from "./old-clocks.js";
import {
  copyMatch,
  type Seats,
  type Setup,
  type Sitting,
  sittingOfTree,
  USUAL_SETUP,
} from "./sitting.js";

/** A game as it is stored. Release 1.1 stored clocks in place of the match. */
export interface Kept extends Setup, Partial<Clocks> {
  match?: string;
  record: string;
  bookmark: string;
  isBlank: boolean;
  /** When it last changed, as by Date.now(). */
  changed: number;
  /** When it stopped being blank. Release 1.1 did not note that. */
  began?: number;
}

export type Listed = Kept & { id: string };

const KEY = "games/";
const DAY_MS = 24 * 60 * 60 * 1000;

function areLevels(levels: Seats<number> | undefined): boolean {
  return Player.every((player) => LEVELS.some(([level]) => level === levels?.[player]));
}

/** A game on which nothing has been played, set up or written is not worth a place in the list. */
function isBlank(tree: Tree): boolean {
  const start = tree.root.game();
  const isEmpty = start.samePosition(new Game({ rules: start.rules, first: start.first }));
  return isEmpty && !start.isOver && tree.size === 1 && start.comments().length === 0;
}

export function pack({ match, tree, setup }: Sitting): Kept {
  const texts = { match: match.dumps(), record: tree.dumps(), bookmark: tree.bookmark };
  return { ...setup, ...texts, isBlank: isBlank(tree), changed: Date.now() };
}

/** Returns null if the game is damaged. */
export function unpack(kept: Kept): Sitting | null {
  const whole = { ...USUAL_SETUP, ...kept };
  const { levels, namedLevels, computerMoves, isMatch, isPaused, retried, warning } = whole;
  const setup = { levels, namedLevels, computerMoves, isMatch, isPaused, retried, warning };
  if (!areLevels(levels)) return null;
  try {
    const options = { language: language.peek() };
    const tree = Tree.loads(kept.record, options);
    tree.bookmark = kept.bookmark;
    if (kept.match) return { match: Match.loads(kept.match, options), tree, setup };
    const match = matchOfOldGame(tree, kept);
    const end = copyMatch(match, tree);
    if (match.isPaused) tree.current = end;
    return { match, tree, setup };
  } catch {
    return null;
  }
}

export function isSame(one: Kept, other: Kept): boolean {
  const ignored = { id: undefined, changed: undefined, began: undefined };
  const content = (kept: Kept) => JSON.stringify({ ...kept, ...ignored });
  return content(one) === content(other);
}

export function recallGame(id: string): Kept | null {
  return (recall(KEY + id) as Kept | undefined) ?? null;
}

function beginningOf(kept: Kept): number {
  return kept.began ?? kept.changed;
}

export function keepGame(id: string, kept: Kept): void {
  const before = recallGame(id);
  remember(KEY + id, { ...kept, began: beginningOf(before && !before.isBlank ? before : kept) });
}

export function forgetGame(id: string): void {
  forget(KEY + id);
}

/** The latest comes first. */
export function keptGames(): Listed[] {
  return keysAfter(KEY)
    .flatMap((id) => {
      const kept = recallGame(id);
      return kept ? [{ ...kept, id }] : [];
    })
    .sort((one, other) => other.changed - one.changed);
}

/** Those that are not damaged and pass a test which needs no unpacking, the last to begin first. */
export function keptSittings(isWanted: (kept: Kept) => boolean): (Sitting & { id: string })[] {
  return keptGames()
    .filter(isWanted)
    .sort((one, other) => beginningOf(other) - beginningOf(one))
    .flatMap((kept) => {
      const sitting = unpack(kept);
      return sitting ? [{ ...sitting, id: kept.id }] : [];
    });
}

export function hasClocks(kept: Kept): boolean {
  return Boolean(kept.timeLeft || kept.match?.includes("[TimeControl "));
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
    keepGame(newId(), pack(sittingOfTree(tree, { levels: old.levels, isPaused })));
    remember("carried-over", old);
  } catch {
    // It is damaged.
  }
}
