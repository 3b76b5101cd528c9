/** Which game this tab has. What is stored is the game, so every tab that has it follows. */
import { batch, effect, signal } from "@preact/signals";
import { Match } from "libuttt/manual";
import { go } from "../address.js";
import { language, onLanguageChange } from "../language.js";
import type { Note } from "../parts/coach.js";
import { newId, revision, tabText } from "../storage.js";
import { leave, pauseWhatWasLeft, returnAfterReload } from "./presence.js";
import {
  carryOver,
  forgetGame,
  forgetOldBlanks,
  isSame,
  type Kept,
  keepGame,
  keptGames,
  pack,
  recallGame,
  unpack,
} from "./shelf.js";
import { type Sitting, sittingOf } from "./sitting.js";

function blank(): Sitting {
  return sittingOf(new Match({ language: language.peek() }));
}

export const id = tabText("game");

/** Its match and its tree change in place, and then get a new wrapper here. */
export const sitting = signal(blank());

/** Whether the last change came from another tab. */
export const isFollowing = signal(false);

/** What the coach has to say about the last thing that happened. */
export const note = signal<Note | null>(null);

/** The id of the game that a new or opened one has just taken the place of. */
export const replaced = signal<string | null>(null);

/** What this tab last read or wrote. */
let seen: Kept | null = null;

function load(wanted: string): boolean {
  const kept = recallGame(wanted);
  const opened = kept && unpack(kept);
  if (!opened) return false;
  batch(() => {
    seen = kept;
    id.value = wanted;
    sitting.value = opened;
    isFollowing.value = false;
    note.value = null;
    replaced.value = null;
  });
  return true;
}

/** Take in what another tab has done to this game. Returns whether there was anything. */
export function follow(): boolean {
  const stored = recallGame(id.peek());
  if (!stored || !seen || isSame(stored, seen)) return false;
  return batch(() => {
    isFollowing.value = load(id.peek());
    return isFollowing.peek();
  });
}

/** Show and store the game as it has been changed. */
export function commit(changed: Sitting): void {
  batch(() => {
    sitting.value = { ...changed };
    isFollowing.value = false;
    note.value = null;
    seen = pack(changed);
    keepGame(id.peek(), seen);
  });
}

/** Returns false if there is no such game. */
export function reopen(wanted: string): boolean {
  if (!recallGame(wanted)) return false;
  return batch(() => {
    if (wanted !== id.peek()) {
      leave(id.peek());
      pauseWhatWasLeft();
    }
    return load(wanted);
  });
}

/** Put a game on the list, unless the very same is there already, and get its id. */
export function shelve(fresh: Sitting): string {
  const kept = pack(fresh);
  const twin = kept.isBlank ? undefined : keptGames().find((other) => isSame(kept, other));
  const key = twin?.id ?? newId();
  keepGame(key, kept);
  return key;
}

/** Take up a game from the list. The one before stays there. */
export function takeUp(wanted: string): void {
  batch(() => {
    const before = seen?.isBlank ? null : id.peek();
    reopen(wanted);
    if (before !== id.peek()) replaced.value = before;
  });
}

export function showGame(): void {
  go(`play/${id.peek()}`);
}

/** Delete a game. If it is this tab's, an empty board takes its place. */
export function discard(unwanted: string): Kept | null {
  if (unwanted === id.peek()) reopen(shelve(blank()));
  const kept = recallGame(unwanted);
  forgetGame(unwanted);
  return kept;
}

onLanguageChange((language) => {
  const { match, tree } = sitting.peek();
  match.language = tree.language = language;
  sitting.value = { ...sitting.peek() };
  note.value = null;
});
carryOver();
forgetOldBlanks();
returnAfterReload();
pauseWhatWasLeft();
if (!load(id.peek()) && !keptGames().some((kept) => load(kept.id))) load(shelve(blank()));
effect(() => {
  revision.value;
  follow();
});
