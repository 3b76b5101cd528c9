/** What outlasts a reload. Where the browser refuses storage, the app works without it. */
const PREFIX = "uttt-classroom:";

export function recall(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Full or forbidden, or a game too large for a record.
  }
}
