/** Every word that the app shows is a message: its own, or the library's. */
import { computed, signal } from "@preact/signals";
import { LANGUAGES, Language } from "libuttt/manual";
import { fillIn, isOwn, ownTexts } from "./own-words.js";
import { recall, remember, revision } from "./storage.js";
import { suppliedLanguage } from "./supplied.js";

const supplied = suppliedLanguage();
const own = supplied ? [new Language(supplied.code, supplied.texts)] : [];

/** The page's own language comes first, and takes the place of a built-in one with its code. */
export const OFFERED = [
  ...own,
  ...LANGUAGES.filter((code) => code !== own[0]?.code).map((code) => new Language(code)),
];

function offered(code: unknown): Language | undefined {
  return OFFERED.find((each) => each.code === code);
}

/** The library knows that "es-MX" is Spanish, and refuses what it cannot speak. */
function builtIn(code: string): Language[] {
  try {
    return [Language.from(code)];
  } catch {
    return [];
  }
}

/** The page or else the browser decides, until the user does. */
export const language = signal(
  offered(recall("language")) ??
    own[0] ??
    builtIn(navigator.languages.join())[0] ??
    Language.from("en"),
);

const suppliedTexts = supplied && ownTexts(builtIn(supplied.code)[0]?.code ?? "en", supplied.texts);
const texts = computed(
  () => (language.value === own[0] && suppliedTexts) || ownTexts(language.value.code),
);

export function chooseLanguage(code: string): void {
  remember("language", code);
}

// Every tab follows, such as the one on the projector.
revision.subscribe(() => {
  language.value = offered(recall("language")) ?? language.peek();
});

/** Call `renew` after each change of language, for words that are kept and not said afresh. */
export function onLanguageChange(renew: (language: Language) => void): void {
  let before = language.peek();
  language.subscribe((now) => {
    if (now !== before) renew(now);
    before = now;
  });
}

export function say(id: string, values: Record<string, string | number> = {}): string {
  return isOwn(id) ? fillIn(texts.value, id, values) : language.value.say(id, values);
}

export function sentences(first: string, ...rest: string[]): string {
  return rest.reduce((before, after) => say("joint.sentences", { before, after }), first);
}
