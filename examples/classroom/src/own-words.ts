/** The app's own messages, whose ids start with "app.". The library has all the others. */
import type { Supplied } from "./supplied.js";

type Texts = Record<string, string>;

const ENGLISH = OWN_WORDS.en as Texts;
const ARGUMENT = /\{([a-z_]+)\}/g;

export function isOwn(id: string): boolean {
  return id.startsWith("app.");
}

/** Get the texts of a built-in language, or of a supplied one that starts from it. */
export function ownTexts(builtIn: string, supplied: Supplied["texts"] = {}): Texts {
  const given = Object.entries(supplied).filter(([id]) => isOwn(id));
  for (const [id, text] of given) {
    const english = ENGLISH[id];
    if (!english) throw new RangeError(`there is no message with the id "${id}"`);
    const stranger = text.match(ARGUMENT)?.find((name) => !english.includes(name));
    if (stranger) throw new RangeError(`the message "${id}" has no argument ${stranger}`);
  }
  const translated = Object.fromEntries(given.filter(([, text]) => text));
  return { ...ENGLISH, ...OWN_WORDS[builtIn], ...translated };
}

export function fillIn(texts: Texts, id: string, values: Record<string, string | number>): string {
  const text = texts[id];
  if (!text) throw new RangeError(`there is no message with the id "${id}"`);
  return text.replace(ARGUMENT, (whole, name) => String(values[name] ?? whole));
}
