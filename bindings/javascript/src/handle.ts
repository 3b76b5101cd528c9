/**
 * The C games behind `Game` objects, which users never have to free.
 *
 * A finalizer frees a C game once its owner is collected. But finalizers run only between tasks,
 * so one long loop could fill the memory. The number of C games is therefore capped. At the cap
 * they are all parked: each is written as a record, which the collector can reclaim at any time,
 * and is read back when it is next used.
 */
import { checkRead, textOf } from "./calls.js";
import { Format } from "./enums.js";
import type { Diagnostic } from "./errors.js";
import type { Pointer } from "./exports.js";
import { main } from "./library.js";
import { allocated, type Machine } from "./machine.js";

const MOST_IN_C = 8192;
const RECORD = Format.indexOf("record");

/** Apart from its handle, so that holding it does not keep the handle alive. */
interface Slot {
  pointer: Pointer;
  /** Stands in for the game while `pointer` is 0. */
  record: string;
}

const parkable = new Set<Slot>();
const finalizer = new FinalizationRegistry(release);

function release(slot: Slot): void {
  parkable.delete(slot);
  main.c.uttt_game_free(slot.pointer);
  slot.pointer = 0;
}

function makeRoom(): void {
  if (parkable.size < MOST_IN_C) return;
  for (const slot of parkable) {
    try {
      slot.record = textOf((...out) => main.c.uttt_game_write(slot.pointer, RECORD, ...out));
    } catch {
      continue; // Too large for a record: it stays in C until its finalizer runs.
    }
    finalizer.unregister(slot);
    release(slot);
  }
  parkable.clear();
}

/** Read a text into a new C game, which the caller must free. */
export function readGame(
  machine: Machine,
  text: string | Uint8Array,
  format: number,
  rules = 0,
): Pointer {
  const game = allocated(machine.c.uttt_game_new(rules));
  try {
    machine.lend(text, (at, size) =>
      checkRead(machine.ask<Diagnostic>(() => machine.c.glue_game_read(game, format, at, size))),
    );
    return game;
  } catch (error) {
    machine.c.uttt_game_free(game);
    throw error;
  }
}

export class Handle {
  readonly #slot: Slot = { pointer: 0, record: "" };

  /** Take over a C game. */
  constructor(pointer: Pointer) {
    makeRoom();
    this.#hold(allocated(pointer));
  }

  /** The C game. It is good only until another handle is used, or a user's code runs. */
  get pointer(): Pointer {
    if (!this.#slot.pointer) makeRoom();
    return this.#wake();
  }

  /** This C game and another, both good at once. */
  pointerWith(other: Handle): [Pointer, Pointer] {
    makeRoom();
    return [this.#wake(), other.#wake()];
  }

  /** Lend a copy, for a call during which a user's code runs. */
  withSnapshot<T>(use: (game: Pointer) => T): T {
    const snapshot = allocated(main.c.uttt_game_copy(this.pointer));
    try {
      return use(snapshot);
    } finally {
      main.c.uttt_game_free(snapshot);
    }
  }

  #wake(): Pointer {
    if (!this.#slot.pointer) this.#hold(readGame(main, this.#slot.record, RECORD));
    return this.#slot.pointer;
  }

  #hold(pointer: Pointer): void {
    this.#slot.pointer = pointer;
    this.#slot.record = "";
    parkable.add(this.#slot);
    finalizer.register(this, this.#slot, this.#slot);
  }
}
