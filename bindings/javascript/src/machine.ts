import type { Exports, Pointer } from "./exports.js";

/** Room for any list of moves and for most texts. */
const SCRATCH_SIZE = 256 * 1024;
const NANOSECONDS_PER_MILLISECOND = 1e6;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** What the C side may ask of its caller during one call. */
export interface Callbacks<Reply> {
  /** Given what the glue has sent since the last time. Returns true to stop the call. */
  progress?: ((done: number, reply: Reply) => unknown) | undefined;
  /** Returns the next bytes of a text, at most `size` of them. */
  read?: (size: number) => Uint8Array;
}

interface Conversation extends Callbacks<never> {
  reply: Record<string, number | string | number[]>;
  failure?: { thrown: unknown };
}

/**
 * One instance of the WebAssembly module, with its own memory.
 *
 * Growing the memory detaches every view of it, so no view is kept across a call into C.
 */
export class Machine {
  c!: Exports;
  #scratch: Pointer = 0;
  #conversation: Conversation = { reply: {} };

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
    return this.#borrow(length + 1, (buffer) => {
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

  /** Lend C a copy of some data, followed by a NUL. `undefined` becomes NULL. */
  lend<T>(data: string | ArrayBufferView | undefined, use: (at: Pointer, size: number) => T): T {
    if (data === undefined) return use(0, 0);
    const view = typeof data === "string" ? encoder.encode(data) : data;
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    return this.#borrow(bytes.length + 1, (pointer) => {
      const copy = new Uint8Array(this.c.memory.buffer, pointer, bytes.length + 1);
      copy.set(bytes);
      copy[bytes.length] = 0;
      return use(pointer, bytes.length);
    });
  }

  /** Run a call of the glue. Gives what it returned, and the members that it sent. */
  ask<Reply>(call: () => number, callbacks: Callbacks<Reply> = {}): [number, Reply] {
    const outer = this.#conversation;
    const conversation: Conversation = { ...callbacks, reply: {} };
    this.#conversation = conversation;
    try {
      const outcome = call();
      if (conversation.failure) throw conversation.failure.thrown;
      return [outcome, conversation.reply as Reply];
    } finally {
      this.#conversation = outer;
    }
  }

  #adopt(instance: WebAssembly.Instance): this {
    this.c = instance.exports as unknown as Exports;
    this.c._initialize();
    this.#scratch = allocated(this.c.malloc(SCRATCH_SIZE));
    return this;
  }

  #decode(pointer: Pointer, length: number): string {
    return decoder.decode(new Uint8Array(this.c.memory.buffer, pointer, length));
  }

  #borrow<T>(size: number, use: (pointer: Pointer) => T): T {
    const pointer = allocated(this.c.malloc(size));
    try {
      return use(pointer);
    } finally {
      this.c.free(pointer);
    }
  }

  /** An exception must not unwind through C, which would leak: it stops the call, and waits. */
  #progress(done: number): boolean {
    const conversation = this.#conversation;
    const { progress, reply } = conversation;
    conversation.reply = {};
    try {
      return conversation.failure !== undefined || progress?.(done, reply as never) === true;
    } catch (thrown) {
      conversation.failure = { thrown };
      return true;
    }
  }

  #imports(): WebAssembly.Imports {
    const env = {
      host_number: (name: Pointer, value: number) => {
        this.#conversation.reply[this.string(name)] = value;
      },
      host_text: (name: Pointer, value: Pointer) => {
        this.#conversation.reply[this.string(name)] = this.string(value);
      },
      host_item: (name: Pointer, value: number) => {
        const lists = this.#conversation.reply as Record<string, number[]>;
        const key = this.string(name);
        lists[key] ??= [];
        lists[key].push(value);
      },
      host_progress: (done: number) => Number(this.#progress(done)),
      host_read: (buffer: Pointer, size: number) => {
        const bytes = this.#conversation.read?.(size) ?? [];
        new Uint8Array(this.c.memory.buffer).set(bytes, buffer);
        return bytes.length;
      },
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

/** Check what a C constructor returned, once its arguments are known to be good. */
export function allocated(pointer: Pointer): Pointer {
  if (pointer === 0) throw new RangeError("libuttt is out of memory");
  return pointer;
}
