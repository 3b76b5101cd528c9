/** Games coming in from links, typed text and files. */
import { batch } from "@preact/signals";
import { ParseError, type Rules, Tree } from "libuttt/manual";
import { address, path, settle } from "../address.js";
import { reasonOf } from "../files.js";
import { language, say, sentences } from "../language.js";
import type { Note } from "../parts/coach.js";
import { claimed, id, note, reopen, takeUp } from "./current.js";

export const LINK_KEY = "game=";

export type Source = "link" | "text" | "file";

/** A game that was read, and what the coach should say as it opens. */
export interface Found {
  tree: Tree;
  greeting: Note;
}

export interface Reading {
  found: Found[];
  /** The first refusal, and the sentences that tell of it. */
  problem?: { error: ParseError; text: string };
}

/** Read all the games in a text. `rules` are for those that name none. */
export function read(source: Source, text: string | ArrayBuffer, rules?: Rules): Reading {
  const errors: ParseError[] = [];
  const warnings = new Map<number, string>();
  const options = {
    language: language.value,
    rules,
    format: source === "link" ? "code" : "auto",
  } as const;
  const trees = Tree.loadAll(text, {
    ...options,
    onError: (error) => errors.push(error),
    onWarning: ({ record, message }) => warnings.set(record, message),
  });
  if (trees.length === 0 && errors.length === 0) {
    // Asking for the one game gets the reason why there is none.
    try {
      Tree.loads(text, options);
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      errors.push(error);
    }
  }

  let record = 0;
  const found = trees.map((tree): Found => {
    do record++;
    while (errors.some((error) => error.record === record));
    const warning = warnings.get(record);
    const greeting: Note = warning
      ? { tone: "problem", text: warning }
      : { tone: "good", text: say(`app.open.done.${source}`) };
    return { tree, greeting };
  });

  const [error] = errors;
  if (!error) return { found };
  const [line, message] = [error.line, reasonOf(error)];
  const cause = source === "link" ? message : say("app.open.line", { line, message });
  const refusal =
    found.length > 0
      ? sentences(say("app.open.left-out", { count: errors.length }), cause)
      : sentences(say(`app.open.failed.${source}`), cause, say("app.open.unchanged"));
  return { found, problem: { error, text: refusal } };
}

function openLink(code: string): void {
  const { found, problem } = read("link", code);
  if (found[0]) takeUp(found[0].tree);
  note.value = found[0]?.greeting ?? (problem ? { tone: "problem", text: problem.text } : null);
}

/**
 * Put the game that the address names on the board. The address then names that game's place on
 * the list, or a reload would go back to a link's game and hide the moves made since.
 */
export function followAddress(): void {
  const [view, wanted] = path.peek();
  batch(() => {
    if (address.peek().startsWith(LINK_KEY)) {
      openLink(address.peek().slice(LINK_KEY.length));
    } else if (view === "play" && wanted && wanted !== id.peek() && !reopen(wanted)) {
      note.value = { tone: "problem", text: say("app.play.not-here") };
    }
    claimed.value = id.peek();
    settle(`play/${id.peek()}`);
  });
}
