/** A hint is shown one step at a time. */
import { type coach, Move, type SvgOptions } from "libuttt/manual";
import { say } from "../language.js";
import type { Note } from "./coach.js";

type Hint = Pick<coach.Hint, "steps"> & { move: Move | null };

export interface HintStep {
  hint: Hint;
  /** From 0. */
  step: number;
}

const LAST_STEP = 2;

export function nextStep(hint: Hint, shown: HintStep | null): HintStep {
  return { hint, step: shown ? Math.min(shown.step + 1, LAST_STEP) : 0 };
}

export function isLastStep(shown: HintStep | null): boolean {
  return shown?.step === LAST_STEP;
}

export function hintButtonText(shown: HintStep | null): string {
  return shown ? say("app.hint.more") : say("controls.hint");
}

export function hintNote({ hint, step }: HintStep): Note {
  const title = say("controls.hint-step", { number: step + 1, count: hint.steps.length });
  return { tone: "hint", title, text: hint.steps[step] as string };
}

/** What a step points at on the board. The last names its move, so the board shows the names. */
export function hintPicture(shown: HintStep | null): SvgOptions {
  const move = shown?.hint.move ?? null;
  if (move === null || shown?.step === 0) return {};
  return isLastStep(shown)
    ? { stars: [move], labels: true }
    : { starredBoards: [Move.board(move)] };
}
