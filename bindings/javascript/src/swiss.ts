import {
  cString,
  listOf,
  memberOf,
  numberOf,
  only,
  seedNumber,
  whole,
  wrongType,
} from "./convert.js";
import { Result } from "./generated/enums.js";
import { SWISS_MAX_PLAYERS } from "./generated/exports.js";
import { Language, type LanguageLike } from "./language.js";
import { main } from "./library.js";
import type { Pointer } from "./memory.js";
import { escapeControls } from "./reading.js";
import { formatFor, parse, type Saved } from "./swiss-file.js";

const finalizer = new FinalizationRegistry((swiss: Pointer) => main.c.uttt_swiss_free(swiss));

/** One table of a round. */
export interface Pairing {
  /** Its number, from 1. */
  table: number;
  /** Who is X, and moves first. */
  x: string;
  /** Who is O; null if `x` has the bye, which counts as a win. */
  o: string | null;
  /** "ongoing" until one is set; "unplayed" if it has no point for either. */
  result: Result;
}

/** How one player is doing. A win or a bye scores 1, and a draw a half. */
export interface Standing {
  /** From 1. Players who are level in `points` and `opponentsPoints` share one. */
  rank: number;
  name: string;
  points: number;
  /** The tie-break: those of all whom they have played, and of their byes, added up. */
  opponentsPoints: number;
  /** Not counting byes. */
  wins: number;
  draws: number;
  losses: number;
  /** Those whose round has a result. */
  byes: number;
  /** How often they have been X. */
  firstMoves: number;
  /** Whether they will be paired in the next round. */
  isPresent: boolean;
}

/** How a tournament starts. */
export interface SwissOptions {
  /** The tournament's own, which heads its printed pages. */
  name?: string;
  /** Draws the lots that order players with equal points. By default 0; null draws one. */
  seed?: number | bigint | null;
  /** That of its refusals, and by default of its printed pages. */
  language?: LanguageLike;
}

/** @internal Get the C tournament of what a user passed as one. */
export let swissPointer: (swiss: Swiss) => Pointer;

/** @internal Check the number of a round, by default the last, and count it from 0. */
export function roundIndex(swiss: Swiss, round?: number): number {
  const paired = main.c.uttt_swiss_round_count(swissPointer(swiss));
  if (paired === 0) throw new RangeError("no round has been paired yet");
  return whole("round", round ?? paired, 1, paired) - 1;
}

function checkPlayer(name: string): void {
  if (!cString("a name", name).trim()) throw new RangeError("a player's name cannot be empty");
}

/**
 * A class tournament: equal points meet, nobody twice, and an odd one out has a bye.
 *
 * Rounds and tables are numbered from 1, as they are printed. What cannot be done throws
 * `RangeError`, with the reason in a teacher's terms. There is nothing to free.
 */
export class Swiss {
  readonly language: Language;
  readonly #seed: bigint;
  readonly #pointer: Pointer;

  static {
    swissPointer = (swiss) => {
      if (!(swiss instanceof Swiss)) throw wrongType("the tournament", "a Swiss", swiss);
      return swiss.#pointer;
    };
  }

  /** @param names A pasted list, as `addNames` takes it, or a list of names. */
  constructor(names: string | Iterable<string> = [], options: SwissOptions = {}) {
    this.#seed = seedNumber(only(options, "name", "seed", "language").seed);
    this.language = Language.from(options.language ?? "en");
    this.#pointer = main.call.uttt_swiss_new(this.#seed);
    finalizer.register(this, this.#pointer);
    this.name = options.name ?? "";
    if (typeof names === "string") this.addNames(names);
    else for (const name of listOf("names", names)) this.addPlayer(name);
  }

  /** Read what `dumps` or Python's `Swiss.save` wrote. Throws `RangeError` for anything else. */
  static loads(text: string, options: Pick<SwissOptions, "language"> = {}): Swiss {
    if (typeof text !== "string") throw wrongType("the text", "a string", text);
    const language = Language.from(only(options, "language").language ?? "en");
    const saved = parse(text, language);
    return new Swiss([], { name: saved.name ?? "", seed: BigInt(saved.seed), language }).#restore(
      saved,
    );
  }

