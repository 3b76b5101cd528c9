import type { printables } from "libuttt/manual";
import { say } from "../language.js";
import { Picture } from "./board.js";

/** Pages as they will print, which are then all that the browser prints. */
export function Pages({ pages, paper }: { pages: string[]; paper: printables.Paper }) {
  return (
    <>
      <style>{`@page { size: ${paper}; margin: 0; }`}</style>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="pages" aria-label={say("app.print.preview")} tabIndex={0}>
        {pages.map((svg, number) => (
          <Picture key={number} class="page" svg={svg} />
        ))}
      </section>
    </>
  );
}
