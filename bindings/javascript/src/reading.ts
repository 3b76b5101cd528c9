import { numberOf, only, wrongType } from "./convert.js";
import { ParseError, type ParseWarning } from "./errors.js";
import type { Frame } from "./frame.js";
import { type Game, gameOf } from "./game.js";
import { Format, Rules } from "./generated/enums.js";
import { Language, type LanguageLike, languagePointer } from "./language.js";
import { main } from "./library.js";
import { allocated, type Pointer } from "./memory.js";

// Games throw this error, so its own file cannot know of them.
declare module "./errors.js" {
  interface ParseError {
    /** After an illegal move, the game up to it, with no tags or comments. */
    gameSoFar: Game | null;
  }
}

/** A string, or bytes in UTF-8 or in UTF-16 with a byte order mark. */
export type Text = string | Uint8Array | ArrayBuffer;

/** How to read a text. */
export interface ReadOptions {
  /** By default "auto", which recognises all but the bare lists, such as "openspiel" and "a1". */
  format?: Format;
  /** For a text that names none. By default "standard", or "most-boards" for "codingame". */
  rules?: Rules;
  /** That of the game, and of a refusal. By default "en". */
  language?: LanguageLike;
  /** Hears of a saved record that was cut short, which is still read. By default, the console. */
  onWarning?: (warning: ParseWarning) => void;
}

/** How to read a text of many games. */
export interface ReadAllOptions extends ReadOptions {
  /** Takes the error of a bad record, so that reading goes on. */
  onError?: (error: ParseError) => void;
}

/** @internal What a text is read as: a game or a tree. */
export interface Kind<T> {
  read(into: Pointer, format: number, text: Pointer, length: number, why: Pointer): number;
  next(reader: Pointer, into: Pointer, why: Pointer): number;
  free(pointer: Pointer): void;
  /** Past any text that holds one, even in UTF-16, so C refuses whatever is cut here. */
  longest: number;
  /** Make an empty one in C, out of a C game that it takes over. */
  from(game: Pointer): Pointer;
  /** Take over a C one. */
  wrap(pointer: Pointer): T;
}

/** @internal A kind of which no text holds several. */
export type Single<T> = Omit<Kind<T>, "next">;

const GAME: Kind<Game> = {
  read: (...values) => main.c.uttt_game_read(...values),
  next: (...values) => main.c.uttt_reader_next(...values),
  free: (...values) => main.c.uttt_game_free(...values),
  longest: 8 * 2 ** 20,
  from: (game) => game,
  wrap: (game) => gameOf(game),
};
const OPTIONS = ["format", "rules", "language", "onWarning"] as const;

function bytesOf(text: Text): Uint8Array {
  if (typeof text === "string") return new TextEncoder().encode(text);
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

function located({ line, column, message }: ParseWarning, language: LanguageLike = "en"): string {
  return Language.from(language).say("reading.at", { line, column, message });
}

/** Run a C call that reads into a new game or tree. Gives null if `read` returns 0. */
function readOne<T>(
  kind: Single<T>,
  options: ReadOptions,
  read: (into: Pointer, frame: Frame, diagnostic: Pointer) => number,
): T | null {
  const { language, onWarning = (it) => console.warn(`libuttt: ${located(it, language)}`) } =
    options;
  const [spoken, [, rules]] = [languagePointer(language), formatAndRules(options)];
  const game = allocated(main.c.uttt_game_new(rules));
  main.c.uttt_game_set_language(game, spoken);
  let pointer = kind.from(game);
  try {
    return main.during((frame) => {
      const diagnostic = frame.diagnostic();
      if (!frame.check(read(pointer, frame, diagnostic))) return null;
      const { cause, fullMessage, line, column, record } = frame.read("Diagnostic", diagnostic);
      if (cause) onWarning({ message: fullMessage, cause, line, column, record });
      const made = kind.wrap(pointer);
      pointer = 0;
      return made;
    });
  } catch (error) {
    if (error instanceof ParseError) {
      error.located = located(error, language);
      if (error.codeSoFar) error.gameSoFar = loads(error.codeSoFar, { format: "code", language });
    }
    throw error;
  } finally {
    kind.free(pointer);
  }
}

/** @internal Read the only game or tree of a text. */
export function readOnly<T>(kind: Single<T>, text: Text, options: ReadOptions): T {
  const [format] = formatAndRules(only(options, ...OPTIONS));
  const bytes = bytesOf(text).subarray(0, kind.longest);
  return readOne(
    kind,
    options,
    (into, frame, diagnostic) => kind.read(into, format, ...frame.bytes(bytes), diagnostic) || 1,
  ) as T;
}

/** @internal Read all the games or trees of a text. */
export function readAll<T>(kind: Kind<T>, text: Text, options: ReadAllOptions): T[] {
  const { onError } = only(options, ...OPTIONS, "onError");
  let rest = bytesOf(text);
  const read = (size: number) => {
    const chunk = rest.subarray(0, size);
    rest = rest.subarray(size);
    return chunk;
  };
  return main.during((frame) => {
    const source = frame.source(read);
    const reader = allocated(main.c.uttt_reader_new(...formatAndRules(options), ...source));
    const all: T[] = [];
    try {
      for (;;) {
        try {
          const one = readOne(kind, options, (into, _, why) => kind.next(reader, into, why));
          if (one === null) return all;
          all.push(one);
        } catch (error) {
          if (!onError || !(error instanceof ParseError)) throw error;
          onError(error);
        }
      }
    } finally {
      main.c.uttt_reader_free(reader);
    }
  });
}

/** Read the one game in a text, or throw `ParseError`. A record with variations needs `Tree`. */
export function loads(text: Text, options: ReadOptions = {}): Game {
  return readOnly(GAME, text, options);
}

/**
 * Read all the games in a text.
 *
 * A bad record throws `ParseError`. With `onError`, the error goes there, and reading goes on.
 */
export function loadAll(text: Text, options: ReadAllOptions = {}): Game[] {
  return readAll(GAME, text, options);
}

/** Make a tag, a comment or other foreign text safe to print, by spelling out control codes. */
export function escapeControls(text: string): string {
  if (typeof text !== "string") throw wrongType("the text", "a string", text);
  return main.call.uttt_escape_controls(text.replaceAll("\0", "\\u0000"));
}
