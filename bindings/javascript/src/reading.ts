import { checkRead, textOf } from "./calls.js";
import { numberOf, only, wrongType } from "./convert.js";
import { Format, Rules } from "./enums.js";
import { type Diagnostic, ParseError } from "./errors.js";
import { Game, gameOf, handleOf } from "./game.js";
import { readGame } from "./handle.js";
import { main } from "./library.js";
import { allocated } from "./machine.js";

/** A string, or bytes in UTF-8, in UTF-16 with a byte order mark, or in Windows-1252. */
type Text = string | Uint8Array | ArrayBuffer;

/** How to read a text. */
export interface ReadOptions {
  /** By default "auto", which recognises all but "openspiel" and "codingame". */
  format?: Format;
  /** For a text that names none. By default "standard", or "most-boards" for "codingame". */
  rules?: Rules;
}

/** Past any text that holds one game, even in UTF-16, so C refuses whatever is cut here. */
const LONGEST_GAME = 8 * 2 ** 20;

function bytesOf(text: Text): Uint8Array {
  // The byte order mark leaves the library no encoding to guess.
  if (typeof text === "string") return new TextEncoder().encode(`\ufeff${text}`);
  if (text instanceof ArrayBuffer) return new Uint8Array(text);
  if (ArrayBuffer.isView(text))
    return new Uint8Array(text.buffer, text.byteOffset, text.byteLength);
  throw wrongType("the text", "a string or bytes", text);
}

function formatAndRules(options: ReadOptions): [number, number] {
  const format = numberOf("format", Format, options.format ?? "auto");
  const usual = Format[format] === "codingame" ? "most-boards" : "standard";
  return [format, numberOf("rules", Rules, options.rules ?? usual)];
}

/** Read the one game in a text, or throw `ParseError`. */
export function loads(text: Text, options: ReadOptions = {}): Game {
  const how = formatAndRules(only(options, "format", "rules"));
  return gameOf(readGame(main, bytesOf(text).subarray(0, LONGEST_GAME), ...how));
}

/**
 * Read all the games in a text.
 *
 * A bad record throws `ParseError`. With `onError`, the error goes there, and reading goes on.
 */
export function loadAll(
  text: Text,
  options: ReadOptions & { onError?: (error: ParseError) => void } = {},
): Game[] {
  const { onError } = only(options, "format", "rules", "onError");
  let rest = bytesOf(text);
  const read = (size: number) => {
    const chunk = rest.subarray(0, size);
    rest = rest.subarray(size);
    return chunk;
  };
  const reader = allocated(main.c.glue_reader_new(...formatAndRules(options)));
  const games = [];
  try {
    for (;;) {
      const game = new Game();
      const { pointer } = handleOf(game);
      const next = () => main.c.glue_reader_next(reader, pointer);
      try {
        if (!checkRead(main.ask<Diagnostic>(next, { read }))) return games;
        games.push(game);
      } catch (error) {
        if (!onError || !(error instanceof ParseError)) throw error;
        onError(error);
      }
    }
  } finally {
    main.c.uttt_reader_free(reader);
  }
}

/** Make a tag, a comment or other foreign text safe to print, by spelling out control codes. */
export function escapeControls(text: string): string {
  if (typeof text !== "string") throw wrongType("the text", "a string", text);
  return main.lend(text.replaceAll("\0", "\\u0000"), (at) =>
    textOf((...out) => main.c.uttt_escape_controls(at, ...out)),
  );
}
