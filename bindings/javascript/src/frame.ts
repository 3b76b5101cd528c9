import { ParseError } from "./errors.js";
import { SHAPES, type Structs } from "./generated/exports.js";
import type { Instance } from "./instance.js";
import { allocated, type Member, type Numbers, type Pointer } from "./memory.js";

const encoder = new TextEncoder();

/** Follows a long call, and may ask for its output so far. Returns true to stop it. */
export type Follower<Output> = (done: number, soFar: () => Output) => unknown;

function bytesIn(view: ArrayBufferView): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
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
    const size = this.#sizeOf(name);
    const pointer = this.zeros(size);
    if (SHAPES[name].isSized) this.#machine.words(pointer, 1)[0] = size;
    for (const [member, at, size] of this.#members(name, pointer)) {
      const value = (values as Record<string, unknown>)[member[0]] ?? null;
      if (value !== null) this.#store(member, at, size, value);
    }
    return pointer;
  }

  /** Copy a struct out. Its pointers to handles and to numbers only go in, and read as null. */
  read<Name extends keyof Structs>(name: Name, pointer: Pointer): Structs[Name] {
    return Object.fromEntries(
      this.#members(name, pointer).map((place) => [place[0][0], this.#load(...place)]),
    ) as Structs[Name];
  }

  /** Lend a struct of a fixed size, which JavaScript holds as bytes; or null for zeros. */
  value(name: keyof Structs, bytes: Uint8Array | null): Pointer {
    const pointer = this.struct(name);
    if (bytes) this.#machine.bytes(pointer, this.#sizeOf(name)).set(bytes);
    return pointer;
  }

  /** Copy such a struct out. */
  readValue(name: keyof Structs, pointer: Pointer): Uint8Array {
    return this.#machine.bytes(pointer, this.#sizeOf(name)).slice();
  }

  pointerAt(at: Pointer): Pointer {
    return this.#machine.words(at, 1)[0] as Pointer;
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
  evaluation(evaluate: (position: Uint8Array) => number): [Pointer, Pointer] {
    const context = this.#callback((position, answer) => {
      const value = evaluate(this.readValue("Position", position));
      new Float64Array(this.#machine.c.memory.buffer, answer, 1)[0] = value;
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

  #sizeOf(name: keyof Structs): number {
    return this.pointerAt(this.#machine.c.glue_layout(SHAPES[name].number));
  }

  #members(name: keyof Structs, pointer: Pointer): [Member, at: Pointer, size: number][] {
    const { number, members } = SHAPES[name];
    const layout = this.#machine.words(this.#machine.c.glue_layout(number), 1 + 2 * members.length);
    return members.map((member, index) => [
      member,
      pointer + (layout[1 + 2 * index] as number),
      layout[2 + 2 * index] as number,
    ]);
  }

  #view([, , Numbers]: Member, at: Pointer, size: number): Numbers {
    return new Numbers(this.#machine.c.memory.buffer, at, size / Numbers.BYTES_PER_ELEMENT);
  }

  #load(member: Member, at: Pointer, size: number): unknown {
    const [, kind] = member;
    if (kind === "number") return this.#view(member, at, size)[0];
    if (kind === "array") return [...this.#view(member, at, size)];
    if (kind === "characters") return this.#machine.string(at);
    return kind === "text" ? this.#machine.stringOrNull(this.pointerAt(at)) : null;
  }

  #store(member: Member, at: Pointer, size: number, value: unknown): void {
    const [, kind] = member;
    if (kind === "number" || kind === "array") {
      Object.assign(this.#view(member, at, size), kind === "array" ? value : [value]);
    } else if (kind === "characters") {
      encoder.encodeInto(value as string, this.#machine.bytes(at, size - 1));
    } else {
      // Lending may grow the memory, so it comes before the view.
      const pointer = kind === "handle" ? (value as Pointer) : this[kind](value as never);
      this.#machine.words(at, 1)[0] = pointer;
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
