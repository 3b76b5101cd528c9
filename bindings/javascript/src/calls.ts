/** What the faces share when they call C. */
import { wrongType } from "./convert.js";
import type { Follower } from "./frame.js";
import { main } from "./library.js";

/** Pass on what a call of `main.c` returned, unless it is an error. */
export function check(outcome: number): number {
  return main.check(outcome);
}

/** Follow a long call by the share of it that is done, from 0 to 1. Throw to stop the call. */
export type Progress = (done: number) => void;

/** Check a user's `progress`, whose answer must not stop the call. */
export function follower(progress: Progress | undefined): Follower<unknown> | undefined {
  if (progress !== undefined && typeof progress !== "function") {
    throw wrongType("progress", "a function", progress);
  }
  return progress && ((done) => void progress(done));
}
