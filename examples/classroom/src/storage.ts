/** What outlasts a reload. Whatever the browser refuses to keep lasts as long as the page. */
import { signal } from "@preact/signals";

const PREFIX = "uttt-classroom:";

/** Keys that start so change often, and no view shows them. */
export const QUIET = "quiet/";

const unsaved = new Map<string, string>();

/** Whether a reload would lose something. */
export const isRefused = signal(false);

/** Changes whenever anything stored does, in this tab or another. */
export const revision = signal(0);

/** Storage may be full or forbidden, and then even looking at it throws. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function changed(): void {
  isRefused.value = unsaved.size > 0;
  revision.value = revision.peek() + 1;
}

export function recall(key: string): unknown {
  return attempt(() => JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? ""));
}

export function remember(key: string, value: unknown): void {
  unsaved.set(key, JSON.stringify(value));
  // What was refused before may fit now.
  for (const [name, text] of unsaved) {
    attempt(() => {
      localStorage.setItem(PREFIX + name, text);
      unsaved.delete(name);
    });
  }
  changed();
}

/** For what is of use only to other tabs, and only for a while. */
export function rememberQuietly(key: string, value: unknown): void {
  attempt(() => localStorage.setItem(PREFIX + key, JSON.stringify(value)));
}

export function forget(key: string): void {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
  changed();
}

export function newId(): string {
  return Math.random().toString(36).slice(2, 10);
}

/** List the ends of the keys that have this start. */
export function keysAfter(start: string): string[] {
  const stored = attempt(() => Object.keys(localStorage)) ?? [];
  const keys = new Set([...stored, ...[...unsaved.keys()].map((key) => PREFIX + key)]);
  const whole = PREFIX + start;
  return [...keys].filter((key) => key.startsWith(whole)).map((key) => key.slice(whole.length));
}

/** A text that belongs to this tab alone. */
export function tabText(key: string) {
  const text = signal(attempt(() => sessionStorage.getItem(PREFIX + key)) ?? "");
  text.subscribe((value) => attempt(() => sessionStorage.setItem(PREFIX + key, value)));
  return text;
}

/** Ask the browser not to clear the storage when it is short of room. It may ask the user. */
export function askToPersist(): void {
  attempt(() => navigator.storage.persist().catch(() => {}));
}

addEventListener("storage", ({ key }) => key?.startsWith(PREFIX + QUIET) || changed());
