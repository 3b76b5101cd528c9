import { ILLEGAL, IllegalMoveError } from "./errors.js";
import type { Exports } from "./generated/exports.js";
import { allocated, type Pointer } from "./memory.js";

/** Room for any list of moves and for most texts. */
const SCRATCH_SIZE = 256 * 1024;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** What there is besides the library: the memory, the C runtime, glue.c and the layouts. */
export interface Runtime {
  readonly memory: WebAssembly.Memory;
  _initialize(): void;
  calloc(count: number, size: number): Pointer;
  realloc(memory: Pointer, size: number): Pointer;
  free(memory: Pointer): void;
  glue_evaluate_fn(): Pointer;
  glue_progress_fn(): Pointer;
  glue_read_fn(): Pointer;
  /** A struct's size, and then the offset and the size of each member. */
  glue_layout(struct: number): Pointer;
}

/**
 * The library's calls, and the means to read their results out of its memory.
 *
 * Growing the memory detaches every view of it, so no view is kept across a call into C.
 */
export class Instance {
  /** The calls as they are in C, for hot paths and for errors that are no exception. */
  c!: Exports & Runtime;
  /** Those that are lent to C, which knows each by its place from 1. */
  readonly callbacks: ((first: number, second: number) => number)[] = [];
  #room: Pointer = 0;

  /** Copy a C string out. */
  string(pointer: Pointer): string {
    return this.#decode(pointer, new Uint8Array(this.c.memory.buffer, pointer).indexOf(0));
  }

  stringOrNull(pointer: Pointer): string | null {
    return pointer ? this.string(pointer) : null;
  }

  bytes(pointer: Pointer, count: number): Uint8Array {
    return new Uint8Array(this.c.memory.buffer, pointer, count);
  }

  words(pointer: Pointer, count: number): Uint32Array {
    return new Uint32Array(this.c.memory.buffer, pointer, count);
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
  text(write: (buffer: Pointer, size: number) => number): string {
    const length = write(this.#scratch, SCRATCH_SIZE);
    if (length < SCRATCH_SIZE) return this.#decode(this.#scratch, length);
    const buffer = allocated(this.c.calloc(length + 1, 1));
    try {
      return this.#decode(buffer, write(buffer, length + 1));
    } finally {
      this.c.free(buffer);
    }
  }

  /** Run a call that lists moves and returns how many. */
  moves(list: (moves: Pointer) => number): number[] {
    const count = list(this.#scratch);
    const found = new Int32Array(this.c.memory.buffer, this.#scratch, count);
    const moves = [];
    // Several times as fast as Array.from(), on lists this short.
    for (let index = 0; index < count; index++) moves.push(found[index] as number);
    return moves;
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
