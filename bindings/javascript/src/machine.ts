import { during, type Frame } from "./frame.js";
import { Wrappers } from "./generated/wrappers.js";
import { Instance, type Runtime } from "./instance.js";
import type { Pointer } from "./memory.js";

/** In pages of 64 KiB, as build.js lays the memory out. */
const MEMORY = { initial: 80, maximum: 32768 };
const NANOSECONDS_PER_MILLISECOND = 1e6;

/** Stands behind a module's exports, for the calls that the core lacks. */
const LACKING = new Proxy({}, { get: () => needsWhole });

/** Refuse what only the whole library can do. */
export function needsWhole(): never {
  throw new Error('this is not part of "libuttt/core": import "libuttt" as well');
}

function isWhole(module: WebAssembly.Module): boolean {
  return WebAssembly.Module.exports(module).some(({ name }) => name === "uttt_engine_new");
}

/**
 * The library running in a memory of its own.
 *
 * A machine that starts as the core can take on the whole library later. That is loaded into the
 * same memory, in room which the core leaves for it, and uses the core's allocator. The library has
 * no mutable globals, so every game, tree and language is then good as it stands.
 */
export class Machine extends Instance {
  /** The calls of `c` with JavaScript's values for arguments and results. They throw their errors. */
  readonly call = new Wrappers(this);
  readonly #memory = new WebAssembly.Memory(MEMORY);
  #module: WebAssembly.Module | undefined;
  #heap: Pick<Runtime, "calloc" | "realloc" | "free"> | undefined;

  /**
   * Run a module, unless it would add nothing. Asynchronous, because older browsers instantiate no
   * other way on a page's own thread.
   */
  async load(module: WebAssembly.Module): Promise<void> {
    if (this.#module && (isWhole(this.#module) || !isWhole(module))) return;
    this.#adopt(module, await WebAssembly.instantiate(module, this.#imports()));
  }

  /** Make another machine, with fresh memory. */
  sibling(): Machine {
    const [machine, module] = [new Machine(), this.#module as WebAssembly.Module];
    machine.#adopt(module, new WebAssembly.Instance(module, machine.#imports()));
    return machine;
  }

  /** Lend things to C for the time of a call. */
  during<T>(call: (frame: Frame) => T): T {
    return during(this, call);
  }

  #adopt(module: WebAssembly.Module, instance: WebAssembly.Instance): void {
    const { calloc, realloc, free } = instance.exports as unknown as Runtime;
    this.#module = module;
    this.#heap ??= { calloc, realloc, free };
    const calls = { ...instance.exports, ...this.#heap, memory: this.#memory };
    // V8 finds a function faster in a prototype than in an object with so many members.
    this.c = Object.create(Object.setPrototypeOf(calls, LACKING));
    this.c._initialize();
  }

  #imports(): WebAssembly.Imports {
    const env = {
      memory: this.#memory,
      host_calloc: (count: number, size: number) => this.c.calloc(count, size),
      host_realloc: (memory: Pointer, size: number) => this.c.realloc(memory, size),
      host_free: (memory: Pointer) => this.c.free(memory),
      host_call_back: (context: Pointer, first: number, second: number) =>
        this.callbacks[context - 1]?.(first, second),
    };
    const clock_time_get = (_clock: number, _precision: bigint, time: Pointer) => {
      const now = BigInt(Math.round(performance.now() * NANOSECONDS_PER_MILLISECOND));
      new DataView(this.#memory.buffer).setBigUint64(time, now, true);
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
