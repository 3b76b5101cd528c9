import "libuttt/board";
import type { MoveEvent, RefusalEvent, UtttBoard } from "libuttt/board";
import type { Game, Move, SvgOptions } from "libuttt/manual";
import { theme } from "../theme.js";

type Shown = Partial<Pick<UtttBoard, "game" | "view" | "picture" | "mode">>;

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "uttt-board": Shown & {
        theme: UtttBoard["theme"];
        quiet: boolean;
        onmove(event: MoveEvent): void;
        onrefusal(event: RefusalEvent): void;
      };
    }
  }
}

/** The board to play on. Any square can be chosen, as it is the coach who explains a refusal. */
export function GameBoard({ onSelect, ...shown }: Shown & { onSelect(square: Move): void }) {
  return (
    <div class="stage">
      <uttt-board
        {...shown}
        theme={theme.value}
        quiet
        onmove={({ detail }) => onSelect(detail.move)}
        onrefusal={(event) => {
          event.preventDefault();
          onSelect(event.detail.square);
        }}
      />
    </div>
  );
}

/** A board that is only to be looked at. */
export function StillBoard(props: { class: string; game: Game; picture?: SvgOptions }) {
  const svg = props.game.toSvg({ theme: theme.value, ...props.picture });
  return <Picture class={props.class} svg={svg} />;
}

export function Picture(props: { class: string; svg: string }) {
  // The library escapes users' text in its SVG.
  return <div class={props.class} dangerouslySetInnerHTML={{ __html: props.svg }} />;
}
