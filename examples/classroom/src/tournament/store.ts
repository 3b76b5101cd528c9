/** The class tournament, as the browser keeps it. Every tab shows the same one. */
import { computed, signal } from "@preact/signals";
import { Swiss } from "libuttt/manual";
import { textOf } from "../files.js";
import { language, onLanguageChange } from "../language.js";
import { forget, recall, remember, revision } from "../storage.js";

const KEY = "tournament";
const EARLIER_KEY = "earlier-tournament";

/** Why the last change was refused. */
export const refusal = signal("");
onLanguageChange(() => {
  refusal.value = "";
});

function fresh(): Swiss {
  return new Swiss([], { seed: null, language: language.value });
}

function restore(text: unknown): Swiss {
  try {
    return Swiss.loads(text as string, { language: language.value });
  } catch {
    // Nothing is stored, or it is damaged.
    return fresh();
  }
}

function watch(key: string) {
  return computed(() => {
    revision.value;
    return recall(key);
  });
}

const [stored, earlier] = [watch(KEY), watch(EARLIER_KEY)];

/** It is not changed in place. */
export const tournament = computed(() => restore(stored.value));

export const hasEarlier = computed(() => earlier.value !== undefined);

/** Returns false if the library refuses, which it does in words for the teacher. */
function attempt(action: () => void): boolean {
  try {
    action();
    refusal.value = "";
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    refusal.value = error.message;
  }
  return refusal.value === "";
}

export function change(action: (swiss: Swiss) => unknown): boolean {
  return attempt(() => {
    // Read afresh, as another tab may have changed it a moment ago.
    const swiss = restore(recall(KEY));
    action(swiss);
    remember(KEY, swiss.dumps());
  });
}

/** The tournament that is replaced is kept, so that a slip can be undone. */
function replace(next: Swiss): void {
  if (tournament.value.players.length > 0) remember(EARLIER_KEY, stored.value);
  remember(KEY, next.dumps());
}

export function startAfresh(): void {
  attempt(() => replace(fresh()));
}

export function openFile(bytes: ArrayBuffer): boolean {
  return attempt(() => replace(Swiss.loads(textOf(bytes), { language: language.value })));
}

export function bringBack(): void {
  const before = restore(earlier.value);
  forget(EARLIER_KEY);
  attempt(() => replace(before));
}
