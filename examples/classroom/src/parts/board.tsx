import "libuttt/board";
import type { MoveEvent, RefusalEvent, UtttBoard } from "libuttt/board";
import { type Game, Move, type SvgOptions } from "libuttt/manual";
import { theme } from "../theme.js";
import { Icon } from "./icons.js";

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

/** A warning sign over a square, by the geometry that the library promises for its pictures. */
function warningSign(square: Move): string {
  const [board, cell] = [Move.board(square), Move.cell(square)];
  const centre = (tile: number, place: number) => 150 * tile + 75 + 40 * (place - 1);
  const x = centre(board % 3, cell % 3);
  const y = centre(Math.floor(board / 3), Math.floor(cell / 3));
  return `<path class="refused" transform="translate(${x} ${y})" d="M-20-20h40v40h-40zM0-11V3m0 8v.01"/>`;
}

interface StillProps {
  class: string;
  game: Game;
  picture?: SvgOptions;
  /** A square that was played against the rules. */
  refused?: Move | null;
}

/** A board that is only to be looked at. */
export function StillBoard({ game, picture, refused = null, ...props }: StillProps) {
  const svg = game.toSvg({ theme: theme.value, ...picture });
  const mark = refused === null ? "" : warningSign(refused);
  return <Picture class={props.class} svg={svg.replace(/<\/svg>\s*$/, `${mark}$&`)} />;
}

/** What stands in for a board that nobody may see. */
export function CoveredBoard(props: { class: string }) {
  return (
    <div class={`${props.class} covered`}>
      <Icon name="pause" />
    </div>
  );
}

export function Picture(props: { class: string; svg: string }) {
  // The library escapes users' text in its SVG.
  return <div class={props.class} dangerouslySetInnerHTML={{ __html: props.svg }} />;
}
