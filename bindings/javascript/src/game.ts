import { check, errorOf, follow, type Progress, textOf } from "./calls.js";
import {
  boardNumber,
  cString,
  memberOf,
  membersIn,
  numberOf,
  only,
  PLACES,
  playerNumber,
  playerOf,
  whole,
  wrongType,
} from "./convert.js";
import { BoardState, Ending, Format, Player, Result, Rules } from "./enums.js";
import type { Pointer } from "./exports.js";
import { Handle } from "./handle.js";
import { main } from "./library.js";
import { Move, type MoveLike, moveNumber } from "./move.js";
import { drawSvg, drawText, type SvgOptions } from "./pictures.js";
import { Tags } from "./tags.js";

/** How a game starts. */
export interface GameOptions {
  rules?: Rules;
  /** The player who moves first. */
  first?: Player;
}

/** @internal Get the handle of what a user passed as a game. */
export let handleOf: (game: Game) => Handle;

/** @internal Take over a C game. */
export function gameOf(pointer: Pointer): Game {
  return new Game(new Handle(pointer) as GameOptions);
}

/** @internal Check a move, so that the error has the sentence that fits it. */
export function legalMove(game: Game, move: MoveLike): Move {
  const number = moveNumber(move);
  const error = main.c.uttt_game_check(handleOf(game).pointer, number);
  if (error) throw errorOf(error, game.explain(number));
  return number;
}

function boardOrNull(target: number): number | null {
  return PLACES[target] ?? null;
}

/**
 * A game of Ultimate Tic-Tac-Toe: its rules, start, moves, tags and comments.
 *
 * Boards and cells are numbered 0-8 in reading order. There is nothing to free.
 */
export class Game {
  readonly #handle: Handle;

  static {
    handleOf = (game) => {
      if (!(game instanceof Game)) throw wrongType("the game", "a Game", game);
      return game.#handle;
    };
  }

  /** Start on an empty board; by default under the standard rules, with X to move. */
  constructor(options: GameOptions = {}) {
    if (options instanceof Handle) {
      this.#handle = options;
    } else {
      this.#handle = new Handle(main.c.uttt_game_new(0));
      this.reset(options);
    }
  }

