import { cString } from "./convert.js";
import { main } from "./library.js";
import type { Pointer } from "./memory.js";

/** The C calls of whatever has the tags. */
interface Calls {
  name(owner: Pointer, index: number): Pointer;
  get(owner: Pointer, name: string): string | null;
  set(owner: Pointer, name: string, value: string | null): unknown;
}

const CALLS: Record<"game" | "tree" | "match", Calls> = {
  game: {
    name: (game, index) => main.c.uttt_game_tag_name(game, index),
    get: (game, name) => main.call.uttt_game_tag(game, name),
    set: (game, name, value) => main.call.uttt_game_set_tag(game, name, value),
  },
  tree: {
    name: (tree, index) => main.c.uttt_tree_tag_name(tree, index),
    get: (tree, name) => main.call.uttt_tree_tag(tree, name),
    set: (tree, name, value) => main.call.uttt_tree_set_tag(tree, name, value),
  },
  match: {
    name: (match, index) => CALLS.game.name(main.c.uttt_match_game(match), index),
    get: (match, name) => CALLS.game.get(main.c.uttt_match_game(match), name),
    set: (match, name, value) => main.call.uttt_match_set_tag(match, name, value),
  },
};

/** A live view of the tags of a game, tree or match, used like a `Map`. The case of A-Z does not matter. */
export class Tags implements Iterable<[string, string]> {
  readonly #handle: { readonly pointer: Pointer };
  readonly #calls: Calls;

  /** @internal */
  constructor(handle: { readonly pointer: Pointer }, owner: keyof typeof CALLS = "game") {
    this.#handle = handle;
    this.#calls = CALLS[owner];
  }

  /** How many tags there are. */
  get size(): number {
    return this.keys().length;
  }

  /** List the names, in the order in which they were added. */
  keys(): string[] {
    return main.strings((index) => this.#calls.name(this.#handle.pointer, index));
  }

  /** Get a tag's value, if there is such a tag. */
  get(name: string): string | undefined {
    const key = cString("a tag's name", name);
    return this.#calls.get(this.#handle.pointer, key) ?? undefined;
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
    const key = cString("a tag's name", name);
    this.#calls.set(this.#handle.pointer, key, value);
  }

  /** @internal Keeps Vue from making a proxy, which would lack the private members. */
  get [Symbol.toStringTag](): string {
    return "Tags";
  }
}
