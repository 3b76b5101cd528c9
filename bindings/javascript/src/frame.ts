import { ParseError } from "./errors.js";
import { SHAPES, type Structs } from "./generated/exports.js";
import type { Instance } from "./instance.js";
import { allocated, type Member, type Pointer, type Words } from "./memory.js";

const encoder = new TextEncoder();

/** Follows a long call, and may ask for its output so far. Returns true to stop it. */
export type Follower<Output> = (done: number, soFar: () => Output) => unknown;

function bytesIn(view: ArrayBufferView): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

interface Layout {
  size: number;
  members: [Member, offset: number, size: number][];
}

const layouts: Partial<Record<keyof Structs, Layout>> = {};

function layoutOf(machine: Instance, name: keyof Structs): Layout {
  const { number, members } = SHAPES[name];
  const [size = 0, ...rest] = machine.readWords(
    machine.c.glue_layout(number),
    1 + 2 * members.length,
  );
  return {
    size,
    members: members.map((it, at) => [it, rest[2 * at] as number, rest[2 * at + 1] as number]),
  };
}

/** What C borrows for one call: copies of data, structs and callbacks. See `during`. */
export class Frame {
  readonly #machine: Instance;
  readonly #atClose: (() => void)[] = [];
  #diagnostic: Pointer = 0;
  #failure: { thrown: unknown } | undefined;

  constructor(machine: Instance) {
    this.#machine = machine;
  }

