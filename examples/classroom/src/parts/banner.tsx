import type { Player } from "libuttt/manual";
import type { ComponentChildren } from "preact";
import { Mark } from "./icons.js";

interface Props {
  title: string;
  /** A small line above the title. */
  place?: string;
  /** Whose colours to wear, with their mark; null for a draw. */
  side?: Player | null;
  children?: ComponentChildren;
}

/** The head of each view. A screen reader speaks it whole when it changes. */
export function Banner({ title, place, side, children }: Props) {
  return (
    <section class={`banner ${side ?? ""}`} aria-live="polite" aria-atomic="true" tabIndex={-1}>
      {side !== undefined && <Mark player={side} />}
      <div>
        {place && <p class="aside">{place}</p>}
        <h2>{title}</h2>
        <p>{children}</p>
      </div>
    </section>
  );
}
