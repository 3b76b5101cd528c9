/** Names that are typed or pasted but not yet added, as the library reads them. */
import { computed, signal } from "@preact/signals";
import { Swiss } from "libuttt/manual";
import { orObjection } from "../files.js";
import { language } from "../language.js";
import { change, openId, textForEach } from "./store.js";

export const typed = textForEach("names");

const lines = computed(() =>
  typed
    .get()
    .split("\n")
    .filter((line) => line.trim()),
);

/** What parts the columns, if every line has some. Commas on a single line part names instead. */
const separator = computed(() =>
  ["\t", ";", ",", "，"].find((sign) =>
    sign === "\t"
      ? lines.value.some((line) => line.trim().includes(sign))
      : lines.value.length > 1 && lines.value.every((line) => line.includes(sign)),
  ),
);

/** The cells of the first line, by which a column is known. */
export const columns = computed(() => {
  if (!separator.value) return [];
  const rows = lines.value.map((line) => line.split(separator.value as string));
  const count = Math.max(...rows.map((row) => row.length));
  return Array.from({ length: count }, (_, at) => rows.find((row) => row[at]?.trim())?.[at] ?? "");
});

const AS_READ = { shape: "", leftOut: [] as number[], columnsOff: [] as number[], isOne: false };
const latest = signal(AS_READ);
const shape = computed(() => `${openId.value} ${lines.value.length} ${columns.value.length}`);

/** The teacher's taps. They name places in the list, so they lapse when lines come or go. */
export const corrections = computed(() =>
  latest.value.shape === shape.value ? latest.value : AS_READ,
);

export function correct(changes: Partial<typeof AS_READ>): void {
  latest.value = { ...corrections.value, ...changes, shape: shape.value };
}

function read(text: string): string[] | string {
  return orObjection(() => new Swiss(text, { language: language.value }).players);
}

/** Whether a single line was read as several names. */
export const isSplit = computed(() => {
  const names = lines.value.length === 1 ? read(typed.get()) : [];
  return Array.isArray(names) && names.length > 1;
});

/** Every name that was read, or else why there are none. */
export const pasted = computed(() => {
  const { columnsOff, isOne } = corrections.value;
  if (isOne && isSplit.value) return [typed.get().trim().replace(/\s+/g, " ")];
  const sign = separator.value ?? "\n";
  const kept = lines.value.map((line) =>
    line
      .split(sign)
      .filter((_, at) => !columnsOff.includes(at))
      .join(sign),
  );
  return read(kept.join("\n"));
});

export function addPasted(): boolean {
  const names = pasted.value;
  const isAdded =
    lines.value.length === 0 ||
    change((swiss) => {
      if (typeof names === "string") throw new RangeError(names);
      for (const [at, name] of names.entries()) {
        if (!corrections.value.leftOut.includes(at)) swiss.addPlayer(name);
      }
    });
  if (isAdded) {
    typed.set("");
    latest.value = AS_READ;
  }
  return isAdded;
}
