/** What outlasts a reload. Where the browser refuses storage, the app works without it. */
const PREFIX = "uttt-classroom:";

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    // Full or forbidden.
  }
}
