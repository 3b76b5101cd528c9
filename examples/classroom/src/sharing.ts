/** Games in and out, as links, codes and files. */
import { type Game, loads, ParseError } from "libuttt/manual";
import { begin, note } from "./session.js";

const LINK_KEY = "#game=";

/** The library refuses a record long before this, so no more need be read. */
const LONGEST_FILE = 8 * 2 ** 20;

export function linkTo(game: Game): string {
  return location.href.replace(/#.*/, "") + LINK_KEY + game.dumps("code");
}

export function saveRecord(game: Game): void {
  const anchor = document.createElement("a");
  anchor.href = `data:text/plain;charset=utf-8,${encodeURIComponent(game.dumps())}`;
  anchor.download = "ultimate-tic-tac-toe.txt";
  anchor.click();
}

/** Start on the game that `read` gives. Returns what went wrong, in plain words, or null. */
function open(what: string, read: () => Game): string | null {
  try {
    begin(read());
    note.value = { tone: "good", text: `Opened the game from the ${what}.` };
    return null;
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const place = what === "file" || error.line > 1 ? `Line ${error.line}: ` : "";
    return `That ${what} could not be opened. ${place}${error.message} Your game has not changed.`;
  }
}

/** Open a link, a code, or anything else that the library reads. */
export function openText(text: string): string | null {
  const code = text.split(LINK_KEY)[1];
  return code === undefined
    ? open("text", () => loads(text))
    : open("link", () => loads(code, { format: "code" }));
}

export async function openFile(file: File): Promise<string | null> {
  const bytes = await file
    .slice(0, LONGEST_FILE)
    .arrayBuffer()
    .catch(() => null);
  if (!bytes) return "That file could not be read. Your game has not changed.";
  return open("file", () => loads(bytes));
}

/** Open the game in the page's address, if there is one, and say whether there was. */
export function openAddress(): boolean {
  if (!location.hash.startsWith(LINK_KEY)) return false;
  const problem = openText(location.hash);
  if (problem) note.value = { tone: "problem", text: problem };
  // Or a reload would go back to the link's game, and lose the moves made since.
  history.replaceState(null, "", location.href.replace(/#.*/, ""));
  return true;
}
