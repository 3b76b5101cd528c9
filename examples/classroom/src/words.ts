/** The names of the things that can be chosen. */
import { coach, Player, Rules } from "libuttt/manual";
import { say } from "./language.js";

/** Each name is a function, as the language may change. */
export type Choices<T> = readonly (readonly [T, () => string])[];

export function choicesOf<T>(values: readonly T[], nameOf: (value: T) => string): Choices<T> {
  return values.map((value) => [value, () => nameOf(value)]);
}

/** The choice that a part of an address stands for, if there is one. */
export function chosen<T>(choices: Choices<T>, text: string | null | undefined): T | undefined {
  return choices.find(([value]) => String(value).toLowerCase() === text?.toLowerCase())?.[0];
}

export const PERSON = 0;

export const LEVELS = choicesOf([PERSON, 1, 2, 3, 4, 5, 6, 7, 8], (level) => {
  if (level === PERSON) return say("app.level.person");
  if (level === 1) return say("app.level.easiest", { level });
  return level === 8 ? say("app.level.hardest", { level }) : say("app.level.computer", { level });
});

/** The ends of the ids of the nine boards' and cells' names. */
export const PLACES = ["nw", "n", "ne", "w", "c", "e", "sw", "s", "se"];

export const PLAYERS = choicesOf(Player, String);
export const RULES = choicesOf(Rules, (rules) => say(`rules.${rules}.name`));
export const KINDS = choicesOf(coach.PuzzleKind, (kind) => say(`app.kind.${kind}`));
export const DIFFICULTIES = choicesOf(coach.Difficulty, (name) => say(`app.difficulty.${name}`));
