/** Games coming in from links, typed text and files. */
import { batch } from "@preact/signals";
import { type Game, ParseError, type Rules, Tree } from "libuttt/manual";
import { address, path, settle } from "../address.js";
import { reasonOf, textOf } from "../files.js";
import { language, say, sentences } from "../language.js";
import { id, note, reopen, shelve, takeUp } from "./current.js";
import { goTo, isAtLastMove, played } from "./session.js";
import { keptSittings } from "./shelf.js";
import { sittingOfTree } from "./sitting.js";
import { withheldPosition } from "./withheld.js";

export const LINK_KEY = "game=";

export type Source = "link" | "text" | "file";

/** A game that was read. */
export interface Found {
  tree: Tree;
  /** Its place in the text, from 1. */
  number: number;
  /** The id of the reader's warning. */
  warning: string | null;
}

export interface Reading {
  found: Found[];
  errors: ParseError[];
  /** The sentences that tell of the first error. */
  problem?: string;
}

export function causeOf(source: Source, error: ParseError): string {
  const [line, message] = [error.line, reasonOf(error)];
  return source === "link" ? message : say("app.open.line", { line, message });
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
    onWarning: ({ record, cause }) => warnings.set(record, cause),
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

  const refused = new Set(errors.map((error) => error.record));
  let number = 0;
  const found = trees.map((tree): Found => {
    do number++;
    while (refused.has(number));
    return { tree, number, warning: warnings.get(number) ?? null };
  });

  const [error] = errors;
  if (!error) return { found, errors };
  const cause = causeOf(source, error);
  const problem =
    found.length > 0
      ? sentences(say("app.open.left-out", { count: errors.length }), cause)
      : sentences(say(`app.open.failed.${source}`), cause, say("app.open.unchanged"));
  return { found, errors, problem };
}

/** The text's first game up to its illegal move, with the tags that stand above that move. */
export function gameBefore(error: ParseError, text: string | ArrayBuffer): Game | null {
  const game = error.record === 1 ? error.gameSoFar?.copy() : null;
  if (!game) return null;
  const lines = (typeof text === "string" ? text : textOf(text)).split(/\r\n?|\n/, error.line);
  const begun = [...(lines.pop() ?? "")].slice(0, error.column - 1).join("");
  // The line may break off in the middle of something, such as "X:".
  for (const above of [[...lines, begun], lines]) {
    const [start] = read("text", above.join("\n"), game.rules).found;
    for (const [name, value] of start?.tree.tags ?? []) game.tags.set(name, value);
  }
  return game;
}

/** The kept game that a line is, if there is one. A link has no names to tell it from that. */
export function keptWithCode(line: Game): string | undefined {
  const code = line.dumps("code");
  const all = keptSittings((kept) => !kept.isBlank);
  const same = all.filter(({ match }) => match.game.dumps("code") === code);
  return (same.find((sitting) => sitting.id === id.peek()) ?? same[0])?.id;
}

/** Put a game on the board. Opening one that is kept here already makes no copy of it. */
export function openGame(source: Source, { tree, warning }: Omit<Found, "number">): void {
  const line = tree.end.game();
  const match = line.isOver ? undefined : withheldPosition(line)?.id;
  const kept = match ?? (source === "link" ? keptWithCode(line) : undefined);
  batch(() => {
    takeUp(kept ?? shelve(sittingOfTree(tree, { warning })));
    if (kept && !isAtLastMove.value) goTo(played.value, { retried: null });
    if (!warning) note.value = { tone: "good", text: say(`app.open.done.${source}`) };
  });
}

function openLink(code: string): void {
  const { found, problem } = read("link", code);
  if (found[0]) openGame("link", found[0]);
  else if (problem) note.value = { tone: "problem", text: problem };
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
    settle(`play/${id.peek()}`);
  });
}
