import { type coach, Move, type SvgOptions } from "libuttt/manual";
import type { ComponentChildren } from "preact";
import { Icon } from "./icons.js";

export interface Note {
  tone: "plain" | "good" | "problem" | "hint";
  title?: string;
  text: string;
  /** Set if the note is one step of a hint, counted from 0. */
  hint?: { of: coach.Hint; step: number };
}

const LAST_STEP = 2;

/** The step after the one in `note`, or else the first. */
export function hintNote(hint: coach.Hint, note?: Note | null): Note {
  const step = Math.min(note?.hint ? note.hint.step + 1 : 0, LAST_STEP);
  const title = `Hint ${step + 1} of ${hint.steps.length}`;
  return { tone: "hint", title, text: hint.steps[step] as string, hint: { of: hint, step } };
}

export function isLastHint(note: Note | null): boolean {
  return note?.hint?.step === LAST_STEP;
}

/** What a step of a hint points at on the board. */
export function hintStars(note: Note | null): SvgOptions {
  if (!note?.hint || note.hint.step === 0) return {};
  const { move } = note.hint.of;
  return isLastHint(note) ? { stars: [move] } : { starredBoards: [Move.board(move)] };
}

/** Where the app talks to the player. A screen reader speaks each change. */
export function Coach({ note, children }: { note: Note; children?: ComponentChildren }) {
  return (
    <div class={`coach ${note.tone}`}>
      <Icon name={note.tone} />
      <div>
        <p role="status">
          {note.title && <b>{note.title} </b>}
          {note.text}
        </p>
        {children}
      </div>
    </div>
  );
}