  /** Take back all that was lent. */
  close(): void {
    for (const step of this.#atClose.reverse()) step();
  }

  /** Lend room, which is full of zeros. */
  zeros(size: number): Pointer {
    const pointer = allocated(this.#machine.c.calloc(size, 1));
    this.#atClose.push(() => this.#machine.c.free(pointer));
    return pointer;
  }

  /** Lend a copy of some numbers. */
  numbers(numbers: ArrayBufferView): Pointer {
    const pointer = this.zeros(numbers.byteLength + 1);
    this.#machine.bytes(pointer, numbers.byteLength).set(bytesIn(numbers));
    return pointer;
  }

  /** The same, and copy back what C has made of them. */
  numbersToFill(numbers: ArrayBufferView): Pointer {
    const pointer = this.numbers(numbers);
    this.#atClose.push(() =>
      bytesIn(numbers).set(this.#machine.bytes(pointer, numbers.byteLength)),
    );
    return pointer;
  }

  /** Lend an array of handles. */
  handles(pointers: readonly Pointer[]): Pointer {
    return this.numbers(Uint32Array.from(pointers));
  }

  /** Lend bytes, which a NUL follows, with their length. */
  bytes(text: string | Uint8Array): [Pointer, number] {
    const bytes = typeof text === "string" ? encoder.encode(text) : text;
    return [this.numbers(bytes), bytes.length];
  }

  /** Lend a C string. */
  text(text: string | null): Pointer {
    return text === null ? 0 : this.bytes(text)[0];
  }

  /** Lend a struct, in which any member that is not given is zero. */
  struct<Name extends keyof Structs>(name: Name, values: Partial<Structs[Name]> = {}): Pointer {
    const { size, members } = this.#layout(name);
    const pointer = this.zeros(size);
    if (SHAPES[name].isSized) this.#machine.words[pointer >> 2] = size;
    for (const [member, offset, size] of members) {
      const value = (values as Record<string, unknown>)[member[0]] ?? null;
      if (value !== null) this.#store(member, pointer + offset, size, value);
    }
    return pointer;
  }

  /** Copy a struct out. Its pointers to handles and to numbers only go in, and read as null. */
  read<Name extends keyof Structs>(name: Name, pointer: Pointer): Structs[Name] {
    const values: Record<string, unknown> = {};
    for (const [member, offset, size] of this.#layout(name).members) {
      values[member[0]] = this.#load(member, pointer + offset, size);
    }
    return values as Structs[Name];
  }

  /** Lend a struct of a fixed size, which JavaScript holds as words; or null for zeros. */
  value(name: keyof Structs, words: Words | null): Pointer {
    const pointer = this.zeros(this.#layout(name).size);
    this.#machine.writeWords(pointer, words ?? []);
    return pointer;
  }

  /** Copy such a struct out. */
  readValue(name: keyof Structs, pointer: Pointer): Words {
    return this.#machine.readWords(pointer, Math.ceil(this.#layout(name).size / 4));
  }

  pointerAt(at: Pointer): Pointer {
    return this.#machine.words[at >> 2] as Pointer;
  }

  /** Lend a diagnostic, which `check` and `made` will throw if C fills it in. */
  diagnostic(): Pointer {
    this.#diagnostic = this.struct("Diagnostic");
    return this.#diagnostic;
  }

  /** Lend a `uttt_progress_fn` with its context. */
  progress<Output>(follow: Follower<Output> | undefined, soFar: () => Output): [Pointer, Pointer] {
    if (!follow) return [0, 0];
    const context = this.#callback((done) => Number(follow(done, soFar) === true));
    return [this.#machine.c.glue_progress_fn(), context];
  }

  /** Lend a `uttt_evaluate_fn` with its context. If `evaluate` throws, C gets NaN. */
  evaluation(evaluate: (position: Words) => number): [Pointer, Pointer] {
    const context = this.#callback((position, answer) => {
      const value = evaluate(this.readValue("Position", position));
      this.#machine.view(Float64Array)[answer / 8] = value;
      return 0;
    });
    return [this.#machine.c.glue_evaluate_fn(), context];
  }

  /** Lend a `uttt_read_fn` with its context. `read` returns at most `size` bytes. */
  source(read: (size: number) => Uint8Array): [Pointer, Pointer] {
    const context = this.#callback((buffer, size) => {
      const bytes = read(size);
      this.#machine.bytes(buffer, size).set(bytes);
      return bytes.length;
    });
    return [this.#machine.c.glue_read_fn(), context];
  }

  /** Pass on what a call returned, unless it is an error or a callback has thrown. */
  check(outcome: number): number {
    if (outcome < 0 || this.#failure) this.#throwAnyCause();
    return this.#machine.check(outcome);
  }

  /** The same for a call that makes a handle. */
  made(pointer: Pointer): Pointer {
    if (!pointer) this.#throwAnyCause();
    return allocated(pointer);
  }

  #throwAnyCause(): void {
    if (this.#failure) throw this.#failure.thrown;
    const why = this.#diagnostic && this.read("Diagnostic", this.#diagnostic);
    if (!why || why.line === 0) return;
    throw new ParseError(this.#machine.reasonOf(why.error), { ...why, message: why.fullMessage });
  }

  /** An exception must not unwind through C, which would leak: it stops the call, and waits. */
  #callback(answer: (first: number, second: number) => number): Pointer {
    const { callbacks } = this.#machine;
    this.#atClose.push(() => callbacks.pop());
    return callbacks.push((first, second) => {
      try {
        return this.#failure ? -1 : answer(first, second);
      } catch (thrown) {
        this.#failure = { thrown };
        return -1;
      }
    });
  }

  #layout(name: keyof Structs): Layout {
    layouts[name] ??= layoutOf(this.#machine, name);
    return layouts[name];
  }

  #load([, kind, numbers]: Member, at: Pointer, size: number): unknown {
    if (kind === "number" || kind === "array") {
      const [view, width] = [this.#machine.view(numbers), numbers.BYTES_PER_ELEMENT];
      if (kind === "number") return view[at / width];
      const items = [];
      for (let index = at / width; index < (at + size) / width; index++) items.push(view[index]);
      return items;
    }
    if (kind === "characters") return this.#machine.string(at);
    return kind === "text" ? this.#machine.stringOrNull(this.pointerAt(at)) : null;
  }

  #store(member: Member, at: Pointer, size: number, value: unknown): void {
    const [, kind, numbers] = member;
    if (kind === "number" || kind === "array") {
      const view = this.#machine.view(numbers);
      let index = at / numbers.BYTES_PER_ELEMENT;
      for (const item of (kind === "array" ? value : [value]) as number[]) view[index++] = item;
    } else if (kind === "characters") {
      encoder.encodeInto(value as string, this.#machine.bytes(at, size - 1));
    } else {
      // Lending may grow the memory, so it comes before the view.
      const pointer = kind === "handle" ? (value as Pointer) : this[kind](value as never);
      this.#machine.words[at >> 2] = pointer;
    }
  }
}

/** Lend things to C for the time of a call. */
export function during<T>(machine: Instance, call: (frame: Frame) => T): T {
  const frame = new Frame(machine);
  try {
    return call(frame);
  } finally {
    frame.close();
  }
}