  /** The tournament's own name, which can be set. */
  get name(): string {
    return main.call.uttt_swiss_title(this.#pointer) ?? "";
  }

  set name(name: string) {
    main.call.uttt_swiss_set_title(this.#pointer, cString("the name", name));
  }

  /** The names, in the order in which they were added. */
  get players(): string[] {
    return main.strings((player) => main.c.uttt_swiss_name(this.#pointer, player));
  }

  /** The tables of each round so far. A bye comes last. */
  get rounds(): Pairing[][] {
    const length = main.c.uttt_swiss_round_count(this.#pointer);
    return Array.from({ length }, (_, round) => this.#tables(round));
  }

  /** A line for each player, present or not, from the top. */
  get standings(): Standing[] {
    return this.players.map((_, index, names) => {
      const { player, isPresent, ...line } = main.call.uttt_swiss_standing(this.#pointer, index);
      return { name: memberOf(names, player), ...line, isPresent: isPresent !== 0 };
    });
  }

  /** Add a player, for the next round on. Returns the name: "Sam (2)" for a namesake. */
  addPlayer(name: string): string {
    checkPlayer(name);
    return this.#adding(() => main.call.uttt_swiss_add_player(this.#pointer, name))[0] as string;
  }

  /** Add a pasted list: one name on each line, or one line with commas. Returns the names. */
  addNames(text: string): string[] {
    cString("the names", text);
    return this.#adding(() => main.call.uttt_swiss_add_names(this.#pointer, text));
  }

  /** Rename a player, at any time. Returns the new name, as `addPlayer` does. */
  renamePlayer(name: string, newName: string): string {
    checkPlayer(newName);
    const player = this.#numberOf(name);
    main.call.uttt_swiss_rename_player(this.#pointer, player, newName);
    return memberOf(this.players, player);
  }

  /** Remove a player, and any table of theirs, unless they have played. */
  removePlayer(name: string): void {
    if (main.c.uttt_swiss_remove_player(this.#pointer, this.#numberOf(name)) < 0) {
      throw new RangeError(this.language.say("swiss.has-played"));
    }
  }

  /** Say that a player has left, or has come back. They keep their points. */
  setPresent(name: string, isPresent: boolean): void {
    if (typeof isPresent !== "boolean") throw wrongType("isPresent", "true or false", isPresent);
    main.call.uttt_swiss_set_present(this.#pointer, this.#numberOf(name), Number(isPresent));
  }

  /** Pair the next round, unless a result is missing or there is no way. */
  pair(): Pairing[] {
    const round = main.c.uttt_swiss_pair(this.#pointer);
    if (round >= 0) return this.#tables(round);
    const isUnfinished = main.reasonOf(round) === "needs-results";
    throw new RangeError(
      this.language.say(isUnfinished ? "swiss.needs-results" : "swiss.no-round"),
    );
  }

  /** Take the last round back, to pair it again, unless it has a result. */
  removeRound(): void {
    roundIndex(this);
    if (main.c.uttt_swiss_remove_round(this.#pointer) < 0) {
      throw new RangeError(this.language.say("swiss.has-results"));
    }
  }

  /** Set or correct a result, by default in the last round. "ongoing" clears it. */
  setResult(table: number, result: Result, options: { round?: number } = {}): void {
    const round = roundIndex(this, only(options, "round").round);
    const games = this.#tables(round).filter(({ o }) => o !== null).length;
    const index = whole("table", table, 1, games) - 1;
    main.call.uttt_swiss_set_result(
      this.#pointer,
      round,
      index,
      numberOf("result", Result, result),
    );
  }

  /** Write the tournament as JSON, which Python opens too. */
  dumps(): string {
    return `${JSON.stringify(this, null, 1)}\n`;
  }

  /** What `dumps` writes. */
  toJSON(): object {
    const present = new Map(this.standings.map((line) => [line.name, line.isPresent]));
    const rounds = this.rounds;
    return {
      format: formatFor(rounds.flat().map(({ result }) => result)),
      ...(this.name && { name: this.name }),
      seed: String(this.#seed),
      players: this.players.map((name) => ({ name, present: present.get(name) })),
      rounds: rounds.map((tables) => tables.map(({ x, o, result }) => ({ x, o, result }))),
    };
  }

  #restore({ players, rounds }: Saved): this {
    const damaged = (id: string, details: Record<string, string | number>) =>
      new RangeError(this.language.say(id, details));
    const numbers = new Map<string | null, number>();
    for (const [index, { name, present }] of players.entries()) {
      if (numbers.has(name)) throw damaged("swiss.file.twice", { name: escapeControls(name) });
      if (this.addPlayer(name) !== name) {
        throw damaged("swiss.file.bad-field", { field: `players[${index}].name` });
      }
      numbers.set(name, index);
      this.setPresent(name, present);
    }
    for (const [round, games] of rounds.entries()) {
      const [number, names] = [round + 1, games.flatMap(({ x, o }) => [x, o])];
      const stranger = names.find((name) => name && !numbers.has(name));
      if (stranger)
        throw damaged("swiss.file.stranger", { number, name: escapeControls(stranger) });
      if (names.at(-1) === null) names.pop();
      const seats = Int32Array.from(names, (name) => numbers.get(name) ?? -1);
      try {
        main.call.uttt_swiss_add_round(this.#pointer, seats, seats.length);
      } catch {
        throw damaged("swiss.file.bad-round", { number });
      }
      for (const [index, { o, result }] of games.entries()) {
        if (o !== null) this.setResult(index + 1, result);
      }
    }
    return this;
  }

  #adding(add: () => void): string[] {
    const before = this.players.length;
    try {
      add();
    } catch (cause) {
      throw new RangeError(this.language.say("swiss.too-many", { count: SWISS_MAX_PLAYERS }), {
        cause,
      });
    }
    return this.players.slice(before);
  }

  #numberOf(name: string): number {
    const number = this.players.indexOf(name);
    if (number < 0) throw new RangeError(`there is no player called "${name}"`);
    return number;
  }

  #tables(round: number): Pairing[] {
    const names = this.players;
    const length = main.c.uttt_swiss_table_count(this.#pointer, round);
    return Array.from({ length }, (_, index) => {
      const { x, o, result } = main.call.uttt_swiss_pairing(this.#pointer, round, index);
      return {
        table: index + 1,
        x: memberOf(names, x),
        o: names[o] ?? null,
        result: memberOf(Result, result),
      };
    });
  }

  /** @internal Keeps Vue from making a proxy, which would lack the private members. */
  get [Symbol.toStringTag](): string {
    return "Swiss";
  }
}
