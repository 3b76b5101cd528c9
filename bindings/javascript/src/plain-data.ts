/** A game as plain data, for JSON. Python's `to_dict` and `from_dict` use the same keys. */
import { listOf, PLACES, whole, wrongType } from "./convert.js";
import type { Game } from "./game.js";
import type { BoardState, Ending, Player, Result, Rules } from "./generated/enums.js";
import type { Move, MoveLike } from "./move.js";
import { type Mark, Position } from "./position.js";

const VERSION = 1;

/** What restores a game. */
export interface SavedGame {
  version: number;
  moves: readonly MoveLike[];
  rules?: Rules;
  first?: Player;
  /** The set-up position, in the format "position"; null for the empty board. */
  start?: string | null;
  declared_result?: Result;
  tags?: Record<string, string>;
  comments?: { ply: number; text: string }[];
  /** If it is given, it must fit the moves. */
  grid?: Mark[][];
}

/** All that a page needs to draw and restore a game. The keys are named after `Game`'s members. */
export interface GameData extends Required<SavedGame> {
  moves: Move[];
  cells: Mark[][];
  boards: BoardState[];
  board_lines: number[][];
  lines: Record<Player, number[]>;
  turn: Player;
  target: number | null;
  playable_boards: number[];
  legal_moves: Move[];
  last_move: Move | null;
  is_over: boolean;
  result: Result;
  winner: Player | null;
  ending: Ending | null;
  status: string;
  outcome: Result;
  outcome_text: string;
}

/** Do the work of `Game.toDict`. */
export function dictOf(game: Game): GameData {
  const { rules, first, moves } = game;
  const start = game.at(0);
  const isSetUp = !start.position.equals(new Position({ rules, first }));
  return {
    version: VERSION,
    rules,
    first,
    start: isSetUp ? start.dumps("position").trim() : null,
    moves,
    declared_result: game.declaredResult,
    tags: game.tags.toJSON(),
    comments: [...moves.keys(), moves.length].flatMap((ply) =>
      game.comments(ply).map((text) => ({ ply, text })),
    ),
    grid: game.grid,
    cells: game.cells,
    boards: game.boards,
    board_lines: PLACES.map((board) => game.boardLine(board)),
    lines: { X: game.line("X"), O: game.line("O") },
    turn: game.turn,
    target: game.target,
    playable_boards: game.playableBoards,
    legal_moves: game.legalMoves(),
    last_move: game.lastMove,
    is_over: game.isOver,
    result: game.result,
    winner: game.winner,
    ending: game.ending,
    status: game.status,
    outcome: game.outcome,
    outcome_text: game.outcomeText,
  };
}

/** Do the work of `Game.fromDict`. `setUp` reads a position into the game. */
export function restore(game: Game, data: SavedGame, setUp: (text: string) => void): void {
  if (typeof data !== "object" || data === null) throw wrongType("the data", "an object", data);
  if (whole("version", data.version, 0) !== VERSION) {
    throw new RangeError(`this release reads version ${VERSION} of the data, not ${data.version}`);
  }
  game.reset({ rules: data.rules ?? "standard", first: data.first ?? "X" });
  if (data.start) {
    const { rules, first } = game;
    setUp(data.start);
    if (game.rules !== rules || game.first !== first) {
      throw new RangeError("start does not fit rules and first");
    }
  }
  for (const [index, move] of listOf("moves", data.moves).entries()) {
    if (game.isLegal(move)) game.play(move);
    else throw new RangeError(`moves[${index}] is illegal. ${game.explain(move)}`);
  }
  if (data.grid && JSON.stringify(data.grid) !== JSON.stringify(game.grid)) {
    throw new RangeError("grid does not fit moves; after changing the moves, leave it out");
  }
  game.declareResult(data.declared_result ?? "ongoing");

  const tags = data.tags ?? {};
  if (typeof tags !== "object" || Symbol.iterator in tags) {
    throw wrongType("tags", "a plain object of names and values", tags);
  }
  for (const [name, value] of Object.entries(tags)) game.tags.set(name, value);
  for (const { ply, text } of listOf("comments", data.comments ?? [])) {
    game.addComment(text, whole("a comment's ply", ply, 0));
  }
}
