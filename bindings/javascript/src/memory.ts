/** An address in a machine's memory; 0 is NULL. */
export type Pointer = number;

/** A copy of some memory, in 32 bits at a time. It is far quicker to make than a typed array. */
export type Words = readonly number[];

/** A typed array, of numbers or of bigints. */
export interface Numbers extends ArrayBufferView, Iterable<number | bigint> {
  [index: number]: number | bigint;
  readonly length: number;
}

export interface NumbersClass {
  new (buffer: ArrayBuffer): Numbers;
  readonly BYTES_PER_ELEMENT: number;
}

/** A struct's member, of a kind that tools/generate/roles.py has recognised. */
export type Member = [
  name: string,
  kind:
    | "number"
    | "array"
    | "characters"
    | "text"
    | "handle"
    | "handles"
    | "numbers"
    | "numbersToFill",
  numbers: NumbersClass,
];

/** What the headers say of a struct. Where its members lie is for the compiler to say. */
export interface Shape {
  /** For `glue_layout`. */
  number: number;
  isSized: boolean;
  members: Member[];
}

/** Check what a C constructor returned, once its arguments are known to be good. */
export function allocated(pointer: Pointer): Pointer {
  if (pointer === 0) throw new RangeError("libuttt is out of memory");
  return pointer;
}
