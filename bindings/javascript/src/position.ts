import { check } from "./calls.js";
import {
  memberOf,
  membersIn,
  numberOf,
  only,
  PLACES,
  playerNumber,
  playerOf,
  seedNumber,
  whole,
  wrongType,
} from "./convert.js";
import { type DiagramOptions, type Rows, valueOfDiagram } from "./diagram.js";
import { GameResult } from "./game-result.js";
import { BoardState, Player, Rules } from "./generated/enums.js";
import { type Structs, SYMMETRIES } from "./generated/exports.js";
import { Handle } from "./handle.js";
import { main } from "./library.js";
import { allocated, type Pointer } from "./memory.js";
import { type BoardLike, boardNumber, Move, type MoveLike, moveNumber } from "./move.js";
import { drawSvg, drawText, type SvgOptions } from "./pictures.js";

/** What a square holds. */
export type Mark = Player | null;

/** In C, 0 is nobody. */
const MARKS = [null, ...Player];

/** How an empty board starts. */
export interface PositionOptions {
  rules?: Rules;
  /** The player who moves first. */
  first?: Player;
}

/** Lets this module's own bytes through the public constructor. */
class Value {
  constructor(readonly bytes: Uint8Array) {}
}

/** @internal Get the C struct of what a user passed as a position. */
export let bytesOf: (position: Position) => Uint8Array;

/** @internal Wrap a C struct. */
export function positionOf(bytes: Uint8Array): Position {
  return new Position(new Value(bytes) as PositionOptions);
}

/** @internal Make a C game that starts from a position, for the calls that take one. */
export function handleAt(position: Position): Handle {
  const handle = new Handle(main.c.uttt_game_new(0));
  main.call.uttt_game_set_position(handle.pointer, bytesOf(position), 1);
  return handle;
}

/** Where C works on a position. A search makes too many calls to allocate for each. */
let desk: Pointer = 0;

/**
 * The marks, the rules, and who must play where: a game without its history.
 *
 * A position never changes. Use `positionHash()` as its key in a `Map`. An `Engine` and `solve`
 * take one in place of a game.
 */
export class Position {
  readonly #bytes: Uint8Array;

  static {
    bytesOf = (position) => {
      if (!(position instanceof Position)) throw wrongType("the position", "a Position", position);
      return position.#bytes;
    };
  }

  /** Make the empty board; by default under the standard rules, with X to move. */
  constructor(options: PositionOptions = {}) {
    if (options instanceof Value) {
      this.#bytes = options.bytes;
    } else {
      const { rules = "standard", first = "X" } = only(options, "rules", "first");
      const number = numberOf("rules", Rules, rules);
      this.#bytes = main.call.uttt_position_init(null, number, playerNumber(first));
    }
  }

  /** Build a position from its marks, or throw `RangeError` if they contradict the rules. */
  static fromGrid(rows: Rows, options: DiagramOptions = {}): Position {
    return positionOf(valueOfDiagram(rows, options));
  }

