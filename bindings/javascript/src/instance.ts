import { ILLEGAL, IllegalMoveError } from "./errors.js";
import type { Exports } from "./generated/exports.js";
import { allocated, type Numbers, type NumbersClass, type Pointer, type Words } from "./memory.js";

/** Room for any list of moves and for most texts. */
const SCRATCH_SIZE = 256 * 1024;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

type Writer = (buffer: Pointer, size: number) => number;

/** What there is besides the library: the memory, the C runtime, the glue and the layouts. */
export interface Runtime {
  readonly memory: WebAssembly.Memory;
  _initialize(): void;
  calloc(count: number, size: number): Pointer;
  realloc(memory: Pointer, size: number): Pointer;
  free(memory: Pointer): void;
  glue_game_pack(game: Pointer, buffer: Pointer, size: number): number;
  glue_game_unpack(packed: Pointer): Pointer;
  glue_engine_become(...values: [Pointer, number, number, number, seed: bigint]): Pointer;
  glue_evaluate_fn(): Pointer;
  glue_progress_fn(): Pointer;
  glue_read_fn(): Pointer;
  /** A struct's size, and then the offset and the size of each member. */
  glue_layout(struct: number): Pointer;
}

/**
 * The library's calls, and the means to read their results out of its memory.
 *
 * Growing the memory detaches every view of it, so ask for a view again after a call into C.
 */
export class Instance {
  /** The calls as they are in C, for hot paths and for errors that are no exception. */
  c!: Exports & Runtime;
  /** Those that are lent to C, which knows each by its place from 1. */
  readonly callbacks: ((first: number, second: number) => number)[] = [];
  readonly #views = new Map<NumbersClass, Numbers>();
  #words = new Int32Array();
  #room: Pointer = 0;

  /** The whole memory, as numbers of one kind. */
  view(kind: NumbersClass): Numbers {
    let view = this.#views.get(kind);
    if (!view?.length) {
      view = new kind(this.c.memory.buffer);
      this.#views.set(kind, view);
    }
    return view;
  }

  /** The same for the kind that hot paths use. An address is four times its index. */
  get words(): Int32Array {
    if (!this.#words.length) this.#words = new Int32Array(this.c.memory.buffer);
    return this.#words;
  }

  readWords(pointer: Pointer, count: number): number[] {
    const { words } = this;
    const start = pointer >> 2;
    const copy = new Array<number>(count);
    for (let index = 0; index < count; index++) copy[index] = words[start + index] as number;
    return copy;
  }

  writeWords(pointer: Pointer, copy: Words): void {
    const { words } = this;
    const start = pointer >> 2;
    for (let index = 0; index < copy.length; index++) words[start + index] = copy[index] as number;
  }

  /** Copy a C string out. */
  string(pointer: Pointer): string {
    const length = (this.view(Uint8Array) as Uint8Array).indexOf(0, pointer) - pointer;
    return length ? this.#decode(pointer, length) : "";
  }

  stringOrNull(pointer: Pointer): string | null {
    return pointer ? this.string(pointer) : null;
  }

  bytes(pointer: Pointer, count: number): Uint8Array {
    return (this.view(Uint8Array) as Uint8Array).subarray(pointer, pointer + count);
  }

  /** Copy out the strings that `get` gives for 0, 1 and so on, until NULL. */
  strings(get: (index: number) => Pointer): string[] {
    const found = [];
    for (let pointer = get(0); pointer; pointer = get(found.length)) {
      found.push(this.string(pointer));
    }
    return found;
  }

  /** Run a call that writes as snprintf does, and that throws instead of returning an error. */
  written<T>(write: Writer, read: (buffer: Pointer, length: number) => T): T {
    const length = write(this.#scratch, SCRATCH_SIZE);
    if (length < SCRATCH_SIZE) return read(this.#scratch, length);
    const buffer = allocated(this.c.calloc(length + 4, 1));
    try {
      return read(buffer, write(buffer, length + 1));
    } finally {
      this.c.free(buffer);
    }
  }

  /** The same for one that writes text. */
  text(write: Writer): string {
    return this.written(write, (buffer, length) => this.#decode(buffer, length));
  }

  /** Run a call that lists moves and returns how many. */
  moves(list: (moves: Pointer) => number): number[] {
    return this.readWords(this.#scratch, list(this.#scratch));
  }

  reasonOf(error: number): string {
    return this.string(this.c.uttt_error_name(error));
  }

  errorOf(error: number, message = this.string(this.c.uttt_strerror(error))): Error {
    const reason = ILLEGAL.find((name) => name === this.reasonOf(error));
    return reason ? new IllegalMoveError(message, reason) : new RangeError(message);
  }

  /** Pass on what a C call returned, unless it is an error. */
  check(outcome: number): number {
    if (outcome < 0) throw this.errorOf(outcome);
    return outcome;
  }

  get #scratch(): Pointer {
    this.#room ||= allocated(this.c.calloc(SCRATCH_SIZE, 1));
    return this.#room;
  }

  #decode(pointer: Pointer, length: number): string {
    return decoder.decode(this.bytes(pointer, length));
  }
}
