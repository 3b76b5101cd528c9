/** Every word that the app shows is a message of the library's catalogue. */
import { Language } from "libuttt/manual";
import { suppliedLanguage } from "./supplied.js";

const { code, texts } = suppliedLanguage();

export const language = new Language(code, texts);

export function say(id: string, values?: Record<string, string | number>): string {
  return language.say(id, values);
}

export function sentences(first: string, ...rest: string[]): string {
  return rest.reduce((before, after) => say("joint.sentences", { before, after }), first);
}