  /** Get the position that a move leads to, or throw `IllegalMoveError`. */
  after(move: MoveLike): Position {
    const number = moveNumber(move);
    const error = main.c.uttt_position_play(this.#lend(), number);
    if (!error) return positionOf(main.bytes(desk, this.#bytes.length).slice());
    throw main.errorOf(error, main.call.uttt_game_explain(handleAt(this).pointer, number));
  }

  /** List the legal moves in ascending order. There are none once the game is over. */
  legalMoves(): Move[] {
    return main.moves((moves) => main.c.uttt_position_legal_moves(this.#lend(), moves));
  }

  /** Check a move. */
  isLegal(move: MoveLike): boolean {
    const number = moveNumber(move);
    return main.c.uttt_position_play(this.#lend(), number) === 0;
  }

  /** Play one uniformly random game to its end. Without a seed, each call plays a new one. */
  playout(options: { seed?: number | bigint | null } = {}): GameResult {
    const random = BigUint64Array.of(seedNumber(only(options, "seed").seed ?? null));
    return main.during((frame) =>
      memberOf(GameResult, main.c.uttt_position_playout(this.#lend(), frame.numbers(random))),
    );
  }

  /** The rule set. */
  get rules(): Rules {
    return memberOf(Rules, this.#members().rules);
  }

  /** The player to move; in a finished game, the one who would have moved. */
  get turn(): Player {
    return playerOf(main.c.uttt_position_turn(this.#lend()));
  }

  /** The board that the next move must be in; null if it is free or the game is over. */
  get target(): number | null {
    return PLACES[this.#members().target] ?? null;
  }

  /** The boards that the next move may be in. */
  get playableBoards(): number[] {
    return [...new Set(this.legalMoves().map(Move.board))].sort();
  }

  /** Whether the game has ended. */
  get isOver(): boolean {
    return this.result !== "ongoing";
  }

  /** The result. */
  get result(): GameResult {
    return memberOf(GameResult, main.c.uttt_position_result(this.#lend()));
  }

  /** The player who has won, if one has. */
  get winner(): Player | null {
    return Player[main.c.uttt_position_result(this.#lend()) - 1] ?? null;
  }

  /** The picture, as new lists: `grid[row][column]`. */
  get grid(): Mark[][] {
    return this.#marks(main.c.uttt_move_from_row_column);
  }

  /** The same marks board by board: `cells[board][cell]`. */
  get cells(): Mark[][] {
    return this.#marks(main.c.uttt_move_from_board_cell);
  }

  /** The state of each small board. */
  get boards(): BoardState[] {
    const position = this.#lend();
    return PLACES.map((at) => memberOf(BoardState, main.c.uttt_position_board_state(position, at)));
  }

  /** Get the mark in a square, or null if it is empty. */
  mark(square: MoveLike): Mark {
    const number = Move.from(square);
    return MARKS[main.c.uttt_position_mark(this.#lend(), number)] as Mark;
  }

  /** List the cells with which a player would win a small board, whoever is to move. */
  winningCells(board: BoardLike, player: Player): number[] {
    const [place, side] = [boardNumber(board), playerNumber(player)];
    return membersIn(PLACES, main.c.uttt_position_winning_cells(this.#lend(), place, side));
  }

  /** Hash the position to 64 bits that are the same on every machine and in every release. */
  positionHash(): bigint {
    return BigInt.asUintN(64, main.c.uttt_position_hash(this.#lend()));
  }

  /** Compare rules, marks, boards, turn and target, however they were reached. */
  equals(other: Position): boolean {
    return bytesOf(other).every((byte, index) => byte === this.#bytes[index]);
  }

  /** Turn or mirror it: 0-3 are quarter turns clockwise, and 4-7 swap left and right first. */
  transformed(symmetry: number): Position {
    whole("a symmetry", symmetry, 0, SYMMETRIES - 1);
    return positionOf(main.call.uttt_position_transform(this.#bytes, symmetry));
  }

  /** Find the lowest symmetry that brings the position to its canonical form. */
  canonicalSymmetry(): number {
    return check(main.c.uttt_position_canonical_symmetry(this.#lend()));
  }

  /** Get the canonical form: the same position for all eight images of this one. */
  canonical(): Position {
    return this.transformed(this.canonicalSymmetry());
  }

  /** Draw the board in ASCII, or with box-drawing characters. */
  toText(options: { unicode?: boolean } = {}): string {
    return drawText(handleAt(this), options);
  }

  /** Draw the board as SVG, to save as a file or to put straight into HTML. */
  toSvg(options: SvgOptions = {}): string {
    return drawSvg(handleAt(this), options);
  }

  /** The board as text. */
  toString(): string {
    return this.toText();
  }

  /** What `JSON.stringify` writes: the `grid`, and the options that `fromGrid` needs. */
  toJSON(): { grid: Mark[][] } & DiagramOptions {
    const { grid, turn, target, rules, boards } = this;
    return { grid, turn, target, rules, boards };
  }

  /** @internal Node's console shows the board. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.toText();
  }

  /** The copy in C is good until another position is used, or a user's code runs. */
  #lend(): Pointer {
    desk ||= allocated(main.c.calloc(this.#bytes.length, 1));
    main.bytes(desk, this.#bytes.length).set(this.#bytes);
    return desk;
  }

  #members(): Structs["Position"] {
    return main.during((frame) => frame.read("Position", this.#lend()));
  }

  #marks(squareAt: (list: number, place: number) => Move): Mark[][] {
    const position = this.#lend();
    return PLACES.map((list) =>
      PLACES.map(
        (place) => MARKS[main.c.uttt_position_mark(position, squareAt(list, place))] as Mark,
      ),
    );
  }

  /** @internal Keeps Vue from making a proxy, which would lack the private members. */
  get [Symbol.toStringTag](): string {
    return "Position";
  }
}
