import { numberIn } from "../address.js";
import { say } from "../language.js";
import { LAST_SEED } from "../parts/fields.js";
import { type Choices, chosen, DIFFICULTIES, RULES } from "../words.js";

/** Say what is wrong with KIND/DIFFICULTY/NUMBER/RULES, which may stop short, or give "". */
export function slipInRecipe(parts: string[], kinds: Choices<string>): string {
  const [kind, difficulty, seed, rules, more] = parts;
  if (kind && !chosen(kinds, kind)) return say("app.puzzles.no-such-kind", { name: kind });
  const name = [
    chosen(DIFFICULTIES, difficulty) ? "" : difficulty,
    numberIn(seed, LAST_SEED, 0) === undefined ? seed : "",
    chosen(RULES, rules) ? "" : rules,
    more,
  ].find(Boolean);
  return name ? say("app.puzzles.slip", { name }) : "";
}
