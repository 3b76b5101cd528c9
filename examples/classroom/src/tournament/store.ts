/** The class tournaments that the browser keeps. Every tab has the same one open. */
import { batch, computed, signal } from "@preact/signals";
import { Swiss } from "libuttt/manual";
import { textOf } from "../files.js";
import { language, onLanguageChange } from "../language.js";
import { forget, keysAfter, newId, recall, remember, revision, tabText } from "../storage.js";

const KEY = "tournaments/";
const OPEN_KEY = "open-tournament";

export interface KeptTournament {
  text: string;
  /** When it last changed, as by Date.now(). */
  changed: number;
}

/** Why the last change was refused. */
export const refusal = signal("");
onLanguageChange(() => {
  refusal.value = "";
});

function recallTournament(id: string): KeptTournament | undefined {
  return recall(KEY + id) as KeptTournament | undefined;
}

export function keepTournament(id: string, kept: KeptTournament): void {
  remember(KEY + id, kept);
}

export function forgetTournament(id: string): void {
  forget(KEY + id);
}

/** Returns null if there is no text, or it is damaged. */
function restore(text: unknown): Swiss | null {
  try {
    return Swiss.loads(text as string, { language: language.value });
  } catch {
    return null;
  }
}

function fresh(): Swiss {
  return new Swiss([], { seed: null, language: language.value });
}

export const openId = computed(() => {
  revision.value;
  return String(recall(OPEN_KEY) ?? "first");
});

const openText = computed(() => {
  revision.value;
  return recallTournament(openId.value)?.text;
});

/** The open one. It is not changed in place. */
export const tournament = computed(() => restore(openText.value) ?? fresh());

/** The latest comes first. */
export function keptTournaments(): (KeptTournament & { id: string; swiss: Swiss })[] {
  revision.value;
  return keysAfter(KEY)
    .flatMap((id) => {
      const kept = recallTournament(id);
      const swiss = restore(kept?.text);
      return kept && swiss ? [{ ...kept, id, swiss }] : [];
    })
    .sort((one, other) => other.changed - one.changed);
}

/** A text that this tab holds for each tournament, so that one class's names never reach another. */
export function textForEach(key: string) {
  const text = computed(() => tabText(`${key}/${openId.value}`));
  return {
    get: () => text.value.value,
    set(value: string) {
      text.value.value = value;
    },
  };
}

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

export function openTournament(id: string = newId()): void {
  remember(OPEN_KEY, id);
}

function keepAndOpen(id: string, swiss: Swiss): void {
  batch(() => {
    keepTournament(id, { text: swiss.dumps(), changed: Date.now() });
    openTournament(id);
  });
}

export function change(action: (swiss: Swiss) => unknown): boolean {
  return attempt(() => {
    // Read afresh, as another tab may have changed it a moment ago.
    const kept = recallTournament(openId.value);
    const readable = restore(kept?.text);
    const swiss = readable ?? fresh();
    action(swiss);
    // What this release cannot read may still open in a later one.
    keepAndOpen(kept && !readable ? newId() : openId.value, swiss);
  });
}

/** One that is kept here already is not copied. */
function takeIn(swiss: Swiss): void {
  const same = keptTournaments().find((kept) => kept.swiss.dumps() === swiss.dumps());
  if (same) openTournament(same.id);
  else keepAndOpen(newId(), swiss);
}

export function openFile(bytes: ArrayBuffer): boolean {
  return attempt(() => takeIn(Swiss.loads(textOf(bytes), { language: language.value })));
}

// Release 1.1 kept two. They stay where they are too, as a copy of 1.1 may still be in use.
for (const key of ["earlier-tournament", "tournament"]) {
  const text = recall(key);
  const swiss = text === recall(`carried-over/${key}`) ? null : restore(text);
  if (!swiss?.players.length) continue;
  takeIn(swiss);
  remember(`carried-over/${key}`, text);
}
