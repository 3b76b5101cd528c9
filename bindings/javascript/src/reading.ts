import { numberOf, only, wrongType } from "./convert.js";
import { ParseError } from "./errors.js";
import { type Game, gameOf } from "./game.js";
import { Format, Rules } from "./generated/enums.js";
import { readGame } from "./handle.js";
import { type LanguageLike, languagePointer } from "./language.js";
import { main } from "./library.js";
import { allocated, type Pointer } from "./memory.js";

/** A string, or bytes in UTF-8, in UTF-16 with a byte order mark, or in Windows-1252. */
type Text = string | Uint8Array | ArrayBuffer;

/** How to read a text. */
export interface ReadOptions {
  /** By default "auto", which recognises all but "openspiel" and "codingame". */
  format?: Format;
  /** For a text that names none. By default "standard", or "most-boards" for "codingame". */
  rules?: Rules;
  /** That of the game, and of a refusal. By default "en". */
  language?: LanguageLike;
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
  const how = formatAndRules(only(options, "format", "rules", "language"));
  return gameOf(
    readGame(
      main,
      bytesOf(text).subarray(0, LONGEST_GAME),
      ...how,
      languagePointer(options.language),
    ),
  );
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
  const { onError } = only(options, "format", "rules", "language", "onError");
  let rest = bytesOf(text);
  const read = (size: number) => {
    const chunk = rest.subarray(0, size);
    rest = rest.subarray(size);
    return chunk;
  };
  const language = languagePointer(options.language);
  return main.during((frame) => {
    const source = frame.source(read);
    const reader = allocated(main.c.uttt_reader_new(...formatAndRules(options), ...source));
    try {
      return gamesOf(reader, language, onError);
    } finally {
      main.c.uttt_reader_free(reader);
    }
  });
}

function gamesOf(reader: Pointer, language: Pointer, onError?: (error: ParseError) => void) {
  const games: Game[] = [];
  for (;;) {
    const pointer = main.c.uttt_game_new(0);
    const game = gameOf(pointer);
    main.c.uttt_game_set_language(pointer, language);
    try {
      if (!main.call.uttt_reader_next(reader, pointer)) return games;
      games.push(game);
    } catch (error) {
      if (!onError || !(error instanceof ParseError)) throw error;
      onError(error);
    }
  }
}

/** Make a tag, a comment or other foreign text safe to print, by spelling out control codes. */
export function escapeControls(text: string): string {
  if (typeof text !== "string") throw wrongType("the text", "a string", text);
  return main.call.uttt_escape_controls(text.replaceAll("\0", "\\u0000"));
}
