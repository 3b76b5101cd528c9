import { cString } from "./convert.js";
import type { Handle } from "./handle.js";
import { main } from "./library.js";

/** A live view of a game's tags, used like a `Map`. The case of A-Z in a name does not matter. */
export class Tags implements Iterable<[string, string]> {
  readonly #handle: Handle;

  /** @internal */
  constructor(handle: Handle) {
    this.#handle = handle;
  }

  /** How many tags there are. */
  get size(): number {
    return this.keys().length;
  }

  /** List the names, in the order in which they were added. */
  keys(): string[] {
    return main.strings((index) => main.c.uttt_game_tag_name(this.#handle.pointer, index));
  }

  /** Get a tag's value, if there is such a tag. */
  get(name: string): string | undefined {
    return (
      main.call.uttt_game_tag(this.#handle.pointer, cString("a tag's name", name)) ?? undefined
    );
  }

  /** Ask whether there is such a tag. */
  has(name: string): boolean {
    return this.get(name) !== undefined;
  }

  /** Set a tag. Format, Rules, First, Position and Result belong to the library. */
  set(name: string, value: string): this {
    this.#store(name, cString("a tag's value", value));
    return this;
  }

  /** Remove a tag, and say whether it was there. */
  delete(name: string): boolean {
    const wasThere = this.has(name);
    if (wasThere) this.#store(name, null);
    return wasThere;
  }

  /** Go through the names and their values. */
  [Symbol.iterator](): Iterator<[string, string]> {
    return this.keys()
      .map((name): [string, string] => [name, this.get(name) as string])
      .values();
  }

  /** What `JSON.stringify` writes: an object of the names and their values. */
  toJSON(): Record<string, string> {
    return Object.fromEntries(this);
  }

  #store(name: string, value: string | null): void {
    main.call.uttt_game_set_tag(this.#handle.pointer, cString("a tag's name", name), value);
  }
}
