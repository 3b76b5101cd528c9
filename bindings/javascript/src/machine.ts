import { ILLEGAL, IllegalMoveError } from "./errors.js";
import { Frame } from "./frame.js";
import type { Exports } from "./generated/exports.js";
import { Wrappers } from "./generated/wrappers.js";
import { allocated, type Pointer } from "./memory.js";

/** Room for any list of moves and for most texts. */
const SCRATCH_SIZE = 256 * 1024;
const NANOSECONDS_PER_MILLISECOND = 1e6;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** What a module exports besides the library: the C runtime, glue.c and the generated layouts. */
interface Runtime {
  readonly memory: WebAssembly.Memory;
  _initialize(): void;
  calloc(count: number, size: number): Pointer;
  free(memory: Pointer): void;
  glue_evaluate_fn(): Pointer;
  glue_progress_fn(): Pointer;
  glue_read_fn(): Pointer;
  /** A struct's size, and then the offset and the size of each member. */
  glue_layout(struct: number): Pointer;
}

/**
 * One instance of the WebAssembly module, with its own memory.
 *
 * Growing the memory detaches every view of it, so no view is kept across a call into C.
 */
export class Machine {
  /** The calls as they are in C, for hot paths and for errors that are no exception. */
  c!: Exports & Runtime;
  /** The same calls with JavaScript's values for arguments and results. They throw their errors. */
  readonly call = new Wrappers(this);
  /** Those that are lent to C, which knows each by its place from 1. */
  readonly callbacks: ((first: number, second: number) => number)[] = [];
  #scratch: Pointer = 0;

  private constructor(readonly module: WebAssembly.Module) {}

  /** Asynchronous, because older browsers instantiate no other way on a page's own thread. */
  static async start(module: WebAssembly.Module): Promise<Machine> {
    const machine = new Machine(module);
    return machine.#adopt(await WebAssembly.instantiate(module, machine.#imports()));
  }

  /** Make another machine, with fresh memory. */
  sibling(): Machine {
    const machine = new Machine(this.module);
    return machine.#adopt(new WebAssembly.Instance(this.module, machine.#imports()));
  }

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
    return this.during((frame) => {
      const buffer = frame.zeros(length + 1);
      write(buffer, length + 1);
      return this.#decode(buffer, length);
    });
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

  /** Lend things to C for the time of a call. */
  during<T>(call: (frame: Frame) => T): T {
    const frame = new Frame(this);
    try {
      return call(frame);
    } finally {
      frame.close();
    }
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

  #adopt(instance: WebAssembly.Instance): this {
    this.c = instance.exports as unknown as Exports & Runtime;
    this.c._initialize();
    this.#scratch = allocated(this.c.calloc(SCRATCH_SIZE, 1));
    return this;
  }

  #decode(pointer: Pointer, length: number): string {
    return decoder.decode(this.bytes(pointer, length));
  }

  #imports(): WebAssembly.Imports {
    const env = {
      host_call_back: (context: Pointer, first: number, second: number) =>
        this.callbacks[context - 1]?.(first, second),
    };
    const clock_time_get = (_clock: number, _precision: bigint, time: Pointer) => {
      const now = BigInt(Math.round(performance.now() * NANOSECONDS_PER_MILLISECOND));
      new DataView(this.c.memory.buffer).setBigUint64(time, now, true);
      return 0;
    };
    // The C runtime links in some file calls, for its own streams. The library never uses them.
    const wasi = new Proxy<WebAssembly.ModuleImports>(
      { clock_time_get },
      { get: (known, name: string) => known[name] ?? (() => unavailable(name)) },
    );
    return { env, wasi_snapshot_preview1: wasi };
  }
}

function unavailable(name: string): never {
  throw new Error(`libuttt has no system call ${name}`);
}