  /** Start again on an empty board, with no tags; by default under the same rules. */
  reset(options: GameOptions = {}): void {
    const { rules = this.rules, first = this.first } = only(options, "rules", "first");
    main.c.uttt_game_reset(this.#game, numberOf("rules", Rules, rules), playerNumber(first));
  }

  /** Make an independent copy, with the same history, tags and comments. */
  copy(): Game {
    return gameOf(main.c.uttt_game_copy(this.#game));
  }

  /** Play a move, or throw `IllegalMoveError` and change nothing. */
  play(move: MoveLike): void {
    const number = legalMove(this, move);
    main.c.uttt_game_play(this.#game, number);
  }

  /** Take back the last move and return it. Throws `RangeError` if there is none. */
  undo(): Move {
    const move = check(main.c.uttt_game_last_move(this.#game));
    main.c.uttt_game_undo(this.#game);
    return move;
  }

  /** List the legal moves in ascending order. There are none once the game is over. */
  legalMoves(): Move[] {
    const game = this.#game;
    return main.moves((moves) => main.c.uttt_game_legal_moves(game, moves));
  }

  /** Check a move without playing it. */
  isLegal(move: MoveLike): boolean {
    const number = moveNumber(move);
    return main.c.uttt_game_check(this.#game, number) === 0;
  }

  /** Say why a move is illegal, in words for a child. Empty for a legal move. */
  explain(move: MoveLike): string {
    const number = moveNumber(move);
    return textOf((...out) => main.c.uttt_game_explain(this.#game, number, ...out));
  }

  /** Get the `target` that a legal move would leave the opponent. */
  targetAfter(move: MoveLike): number | null {
    const number = legalMove(this, move);
    return boardOrNull(main.c.uttt_game_target_after(this.#game, number));
  }

  /** The rule set. */
  get rules(): Rules {
    return memberOf(Rules, main.c.uttt_game_rules(this.#game));
  }

  /** The player who moves first. */
  get first(): Player {
    return playerOf(main.c.uttt_game_first(this.#game));
  }

  /** The player to move; in a finished game, the one who would have moved. */
  get turn(): Player {
    return playerOf(main.c.uttt_game_turn(this.#game));
  }

  /** The board that the next move must be in; null if it is free or the game is over. */
  get target(): number | null {
    return boardOrNull(main.c.uttt_game_target(this.#game));
  }

  /** The boards that the next move may be in. */
  get playableBoards(): number[] {
    return membersIn(PLACES, main.c.uttt_game_playable_boards(this.#game));
  }

  /** The moves played so far, as a new list. */
  get moves(): Move[] {
    const game = this.#game;
    return main.moves((moves) => main.c.uttt_game_moves(game, moves));
  }

  /** The last move played, if there is one. */
  get lastMove(): Move | null {
    const move = main.c.uttt_game_last_move(this.#game);
    return move < 0 ? null : move;
  }

  /** A sentence that says who must play where, or how the game ended. */
  get status(): string {
    return textOf((...out) => main.c.uttt_game_status(this.#game, ...out));
  }

  /** Whether the game has ended on the board. */
  get isOver(): boolean {
    return this.result !== "ongoing";
  }

  /** The result on the board. */
  get result(): Result {
    return memberOf(Result, main.c.uttt_game_result(this.#game));
  }

  /** The player who has won on the board, if one has. */
  get winner(): Player | null {
    return Player[main.c.uttt_game_result(this.#game) - 1] ?? null;
  }

  /** Why the game has ended, if it has. */
  get ending(): Ending | null {
    return Ending[main.c.uttt_game_ending(this.#game) - 1] ?? null;
  }

  /** The result of a resignation, forfeit or agreed draw; "ongoing" if there is none. */
  get declaredResult(): Result {
    return memberOf(Result, main.c.uttt_game_declared_result(this.#game));
  }

  /** Declare a result for an unfinished game. A move or an undo clears it. */
  declareResult(result: Result): void {
    check(main.c.uttt_game_declare_result(this.#game, numberOf("a result", Result, result)));
  }

  /** Get the mark in a square, or null if it is empty. */
  mark(square: MoveLike): Player | null {
    const number = Move.from(square);
    return Player[main.c.uttt_game_mark(this.#game, number) - 1] ?? null;
  }

  /** Get the state of a small board. */
  boardState(board: number): BoardState {
    return memberOf(BoardState, main.c.uttt_game_board_state(this.#game, boardNumber(board)));
  }

  /** List a player's three boards in a row. Empty if there is no such line. */
  line(player: Player): number[] {
    return membersIn(PLACES, main.c.uttt_game_line(this.#game, playerNumber(player)));
  }

  /** List the three cells in a row that won a small board. Empty if it is not won. */
  boardLine(board: number): number[] {
    return membersIn(PLACES, main.c.uttt_game_board_line(this.#game, boardNumber(board)));
  }

  /** Ask whether a player has, or by the marks could still get, a line that wins the game. */
  linePossible(player: Player): boolean {
    return main.c.uttt_game_line_possible(this.#game, playerNumber(player)) === 1;
  }

  /** Ask whether a player has won, or could still win, a small board. */
  boardLinePossible(board: number, player: Player): boolean {
    const side = playerNumber(player);
    return main.c.uttt_game_board_line_possible(this.#game, boardNumber(board), side) === 1;
  }

  /** Hash the position to 64 bits that are the same on every machine and in every release. */
  positionHash(): bigint {
    return BigInt.asUintN(64, main.c.uttt_game_position_hash(this.#game));
  }

  /** Compare rules, marks, boards, turn and target, however they were reached. */
  samePosition(other: Game): boolean {
    return main.c.uttt_game_same_position(...this.#handle.pointerWith(handleOf(other))) === 1;
  }

  /** Compare all that a record would hold. */
  equals(other: Game): boolean {
    return main.c.uttt_game_equal(...this.#handle.pointerWith(handleOf(other))) === 1;
  }

  /** Count the move sequences of exactly this length. */
  perft(depth: number, options: { progress?: Progress } = {}): number {
    const { progress } = only(options, "progress");
    whole("depth", depth, 0, 2 ** 31 - 1);
    const [, { count }] = this.#handle.withSnapshot((game) =>
      follow<{ count: number }>(() => main.c.glue_perft(game, depth), progress),
    );
    return count;
  }

  /** The named texts that are saved with the game: `tags.set("X", "Zoë")`. */
  get tags(): Tags {
    return new Tags(this.#handle);
  }

  /** Add a comment after `ply` moves; by default after the last one. */
  addComment(text: string, ply?: number): void {
    const after = this.#ply(ply);
    main.lend(cString("a comment", text), (at) =>
      check(main.c.uttt_game_add_comment(this.#game, at, after)),
    );
  }

  /** List the comments after `ply` moves; by default after the last one. */
  comments(ply?: number): string[] {
    const after = this.#ply(ply);
    return main.strings((index) => main.c.uttt_game_comment(this.#game, after, index));
  }

  /** Remove the comments after `ply` moves; by default after the last one. */
  clearComments(ply?: number): void {
    main.c.uttt_game_clear_comments(this.#game, this.#ply(ply));
  }

  /** Write the game as text. Throws `RangeError` if the format cannot hold it. */
  dumps(format: Exclude<Format, "auto"> = "record"): string {
    const number = numberOf("the format", Format, format);
    if (Format[number] === "auto") throw new RangeError('the format "auto" is for reading only');
    return textOf((...out) => main.c.uttt_game_write(this.#game, number, ...out));
  }

  /** Draw the board in ASCII, or with box-drawing characters. `loads` reads it back. */
  toText(options: { unicode?: boolean } = {}): string {
    return drawText(this.#handle, options);
  }

  /** Draw the board as SVG, to save as a file or to put straight into HTML. */
  toSvg(options: SvgOptions = {}): string {
    return drawSvg(this.#handle, options);
  }

  /** The board as text. */
  toString(): string {
    return this.toText();
  }

  /** The record, so that `JSON.stringify` keeps the whole game for `loads`. */
  toJSON(): string {
    return this.dumps();
  }

  /** @internal Node's console shows the board. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.toText();
  }

  get #game(): Pointer {
    return this.#handle.pointer;
  }

  #ply(ply: number | undefined): number {
    const played = this.moves.length;
    return whole("ply", ply ?? played, 0, played);
  }
}
