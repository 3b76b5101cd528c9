/** The file of a class tournament, `uttt-swiss`, as far as its shape. */
import { Result } from "./generated/enums.js";
import type { Language } from "./language.js";

const FORMATS = ["uttt-swiss 1", "uttt-swiss 2"];

/** @internal Name the earliest version that can hold these results. */
export function formatFor(results: Result[]): string | undefined {
  return FORMATS[Number(results.includes("unplayed"))];
}

/** @internal */
export interface Saved {
  name?: string;
  seed: string;
  players: { name: string; present: boolean }[];
  rounds: { x: string; o: string | null; result: Result }[][];
}

type Shape = { [key: string]: Shape } | [Shape] | ((value: unknown) => boolean);

const isName = (name: unknown) => typeof name === "string" && /^[^\0]+$/.test(name.trim());

const SHAPE: Shape = {
  name: (name = "") => typeof name === "string" && !name.includes("\0"),
  seed: (seed) =>
    typeof seed !== "object" && /^\d{1,20}$/.test(`${seed}`) && BigInt(`${seed}`) < 2n ** 64n,
  players: [{ name: isName, present: (present) => typeof present === "boolean" }],
  rounds: [
    [
      {
        x: isName,
        o: (name) => name === null || isName(name),
        result: (result) => Result.includes(result as Result),
      },
    ],
  ],
};

/** Find the path, such as `.players[2].name`, to the first part that lacks its shape. */
function wrongField(value: unknown, shape: Shape, path: string): string | undefined {
  if (typeof shape === "function") return shape(value) ? undefined : path;
  if (typeof value !== "object" || !value || Array.isArray(value) !== Array.isArray(shape)) {
    return path;
  }
  const found = Array.isArray(shape)
    ? (value as unknown[]).map((item, index) => wrongField(item, shape[0], `${path}[${index}]`))
    : Object.entries(shape).map(([key, inner]) =>
        wrongField(Reflect.get(value, key), inner, `${path}.${key}`),
      );
  return found.find(Boolean);
}

/** @internal Read the data of a file. Throws `RangeError` with the cause, in a teacher's terms. */
export function parse(text: string, language: Language): Saved {
  let saved: (Saved & { format?: unknown }) | null;
  try {
    saved = JSON.parse(text.trim());
  } catch (cause) {
    const isOurs = FORMATS.some((format) => text.includes(format));
    throw new RangeError(language.say(isOurs ? "swiss.file.not-json" : "swiss.bad-file"), {
      cause,
    });
  }
  if (!saved || !FORMATS.includes(saved.format as string)) {
    const isLater = typeof saved?.format === "string" && saved.format.startsWith("uttt-swiss ");
    throw new RangeError(language.say(isLater ? "swiss.later-version" : "swiss.bad-file"));
  }
  const field = wrongField(saved, SHAPE, "")?.slice(1);
  if (field) throw new RangeError(language.say("swiss.file.bad-field", { field }));
  return saved;
}
