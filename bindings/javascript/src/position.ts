import { check } from "./calls.js";
import {
  memberOf,
  membersIn,
  numberOf,
  only,
  PLACES,
  playerNumber,
  seedNumber,
  whole,
  wrongType,
} from "./convert.js";
import { type DiagramOptions, type Rows, valueOfDiagram } from "./diagram.js";
import { GameResult } from "./game-result.js";
import { BoardState, Player, Rules } from "./generated/enums.js";
import { SYMMETRIES } from "./generated/exports.js";
import { Handle } from "./handle.js";
import { main } from "./library.js";
import { allocated, type Pointer, type Words } from "./memory.js";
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

/** A `uttt_position` is fixed for ever. This word of it has four members, of a byte each. */
const [WORDS, STATE] = [16, 11];
const [SIDE, TARGET, RULES, RESULT] = [0, 8, 16, 24];

/** Lets this module's own words through the public constructor. */
class Value {
  constructor(readonly words: Words) {}
}

/** @internal Get the C struct of what a user passed as a position. */
export let wordsOf: (position: Position) => Words;

/** @internal Wrap a C struct. */
export function positionOf(words: Words): Position {
  return new Position(new Value(words) as PositionOptions);
}

let desk: Pointer = 0;

/**
 * Put a position where C can work on it, as a search makes too many calls to allocate for each.
 * It is good until another position is used, or a user's code runs.
 */
function lend(words: Words): Pointer {
  desk ||= allocated(main.c.calloc(WORDS, 4));
  main.writeWords(desk, words);
  return desk;
}

/** Leaves out the spare words. A search is half as fast again with a literal as with a loop. */
function positionOnDesk(): Position {
  const all = main.words;
  const at = desk >> 2;
  // biome-ignore format: a word a line would be no clearer
  return positionOf([
    all[at], all[at + 1], all[at + 2], all[at + 3], all[at + 4], all[at + 5],
    all[at + 6], all[at + 7], all[at + 8], all[at + 9], all[at + 10], all[at + STATE],
  ] as Words);
}

/** @internal Get the position of a C game. */
export function positionIn(game: Pointer): Position {
  main.c.uttt_game_position(game, lend([]));
  return positionOnDesk();
}

/** @internal Make a C game that starts from a position, for the calls that take one. */
export function handleAt(position: Position): Handle {
  const handle = new Handle(main.c.uttt_game_new(0));
  check(main.c.uttt_game_set_position(handle.pointer, lend(wordsOf(position)), 1));
  return handle;
}

/**
 * The marks, the rules, and who must play where: a game without its history.
 *
 * A position never changes. Use `positionHash()` as its key in a `Map`. An `Engine` and `solve`
 * take one in place of a game.
 */
export class Position {
  readonly #words: Words;

  static {
    wordsOf = (position) => {
      if (!(position instanceof Position)) throw wrongType("the position", "a Position", position);
      return position.#words;
    };
  }

  /** Make the empty board; by default under the standard rules, with X to move. */
  constructor(options: PositionOptions = {}) {
    if (options instanceof Value) {
      this.#words = options.words;
    } else {
      const { rules = "standard", first = "X" } = only(options, "rules", "first");
      const number = numberOf("rules", Rules, rules);
      this.#words = main.call.uttt_position_init(null, number, playerNumber(first));
    }
  }

  /** Build a position from its marks, or throw `RangeError` if they contradict the rules. */
  static fromGrid(rows: Rows, options: DiagramOptions = {}): Position {
    return positionOf(valueOfDiagram(rows, options));
  }

  /** Get the position that a move leads to, or throw `IllegalMoveError`. */
  after(move: MoveLike): Position {
    const number = moveNumber(move);
    const error = main.c.uttt_position_play(lend(this.#words), number);
    if (!error) return positionOnDesk();
    throw main.errorOf(error, main.call.uttt_game_explain(handleAt(this).pointer, number));
  }

  /** List the legal moves in ascending order. There are none once the game is over. */
  legalMoves(): Move[] {
    return main.moves((moves) => main.c.uttt_position_legal_moves(lend(this.#words), moves));
  }

  /** Check a move. */
  isLegal(move: MoveLike): boolean {
    const number = moveNumber(move);
    return main.c.uttt_position_play(lend(this.#words), number) === 0;
  }

  /** Play one uniformly random game to its end. Without a seed, each call plays a new one. */
  playout(options: { seed?: number | bigint | null } = {}): GameResult {
    const random = BigUint64Array.of(seedNumber(only(options, "seed").seed ?? null));
    return main.during((frame) =>
      memberOf(GameResult, main.c.uttt_position_playout(lend(this.#words), frame.numbers(random))),
    );
  }

  /** The rule set. */
  get rules(): Rules {
    return memberOf(Rules, this.#state(RULES));
  }

  /** The player to move; in a finished game, the one who would have moved. */
  get turn(): Player {
    return memberOf(Player, this.#state(SIDE));
  }

  /** The board that the next move must be in; null if it is free or the game is over. */
  get target(): number | null {
    return PLACES[this.#state(TARGET)] ?? null;
  }

  /** The boards that the next move may be in. */
  get playableBoards(): number[] {
    return [...new Set(this.legalMoves().map(Move.board))].sort();
  }

  /** Whether the game has ended. */
  get isOver(): boolean {
    return this.#state(RESULT) !== 0;
  }

  /** The result. */
  get result(): GameResult {
    return memberOf(GameResult, this.#state(RESULT));
  }

  /** The player who has won, if one has. */
  get winner(): Player | null {
    return MARKS[this.#state(RESULT)] ?? null;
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
    const position = lend(this.#words);
    return PLACES.map((at) => memberOf(BoardState, main.c.uttt_position_board_state(position, at)));
  }

  /** Get the mark in a square, or null if it is empty. */
  mark(square: MoveLike): Mark {
    const number = Move.from(square);
    return MARKS[main.c.uttt_position_mark(lend(this.#words), number)] as Mark;
  }

  /** List the cells with which a player would win a small board, whoever is to move. */
  winningCells(board: BoardLike, player: Player): number[] {
    const [place, side] = [boardNumber(board), playerNumber(player)];
    return membersIn(PLACES, main.c.uttt_position_winning_cells(lend(this.#words), place, side));
  }

  /** Hash the position to 64 bits that are the same on every machine and in every release. */
  positionHash(): bigint {
    return BigInt.asUintN(64, main.c.uttt_position_hash(lend(this.#words)));
  }

  /** Compare rules, marks, boards, turn and target, however they were reached. */
  equals(other: Position): boolean {
    return wordsOf(other).every((word, index) => index > STATE || word === this.#words[index]);
  }

  /** Turn or mirror it: 0-3 are quarter turns clockwise, and 4-7 swap left and right first. */
  transformed(symmetry: number): Position {
    whole("a symmetry", symmetry, 0, SYMMETRIES - 1);
    main.c.uttt_position_transform(lend(this.#words), symmetry);
    return positionOnDesk();
  }

  /** Find the lowest symmetry that brings the position to its canonical form. */
  canonicalSymmetry(): number {
    return check(main.c.uttt_position_canonical_symmetry(lend(this.#words)));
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

  #state(member: number): number {
    return ((this.#words[STATE] as number) >> member) & 0xff;
  }

  #marks(squareAt: (list: number, place: number) => Move): Mark[][] {
    const position = lend(this.#words);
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
