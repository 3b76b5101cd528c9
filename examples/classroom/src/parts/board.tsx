import { type Game, Move, PLACE_WORDS, type SvgOptions } from "libuttt/manual";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Board, type Square } from "../../../../bindings/python/uttt/widget/board.js";
import { isDark } from "../theme.js";

interface Props {
  game: Game;
  picture?: SvgOptions;
  /**
   * "move" offers the legal moves and shows where each sends. "wait" offers none. "point" offers
   * every square and gives nothing away, for a question whose answer is a board.
   */
  mode?: "move" | "wait" | "point";
  onSelect(square: Move): void;
}

const SQUARES = Array.from({ length: 81 }, (_, square) => square);
const STATES = { undecided: "", X: ", won by X", O: ", won by O", tied: ", tied" };

function sends(game: Game, move: Move): Square["sends"] {
  const after = game.copy();
  after.play(move);
  return after.isOver ? null : (after.target ?? "any");
}

function describeSquare(game: Game, square: Move, mode: Props["mode"]): Square {
  const board = Move.board(square);
  const label =
    `${PLACE_WORDS[board]} board${STATES[game.boardState(board)]}, ` +
    `${PLACE_WORDS[Move.cell(square)]} cell: ${game.mark(square) ?? "empty"}` +
    (square === game.lastMove ? ", the last move" : "");
  if (mode !== "move" || !game.isLegal(square)) {
    return { label, legal: mode === "point", sends: null };
  }
  const target = sends(game, square);
  const effect =
    target === null
      ? "Ends the game"
      : target === "any"
        ? "Gives a free move"
        : `Sends to the ${PLACE_WORDS[target]} board`;
  return { label: `${label}. ${effect}`, legal: true, sends: target };
}

function svgOf(game: Game, picture?: SvgOptions): string {
  return game.toSvg({ theme: isDark.value ? "dark" : "light", ...picture });
}

/** The board that the notebook widget uses too. */
export function GameBoard({ game, picture, mode = "move", onSelect }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const listener = useRef(onSelect);
  listener.current = onSelect;
  const board = useMemo(() => new Board({ onSelect: (square) => listener.current(square) }), []);
  const view = {
    svg: svgOf(game, picture),
    squares: SQUARES.map((square) => describeSquare(game, square, mode)),
    turn: mode === "move" ? game.turn : null,
    dark: isDark.value,
  };

  useLayoutEffect(() => host.current?.append(board.element), [board]);
  useLayoutEffect(() => board.update(view));
  return <div class="stage" ref={host} />;
}

/** A board that is only to be looked at. */
export function StillBoard({ game, picture }: Pick<Props, "game" | "picture">) {
  return <Picture class="stage" svg={svgOf(game, picture)} />;
}

export function Picture(props: { class: string; svg: string }) {
  // The library escapes users' text in its SVG.
  return <div class={props.class} dangerouslySetInnerHTML={{ __html: props.svg }} />;
}
