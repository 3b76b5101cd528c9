/**
 * The C games behind `Game` objects, which users never have to free.
 *
 * A finalizer frees a C game once its owner is collected. But finalizers run only between tasks,
 * so one long loop could fill the memory. The number of C games is therefore capped. At the cap
 * they are all parked: each is written as a record, which the collector can reclaim at any time,
 * and is read back when it is next used.
 */
import { Format } from "./generated/enums.js";
import { main } from "./library.js";
import { allocated, type Pointer } from "./memory.js";

const MOST_IN_C = 8192;
const RECORD = Format.indexOf("record");

/** Apart from its handle, so that holding it does not keep the handle alive. */
interface Slot {
  pointer: Pointer;
  /** Stands in for the game while `pointer` is 0. */
  record: string;
  /** Likewise, as a record does not hold it. */
  language: Pointer;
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
      slot.record = main.call.uttt_game_write(slot.pointer, RECORD);
    } catch {
      continue; // Too large for a record: it stays in C until its finalizer runs.
    }
    slot.language = main.c.uttt_game_language(slot.pointer);
    finalizer.unregister(slot);
    release(slot);
  }
  parkable.clear();
}

function unparked({ record, language }: Slot): Pointer {
  const game = allocated(main.c.uttt_game_new(0));
  try {
    main.c.uttt_game_set_language(game, language);
    main.call.uttt_game_read(game, RECORD, record);
    return game;
  } catch (error) {
    main.c.uttt_game_free(game);
    throw error;
  }
}

export class Handle {
  readonly #slot: Slot = { pointer: 0, record: "", language: 0 };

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
    if (!this.#slot.pointer) this.#hold(unparked(this.#slot));
    return this.#slot.pointer;
  }

  #hold(pointer: Pointer): void {
    this.#slot.pointer = pointer;
    this.#slot.record = "";
    parkable.add(this.#slot);
    finalizer.register(this, this.#slot, this.#slot);
  }
}
