/**
 * The C games behind `Game` objects, which users never have to free.
 *
 * A finalizer frees a C game once its owner is collected. But one costs more than a game does, and
 * none runs during a long loop. So a game may be parked: it leaves C for JavaScript's heap, where
 * the collector can reclaim it at any time, and comes back when it is next used.
 *
 * Most games are soon forgotten, so a new one has no finalizer, and is parked as newer ones come.
 * One that is used after that is kept in C, up to a cap at which all such are parked.
 */
import { main } from "./library.js";
import { allocated, type Pointer, type Words } from "./memory.js";

const MOST_YOUNG = 128;
const MOST_KEPT = 8192;
const NOTHING: Words = [];

/** Apart from its handle, so that holding it does not keep the handle alive. */
interface Slot {
  pointer: Pointer;
  /** Stands in for the game while `pointer` is 0. */
  parked: Words;
}

const young: Slot[] = [];
let oldest = 0;
const kept = new Set<Slot>();
const finalizer = new FinalizationRegistry<Slot>((slot) => kept.delete(slot) && release(slot));

function release(slot: Slot): void {
  main.c.uttt_game_free(slot.pointer);
  slot.pointer = 0;
}

function park(slot: Slot): void {
  slot.parked = main.written(
    (buffer, size) => main.check(main.c.glue_game_pack(slot.pointer, buffer, size)),
    (buffer, length) => main.readWords(buffer, (length + 3) >> 2),
  );
  release(slot);
}

function makeRoom(): void {
  if (kept.size < MOST_KEPT) return;
  for (const slot of kept) {
    park(slot);
    kept.delete(slot);
    finalizer.unregister(slot);
  }
}

function unparked({ parked }: Slot): Pointer {
  return main.during((frame) => {
    const packed = frame.zeros(4 * parked.length);
    main.writeWords(packed, parked);
    return allocated(main.c.glue_game_unpack(packed));
  });
}

export class Handle {
  readonly #slot: Slot;

  /** Take over a C game. */
  constructor(pointer: Pointer) {
    this.#slot = { pointer: allocated(pointer), parked: NOTHING };
    const grown = young[oldest];
    young[oldest] = this.#slot;
    oldest = (oldest + 1) % MOST_YOUNG;
    if (grown) park(grown);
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
    const slot = this.#slot;
    if (!slot.pointer) {
      slot.pointer = unparked(slot);
      slot.parked = NOTHING;
      kept.add(slot);
      finalizer.register(this, slot, slot);
    }
    return slot.pointer;
  }
}
