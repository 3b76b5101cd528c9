/**
 * A clock runs for as long as some open tab has its match. Each such tab keeps signing a register,
 * so that a match which all have left can be paused as of the last time that one had it.
 */
import { forget, keysAfter, newId, QUIET, recall, rememberQuietly, tabText } from "../storage.js";
import { hasClocks, keepGame, keptSittings, pack } from "./shelf.js";

interface Signature {
  game: string;
  /** Both as by Date.now(). A tab that has not signed again by `until` has gone. */
  at: number;
  until: number;
}

const KEY = `${QUIET}tabs/`;
const VISIBLE_MS = 15_000;
/** A browser may wake a hidden tab only once a minute. */
const HIDDEN_MS = 90_000;
const RELOAD_MS = 30_000;

const tab = tabText("tab");
tab.value ||= newId();

function signatureOf(name: string): Signature | undefined {
  return recall(KEY + name) as Signature | undefined;
}

function sign(game: string, lasts: number): void {
  const at = Date.now();
  rememberQuietly(KEY + tab.peek(), { game, at, until: at + lasts });
}

export function attend(game: string): void {
  sign(game, document.hidden ? HIDDEN_MS : VISIBLE_MS);
}

export function leave(game: string): void {
  sign(game, 0);
}

/** A tab that has only been reloaded never left. */
export function returnAfterReload(): void {
  const last = signatureOf(tab.peek());
  if (last && Date.now() < last.at + RELOAD_MS) attend(last.game);
}

export function pauseWhatWasLeft(): void {
  const register = new Map(keysAfter(KEY).map((name) => [name, signatureOf(name)]));
  const isPresent = (signature?: Signature) => (signature?.until ?? 0) > Date.now();
  for (const sitting of keptSittings(hasClocks)) {
    const signatures = [...register.values()].filter((it) => it?.game === sitting.id);
    if (!sitting.match.runningClock || signatures.some(isPresent)) continue;
    const now = Math.max(0, ...signatures.map((it) => it?.at ?? 0)) / 1000;
    sitting.match.update({ now });
    if (sitting.match.runningClock) sitting.match.pause({ now });
    keepGame(sitting.id, pack(sitting));
  }
  for (const [name, signature] of register) {
    if (!isPresent(signature)) forget(KEY + name);
  }
}
