/** Between JavaScript's values and C's. WebAssembly would turn a wrong type into 0 unremarked. */
import { Player } from "./generated/enums.js";

const MEBIBYTE = 2 ** 20;
const AN_INSTANT = 1e-9;
const LONE_SURROGATE = /\p{Surrogate}/u;

export const PLACES = [0, 1, 2, 3, 4, 5, 6, 7, 8];
export const SQUARES = Array.from({ length: 81 }, (_, square) => square);

export function wrongType(name: string, expected: string, value: unknown): TypeError {
  const found = value === null ? "null" : typeof value;
  return new TypeError(`${name} must be ${expected}, not ${found}`);
}

/** Refuse an option that is misspelt, or a bare value in place of the options. */
export function only<T extends object>(options: T, ...names: (keyof T & string)[]): T {
  if (typeof options !== "object" || options === null) {
    throw wrongType("the options", `an object such as { ${names[0]}: ... }`, options);
  }
  for (const name of Object.keys(options)) {
    if (!(names as string[]).includes(name)) {
      throw new TypeError(`there is no option "${name}"; there are ${names.join(", ")}`);
    }
  }
  return options;
}

export function whole(name: string, value: number, least: number, most = Number.MAX_SAFE_INTEGER) {
  if (typeof value !== "number") throw wrongType(name, "a number", value);
  if (!Number.isInteger(value) || value < least || value > most) {
    throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${value}`);
  }
  return value;
}

export function seedNumber(seed: number | bigint | null = 0): bigint {
  if (seed === null) return BigInt(Math.floor(Math.random() * 2 ** 32));
  if (typeof seed !== "bigint") return BigInt(whole("seed", seed, 0));
  if (seed !== BigInt.asUintN(64, seed)) throw new RangeError("seed must be from 0 to 2 ** 64 - 1");
  return seed;
}

/** For each of the three limits, C takes 0 to mean that none is given. */
export function nodeLimit(nodes: number | undefined): bigint {
  return nodes === undefined ? 0n : BigInt(whole("nodes", nodes, 1));
}

export function timeLimit(time: number | undefined): number {
  if (time === undefined) return 0;
  if (typeof time !== "number") throw wrongType("time", "a number of seconds", time);
  if (!(time >= 0)) throw new RangeError(`time must be 0 seconds or more, not ${time}`);
  return Math.max(time, AN_INSTANT);
}

export function memoryLimit(memory: number | undefined): number {
  return memory === undefined ? 0 : whole("memory", memory, MEBIBYTE, 1024 * MEBIBYTE);
}

/** Check that a text will reach C unchanged. */
export function cString(name: string, text: string): string {
  if (typeof text !== "string") throw wrongType(name, "a string", text);
  if (text.includes("\0") || LONE_SURROGATE.test(text)) {
    throw new RangeError(`${name} cannot hold a NUL or half of a surrogate pair`);
  }
  return text;
}

/** Get the number that C has for a member of an enum, in any letter case. */
export function numberOf<T extends string>(name: string, members: readonly T[], member: T): number {
  if (typeof member !== "string") throw wrongType(name, "a string", member);
  let number = members.indexOf(member);
  if (number < 0) number = members.findIndex((it) => it.toLowerCase() === member.toLowerCase());
  if (number < 0) {
    throw new RangeError(`${name} must be one of ${members.join(", ")}, not "${member}"`);
  }
  return number;
}

export function memberOf<T>(members: readonly T[], number: number): T {
  const member = members[number];
  if (member === undefined) throw new Error(`libuttt has no name for its own value ${number}`);
  return member;
}

/** In C, player 0 is nobody. */
export function playerNumber(player: Player): number {
  return numberOf("a player", Player, player) + 1;
}

export function playerOf(number: number): Player {
  return memberOf(Player, number - 1);
}

/** List the members of a set in which bit n stands for member n. */
export function membersIn<T>(members: readonly T[], bits: number): T[] {
  return members.filter((_, number) => (bits >> number) & 1);
}

export function bitsOf(numbers: readonly number[]): number {
  return numbers.reduce((bits, number) => bits | (1 << number), 0);
}

export function listOf<T>(name: string, values: Iterable<T>): T[] {
  if (typeof values !== "object" || !values?.[Symbol.iterator]) {
    throw wrongType(name, "a list", values);
  }
  return [...values];
}

export function bytesOfBase64(base64: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/** Make a `Map` that `JSON.stringify` writes as an object, where it would lose the contents. */
export function jsonMap<K, V>(entries: Iterable<readonly [K, V]>): Map<K, V> {
  const map = new Map(entries);
  return Object.defineProperty(map, "toJSON", { value: () => Object.fromEntries(map) });
}

/** Likewise a `Set`, which is written as a list. */
export function jsonSet<T>(values: Iterable<T>): Set<T> {
  const set = new Set(values);
  return Object.defineProperty(set, "toJSON", { value: () => [...set] });
}
