/** Which game this tab has, and how it is kept apart from the games of other tabs. */
import { batch, effect, signal } from "@preact/signals";
import { Game, Tree } from "libuttt/manual";
import { go } from "../address.js";
import { language, onLanguageChange } from "../language.js";
import type { Note } from "../parts/coach.js";
import { revision, tabText } from "../storage.js";
import {
  carryOver,
  forgetGame,
  forgetOldBlanks,
  type Kept,
  keepGame,
  keptGames,
  newId,
  pack,
  recallGame,
  type Setup,
  USUAL_SETUP,
  unpack,
} from "./shelf.js";

/** The last game that this tab has had on its board. Until then it only looks on. */
export const claimed = tabText("game");

export const id = signal(claimed.peek());

/** The tree changes in place, and then gets a new wrapper here. */
export const place = signal({ tree: new Tree(new Game({ language: language.value })) });
export const setup = signal(USUAL_SETUP);

/** What the coach has to say about the last thing that happened. */
export const note = signal<Note | null>(null);

/** The id of the game that a new or opened one has just taken the place of. */
export const replaced = signal<string | null>(null);

/** What this tab last read or wrote. */
let seen: Kept | null = null;

function isSame(one: Kept, other: Kept): boolean {
  const content = (kept: Kept) => JSON.stringify({ ...kept, id: 0, changed: 0 });
  return content(one) === content(other);
}

/** When another tab has changed this game, both versions are kept, and this tab stays with its own. */
function keepApart(): void {
  const stored = recallGame(id.peek());
  if (!stored || !seen || isSame(stored, seen)) return;
  if (claimed.peek() !== id.peek() && reopen(id.peek())) return;
  const copy = newId();
  batch(() => {
    id.value = claimed.value = copy;
    keepGame(copy, seen as Kept);
  });
}

export function save(): void {
  batch(() => {
    keepApart();
    seen = pack(place.peek().tree, setup.peek());
    keepGame(id.peek(), seen);
  });
}

/** Returns false if there is no such game. */
export function reopen(wanted: string): boolean {
  const kept = recallGame(wanted);
  const opened = kept && unpack(kept);
  if (!opened) return false;
  batch(() => {
    seen = kept;
    id.value = wanted;
    place.value = { tree: opened.tree };
    setup.value = opened.setup;
    note.value = null;
    replaced.value = null;
  });
  return true;
}

/** Put a game on the list, unless the very same is there already, and get its id. */
function shelve(tree: Tree, changes: Partial<Setup> = {}): string {
  const kept = pack(tree, { ...USUAL_SETUP, ...changes });
  const twin = kept.isBlank ? undefined : keptGames().find((other) => isSame(kept, other));
  const key = twin?.id ?? newId();
  keepGame(key, kept);
  return key;
}

/** Take up another game. The one before stays on the list. */
export function takeUp(tree: Tree, changes?: Partial<Setup>): void {
  batch(() => {
    keepApart();
    const before = seen?.isBlank ? null : id.peek();
    reopen(shelve(tree, changes));
    claimed.value = id.peek();
    if (before !== id.peek()) replaced.value = before;
  });
}

export function showGame(): void {
  go(`play/${id.peek()}`);
}

export function begin(tree: Tree, changes?: Partial<Setup>): void {
  batch(() => {
    takeUp(tree, changes);
    showGame();
  });
}

/** Delete a game. If it is this tab's, an empty board takes its place. */
export function discard(unwanted: string): void {
  if (unwanted === id.peek()) takeUp(new Tree(new Game({ language: language.value })));
  forgetGame(unwanted);
  replaced.value = null;
}

onLanguageChange((language) => {
  const { tree } = place.peek();
  tree.language = language;
  place.value = { tree };
  note.value = null;
});
carryOver();
forgetOldBlanks();
if (!reopen(id.peek()) && !keptGames().some((kept) => reopen(kept.id))) {
  reopen(shelve(place.peek().tree));
}
effect(() => {
  revision.value;
  keepApart();
});
