/** Calling C, and turning its errors into exceptions. */
import { wrongType } from "./convert.js";
import { type Diagnostic, ILLEGAL, IllegalMoveError, ParseError } from "./errors.js";
import type { Pointer } from "./exports.js";
import { main } from "./library.js";

export function reasonOf(error: number): string {
  return main.string(main.c.uttt_error_name(error));
}

export function errorOf(error: number, message = main.string(main.c.uttt_strerror(error))): Error {
  const reason = ILLEGAL.find((name) => name === reasonOf(error));
  return reason ? new IllegalMoveError(message, reason) : new RangeError(message);
}

/** Pass on what a C call returned, unless it is an error. */
export function check(outcome: number): number {
  if (outcome < 0) throw errorOf(outcome);
  return outcome;
}

/** The same for a call that reads a text. */
export function checkRead([outcome, why]: [number, Diagnostic]): number {
  if (outcome < 0 && why.line) throw new ParseError(reasonOf(outcome), why);
  return check(outcome);
}

/** Run a C call that writes as snprintf does. */
export function textOf(write: (buffer: Pointer, size: number) => number): string {
  return main.text((buffer, size) => check(write(buffer, size)));
}

/** Follow a long call by the share of it that is done, from 0 to 1. Throw to stop the call. */
export type Progress = (done: number) => void;

/** Run a long call of the glue, as `Machine.ask` does. */
export function follow<Reply>(call: () => number, progress?: Progress): [number, Reply] {
  if (progress !== undefined && typeof progress !== "function") {
    throw wrongType("progress", "a function", progress);
  }
  const [outcome, reply] = main.ask<Reply>(call, { progress: (done) => void progress?.(done) });
  return [check(outcome), reply];
}
