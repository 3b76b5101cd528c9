import { cString, wrongType } from "./convert.js";
import { LANGUAGES, main } from "./library.js";
import { needsWhole } from "./machine.js";
import type { Pointer } from "./memory.js";

/** What is taken as a language: one of `LANGUAGES`, or a `Language`. */
export type LanguageLike = string | Language;

const CODE = /^[a-z\d-]{1,35}$/i;
const ARGUMENT = /\{([a-z_]+)\}/g;
const ENGLISH: Pointer = 0;
/** Starts the outline that the core has for a message of the coach or the class. */
const LEFT_OUT = "\x1a";
/** One translation serves the classroom app and the command too, whose ids are passed over. */
const OF_OTHER_OWNER = /^(app|command)\./;

// A game gives back the very language that it was given, so all are kept, and equal ones made once.
const byContent = new Map<string, Language>();
const supplied = new Map<Pointer, Language>();

/** @internal Get the C language for what a user passed as one. */
export let languagePointer: (language?: LanguageLike) => Pointer;

/** @internal Get a built-in language as its code, and any other as it was supplied. */
export function languageAt(pointer: Pointer): LanguageLike {
  return supplied.get(pointer) ?? main.call.uttt_language_code(pointer);
}

function textIn(language: Pointer, id: string): string {
  const text = main.call.uttt_language_text(language, cString("a message's id", id));
  if (text === null) throw new RangeError(`there is no message with the id "${id}"`);
  return text;
}

function isLeftOut(id: string): boolean {
  return textIn(ENGLISH, id).startsWith(LEFT_OUT);
}

function namesIn(text: string): string[] {
  return Array.from(text.matchAll(ARGUMENT), ([, name]) => name as string);
}

/** Refuse any name that is no argument of a message, and list those that are. */
function checkNames(id: string, names: string[]): string[] {
  const known = [...new Set(namesIn(textIn(ENGLISH, id)))];
  const stranger = names.find((name) => !known.includes(name));
  if (stranger === undefined) return known;
  const choices = known.join(", ") || "none";
  throw new RangeError(`the message "${id}" has no argument "${stranger}"; it has ${choices}`);
}

function checked(texts: object): [id: string, text: string][] {
  if (typeof texts !== "object" || texts === null) throw wrongType("texts", "an object", texts);
  const pairs: [string, string][] = texts instanceof Map ? [...texts] : Object.entries(texts);
  for (const [id, text] of pairs) {
    const names = namesIn(cString(`the text of "${id}"`, text));
    if (!OF_OTHER_OWNER.test(id)) checkNames(id, names);
  }
  return pairs.filter(([, text]) => text).sort(([one], [other]) => (one < other ? -1 : 1));
}

/**
 * The text of each message in one language. As a string it is its code, so `language == "cy"`.
 *
 * A language cannot be changed, and stays in memory until the program ends.
 */
export class Language {
  readonly #pointer: Pointer = ENGLISH;

  static {
    languagePointer = (language = "en") => {
      if (language instanceof Language) return language.#pointer;
      if (typeof language !== "string")
        throw wrongType("language", "a code or a Language", language);
      const pointer = main.call.uttt_language_find(cString("language", language));
      if (pointer) return pointer;
      const choices = LANGUAGES.join(", ");
      throw new RangeError(`language must be a Language or one of ${choices}, not "${language}"`);
    };
  }

  /**
   * Make a language, or find the one that has this code and these texts.
   *
   * @param code 1 to 35 letters, digits and hyphens, such as "cy" or "pt-BR".
   * @param texts Translations by id, which may use the English text's arguments in any order. Any
   * other message is that of the built-in language that this code finds, as "es-MX" finds "es",
   * or else English. The ids "app.*" and "command.*" are passed over.
   */
  constructor(
    code: string,
    texts: Readonly<Record<string, string>> | ReadonlyMap<string, string> = {},
  ) {
    if (!CODE.test(cString("a language's code", code))) {
      throw new RangeError(`a language's code is 1 to 35 letters, digits or hyphens: "${code}"`);
    }
    const pairs = checked(texts);
    const content = JSON.stringify([code, pairs]);
    const known = byContent.get(content);
    // biome-ignore lint/correctness/noConstructorReturn: so that a game gives this very object back
    if (known) return known;

    this.#pointer = pairs.length > 0 ? 0 : main.call.uttt_language_find(code);
    if (!this.#pointer) {
      this.#pointer = main.call.uttt_language_new(code);
      for (const pair of pairs) main.call.uttt_language_set_text(this.#pointer, ...pair);
      supplied.set(this.#pointer, this);
    }
    byContent.set(content, this);
  }

  /** Get a built-in language by its code, or pass a `Language` on: `Language.from(game.language)`. */
  static from(language: LanguageLike): Language {
    const found = languageAt(languagePointer(language));
    return typeof found === "string" ? new Language(found) : found;
  }

  /** Such as "en". It suits HTML's lang attribute. */
  get code(): string {
    return main.call.uttt_language_code(this.#pointer);
  }

  /** The text of every message by its id, in a new `Map`. What is untranslated is English. */
  get texts(): Map<string, string> {
    const ids = main.strings(main.c.uttt_message_id).filter((id) => !isLeftOut(id));
    return new Map(ids.map((id) => [id, this.text(id)]));
  }

  /** Get the text of a message, with its arguments in braces. */
  text(id: string): string {
    return isLeftOut(id) ? needsWhole() : textIn(this.#pointer, id);
  }

  /** Fill in a message. It takes the arguments that its English text has, and no others. */
  say(id: string, values: Readonly<Record<string, string | number | bigint>> = {}): string {
    const missing = checkNames(id, Object.keys(values)).find((name) => values[name] === undefined);
    if (missing) throw new RangeError(`the message "${id}" needs the argument "${missing}"`);
    return this.text(id).replace(ARGUMENT, (_, name) => String(values[name]));
  }

  /** The code. */
  toString(): string {
    return this.code;
  }

  /** The code. */
  toJSON(): string {
    return this.code;
  }

  /** @internal Keeps Vue from making a proxy, which would lack the private members. */
  get [Symbol.toStringTag](): string {
    return "Language";
  }
}
