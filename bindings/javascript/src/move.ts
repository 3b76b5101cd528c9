import { check } from "./calls.js";
import { whole, wrongType } from "./convert.js";
import { main } from "./library.js";

/** A square, or the move that marks it: the number `9 * row + column`, from 0 to 80. */
export type Move = number;

/** What is taken as a small board, or as a cell: a number from 0 to 8, or a name such as "NW". */
export type BoardLike = number | string;

/** What is taken as a move: its number, a name such as "C/NW", or its place. */
export type MoveLike =
  Move | string | { board: BoardLike; cell: BoardLike } | { row: number; column: number };

/** A number for C, which wraps large ones round: -1 for any that is off every board. */
function small(value: number): number {
  if (!Number.isInteger(value)) {
    throw new TypeError(`a move is made of whole numbers, not ${typeof value} ${String(value)}`);
  }
  return value === (value | 0) ? value : -1;
}

/** Read the name of a board or a cell, in any way that it can be written within a move. */
function placeNamed(name: string, what: string): number {
  const move = main.during((frame) => main.c.uttt_move_read(...frame.bytes(`C/${name}`), 0));
  if (move >= 0 && !/\d/.test(name)) return main.c.uttt_move_cell(move);
  throw new RangeError(
    `${what} must be a number from 0 to 8 or a name such as "NW", not "${name}"`,
  );
}

function placeIn(place: BoardLike, what: string): number {
  return typeof place === "string" ? placeNamed(place, what) : small(place);
}

/** Check the number or the name of a small board. */
export function boardNumber(board: BoardLike): number {
  return typeof board === "string" ? placeNamed(board, "a board") : whole("a board", board, 0, 8);
}

/** Get a move's number, leaving C to find whether it is on the board. */
export function moveNumber(move: MoveLike): number {
  if (typeof move === "number") return small(move);
  if (typeof move === "string") return main.call.uttt_move_read(move);
  if (typeof move === "object" && move !== null) {
    if ("board" in move) {
      const [board, cell] = [placeIn(move.board, "a board"), placeIn(move.cell, "a cell")];
      return main.c.uttt_move_from_board_cell(board, cell);
    }
    if ("row" in move) return main.c.uttt_move_from_row_column(small(move.row), small(move.column));
  }
  throw wrongType("a move", "a number, a name, { board, cell } or { row, column }", move);
}

/** Making moves, and taking them apart. */
export const Move = Object.freeze({
  /** Get the number of a move, or throw if it is none. */
  from(move: MoveLike): Move {
    const number = moveNumber(move);
    check(main.c.uttt_move_board(number));
    return number;
  },
  /** The board and then the cell, as in "C/NW". */
  name: (move: MoveLike): string => main.string(main.c.uttt_move_name(Move.from(move))),
  /** The small board, 0-8 in reading order. */
  board: (move: MoveLike): number => check(main.c.uttt_move_board(moveNumber(move))),
  /** The cell within that board, 0-8 in reading order. */
  cell: (move: MoveLike): number => check(main.c.uttt_move_cell(moveNumber(move))),
  /** The row of the whole picture, 0-8 from the top. */
  row: (move: MoveLike): number => check(main.c.uttt_move_row(moveNumber(move))),
  /** The column of the whole picture, 0-8 from the left. */
  column: (move: MoveLike): number => check(main.c.uttt_move_column(moveNumber(move))),
});
