import type { ComponentChildren } from "preact";
import { Icon } from "./icons.js";

export interface Note {
  tone: "plain" | "good" | "problem" | "hint";
  title?: string;
  text: string;
}

interface Props {
  note: Note;
  /** The task or the hint, which stays in sight while a wrong tap is explained. */
  reminder?: string | null;
  children?: ComponentChildren;
}

/** Where the app talks to the player. A screen reader speaks each change. */
export function Coach({ note, reminder, children }: Props) {
  return (
    <div class={`coach ${note.tone}`}>
      <Icon name={note.tone} />
      <div>
        <p role="status">
          {note.title && <b>{note.title} </b>}
          {note.text}
        </p>
        {reminder && reminder !== note.text && <p class="reminder">{reminder}</p>}
        {children}
      </div>
    </div>
  );
}
