import { check, follower, type Progress } from "./calls.js";
import {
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
import { GameResult } from "./game-result.js";
import {
  BoardState,
  Ending,
  Format,
  Player,
  Result,
  Rules,
  Termination,
} from "./generated/enums.js";
import { Handle } from "./handle.js";
import { type LanguageLike, languageAt, languagePointer } from "./language.js";
import { main } from "./library.js";
import type { Pointer } from "./memory.js";
import { type BoardLike, boardNumber, Move, type MoveLike, moveNumber } from "./move.js";
import { drawSvg, drawText, type SvgOptions } from "./pictures.js";
import { completed, type GameData, type SavedGame } from "./plain-data.js";
import { handleAt, type Mark, Position, positionIn, wordsOf } from "./position.js";
import { Tags } from "./tags.js";

/** How a game starts. */
export interface GameOptions {
  rules?: Rules;
  /** The player who moves first. */
  first?: Player;
  /** That of its sentences, hints, reviews and pictures. A new game's is "en". */
  language?: LanguageLike;
}

/** @internal Get the handle of what a user passed as a game. */
export let handleOf: (game: Game) => Handle;

/** @internal The same where a position will do. */
export function handleFor(game: Game | Position): Handle {
  return game instanceof Position ? handleAt(game) : handleOf(game);
}

/** @internal Take over a C game. */
export function gameOf(pointer: Pointer): Game {
  return new Game(new Handle(pointer) as GameOptions);
}

/** Get a move's number. A name that is none is refused in the game's language. */
function moveIn(game: Game, move: MoveLike): number {
  if (typeof move !== "string") return moveNumber(move);
  return main.call.uttt_game_read_move(handleOf(game).pointer, move);
}

/** Check a move, so that the error has the sentence that fits it. */
function legalMove(game: Game, move: MoveLike): Move {
  const number = moveIn(game, move);
  const error = main.c.uttt_game_check(handleOf(game).pointer, number);
  if (error) throw main.errorOf(error, game.explain(number));
  return number;
}

/** @internal The same by the board alone, as trees and the coach go on after a declared result. */
export function boardMove(game: Game, move: MoveLike): Move {
  if (game.declaredResult === "ongoing") return legalMove(game, move);
  const reopened = game.copy();
  reopened.declareResult("ongoing");
  return legalMove(reopened, move);
}

function boardOrNull(target: number): number | null {
  return PLACES[target] ?? null;
}

/**
 * A game of Ultimate Tic-Tac-Toe: its rules, start, moves, tags and comments.
 *
 * Boards and cells are numbered 0-8 in reading order, and a board may be given by a name such as
 * "NW". There is nothing to free.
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
    } else if (typeof options === "string" || options instanceof Position) {
      throw new TypeError(
        "the options must be an object such as { rules: ... }; " +
          "to make a game of a text or a position, use loads(text) or Game.fromPosition(position)",
      );
    } else {
      this.#handle = new Handle(main.c.uttt_game_new(0));
      this.reset(options);
    }
  }

  /** Start a game from a position, with no moves to undo. */
  static fromPosition(position: Position, options: Pick<GameOptions, "language"> = {}): Game {
    const game = new Game(only(options, "language"));
    const error = main.during((frame) =>
      main.c.uttt_game_set_position(game.#game, frame.value("Position", wordsOf(position)), 0),
    );
    if (!error) return game;
    throw new RangeError(
      "the position's counts of marks do not fit its turn, so no game can start from it",
    );
  }

  /** Restore a game from the data of `toDict`. */
  static fromDict(data: SavedGame, options: Pick<GameOptions, "language"> = {}): Game {
    const { rules, first, start, moves, grid, declared_result, tags, comments } = completed(data);
    const game = new Game({ rules, first, ...only(options, "language") });
    if (start) game.#setUp(start);
    for (const [index, move] of moves.entries()) {
      if (game.isLegal(move)) game.play(move);
      else throw new RangeError(`moves[${index}] is illegal. ${game.explain(move)}`);
    }
    if (grid && JSON.stringify(grid) !== JSON.stringify(game.grid)) {
      throw new RangeError("grid does not fit moves; after changing the moves, leave it out");
    }
    game.declareResult(declared_result);
    for (const [name, value] of Object.entries(tags)) game.tags.set(name, value);
    for (const { ply, text } of comments) game.addComment(text, whole("a comment's ply", ply, 0));
    return game;
  }

  /** Give all that a page needs to draw and restore the game, as Python's `to_dict` does. */
  toDict(): GameData {
    return JSON.parse(main.call.uttt_game_json(this.#game));
  }

  /** Start again on an empty board, with no tags; by default under the same rules and language. */
  reset(options: GameOptions = {}): void {
    const { rules = this.rules, first = this.first } = only(options, "rules", "first", "language");
    const language = options.language === undefined ? 0 : languagePointer(options.language);
    main.c.uttt_game_reset(this.#game, numberOf("rules", Rules, rules), playerNumber(first));
    if (language) main.c.uttt_game_set_language(this.#game, language);
  }

  /** Make an independent copy, with the same history, tags and comments. */
  copy(): Game {
    return gameOf(main.c.uttt_game_copy(this.#game));
  }

  /** Make a copy that is cut after `ply` moves, as if the later ones were undone. */
  at(ply: number): Game {
    const game = this.copy();
    for (const _ of this.moves.slice(whole("ply", ply, 0, this.moves.length))) game.undo();
    return game;
  }

  /** Play a move, or throw `IllegalMoveError` and change nothing. */
  play(move: MoveLike): void {
    const number = moveIn(this, move);
    const error = main.c.uttt_game_play(this.#game, number);
    if (error) throw main.errorOf(error, this.explain(number));
  }

  /** Take back the last move and return it. Throws `RangeError` if there is none. */
  undo(): Move {
    const move = check(main.c.uttt_game_last_move(this.#game));
    main.c.uttt_game_undo(this.#game);
    return move;
  }

  /** List the legal moves in ascending order. There are none once the game is over. */
  legalMoves(): Move[] {
    return main.call.uttt_game_legal_moves(this.#game);
  }

  /** Check a move without playing it. */
  isLegal(move: MoveLike): boolean {
    const number = moveIn(this, move);
    return main.c.uttt_game_check(this.#game, number) === 0;
  }

  /** Say why a move is illegal, in words for a child. Empty for a legal move. */
  explain(move: MoveLike): string {
    const number = moveIn(this, move);
    return main.call.uttt_game_explain(this.#game, number);
  }

  /** Get the `target` that a legal move would leave the opponent. */
  targetAfter(move: MoveLike): number | null {
    const number = legalMove(this, move);
    return boardOrNull(main.c.uttt_game_target_after(this.#game, number));
  }

  /**
   * The language of the game's sentences: the code of a built-in one, or else a `Language`.
   *
   * A copy keeps it, but it is no part of a record, and `equals` ignores it.
   */
  get language(): LanguageLike {
    return languageAt(main.c.uttt_game_language(this.#game));
  }

  set language(language: LanguageLike) {
    main.c.uttt_game_set_language(this.#game, languagePointer(language));
  }

  /** The position now, which stays as it is when the game goes on. */
  get position(): Position {
    return positionIn(this.#game);
  }

  /** The picture, as new lists: `grid[row][column]`. */
  get grid(): Mark[][] {
    return this.position.grid;
  }

  /** The same marks board by board: `cells[board][cell]`. */
  get cells(): Mark[][] {
    return this.position.cells;
  }

  /** The state of each small board. */
  get boards(): BoardState[] {
    return this.position.boards;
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
    return main.call.uttt_game_moves(this.#game);
  }

  /** The seconds that each move took, as a `Match` notes them; null where that is unknown. */
  get moveTimes(): (number | null)[] {
    const times = this.moves.map((_, index) => main.c.uttt_game_move_time(this.#game, index + 1));
    return times.map((time) => (time < 0 ? null : time));
  }

  /** The last move played, if there is one. */
  get lastMove(): Move | null {
    const move = main.c.uttt_game_last_move(this.#game);
    return move < 0 ? null : move;
  }

  /** A sentence that says who must play where, or how the game ended. */
  get status(): string {
    return main.call.uttt_game_status(this.#game);
  }

  /** Whether the game has ended, on the board or by a declared result. */
  get isOver(): boolean {
    return this.result !== "ongoing";
  }

  /** The result. The board's own is `position.result`. */
  get result(): GameResult {
    return memberOf(GameResult, main.c.uttt_game_result(this.#game));
  }

  /** The player who has won, if one has. */
  get winner(): Player | null {
    return Player[main.c.uttt_game_result(this.#game) - 1] ?? null;
  }

  /** Why the game has ended, if it has. After "declared", see `termination`. */
  get ending(): Ending | null {
    return Ending[main.c.uttt_game_ending(this.#game) - 1] ?? null;
  }

  /** The reason for a declared result, if it has one. It is saved as the tag Termination. */
  get termination(): Termination | null {
    return Termination[main.c.uttt_game_termination(this.#game) - 1] ?? null;
  }

  /** The result of a resignation, forfeit or agreed draw; "ongoing" if there is none. */
  get declaredResult(): GameResult {
    return memberOf(GameResult, main.c.uttt_game_declared_result(this.#game));
  }

  /** Another name for `result`. */
  get outcome(): GameResult {
    return this.result;
  }

  /** Another name for `status`. */
  get outcomeText(): string {
    return this.status;
  }

  /** End the game off the board, perhaps with a reason. "ongoing" reopens it, as `undo` does. */
  declareResult(result: Result, termination: Termination | null = null): void {
    const reason = termination === null ? 0 : numberOf("termination", Termination, termination) + 1;
    const number = numberOf("a result", Result, result);
    if (reason && !number) throw new RangeError("a game that goes on has no termination");
    check(main.c.uttt_game_terminate(this.#game, number, reason));
  }

  /** Get the mark in a square, or null if it is empty. */
  mark(square: MoveLike): Player | null {
    const number = Move.from(moveIn(this, square));
    return Player[main.c.uttt_game_mark(this.#game, number) - 1] ?? null;
  }

  /**
   * Say where a square is and what it holds, for a screen reader. Unless `withDestination` is
   * false, the label of a legal move also says where it sends the opponent.
   */
  squareLabel(square: MoveLike, options: { withDestination?: boolean } = {}): string {
    const { withDestination = true } = only(options, "withDestination");
    const number = moveIn(this, square);
    return main.call.uttt_game_square_label(this.#game, number, withDestination ? 1 : 0);
  }

  /** Get the state of a small board. */
  boardState(board: BoardLike): BoardState {
    return memberOf(BoardState, main.c.uttt_game_board_state(this.#game, boardNumber(board)));
  }

  /** List a player's three boards in a row. Empty if there is no such line. */
  line(player: Player): number[] {
    return membersIn(PLACES, main.c.uttt_game_line(this.#game, playerNumber(player)));
  }

  /** List the three cells in a row that won a small board. Empty if it is not won. */
  boardLine(board: BoardLike): number[] {
    return membersIn(PLACES, main.c.uttt_game_board_line(this.#game, boardNumber(board)));
  }

  /** Ask whether a player has, or by the marks could still get, a line that wins the game. */
  linePossible(player: Player): boolean {
    return main.c.uttt_game_line_possible(this.#game, playerNumber(player)) === 1;
  }

  /** Ask whether a player has won, or could still win, a small board. */
  boardLinePossible(board: BoardLike, player: Player): boolean {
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
    const count = new BigUint64Array(1);
    this.#handle.withSnapshot((game) =>
      main.call.uttt_game_perft(game, depth, count, follower(progress)),
    );
    return Number(count[0]);
  }

  /** The named texts that are saved with the game: `tags.set("X", "Zoë")`. */
  get tags(): Tags {
    return new Tags(this.#handle);
  }

  /** Add a comment after `ply` moves; by default after the last one. */
  addComment(text: string, ply?: number): void {
    const after = this.#ply(ply);
    main.call.uttt_game_add_comment(this.#game, cString("a comment", text), after);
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
    return main.call.uttt_game_write(this.#game, number);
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

  #setUp(start: string): void {
    const { rules, first } = this;
    main.call.uttt_game_read(this.#game, Format.indexOf("position"), cString("start", start));
    if (this.rules !== rules || this.first !== first) {
      throw new RangeError("start does not fit rules and first");
    }
  }

  #ply(ply: number | undefined): number {
    const played = this.moves.length;
    return whole("ply", ply ?? played, 0, played);
  }

  /** @internal Keeps Vue from making a proxy, which would lack the private members. */
  get [Symbol.toStringTag](): string {
    return "Game";
  }
}
