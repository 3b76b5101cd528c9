import { describe, type Hint } from "./advice.js";
import { memberOf, nodeLimit, numberOf, only, SQUARES, seedNumber, wrongType } from "./convert.js";
import { type Game, gameOf, handleOf } from "./game.js";
import { Difficulty, PuzzleKind, Rules } from "./generated/enums.js";
import { ERROR_NOT_FOUND } from "./generated/exports.js";
import { type LanguageLike, languagePointer } from "./language.js";
import { main } from "./library.js";
import type { Pointer } from "./memory.js";
import { Move, type MoveLike } from "./move.js";

const UNKNOWN = -1;
const CENTRE = 4;

/** Which puzzle of a kind to make. */
export interface PuzzleOptions {
  /** By default "easy". */
  difficulty?: Difficulty;
  /** By default "standard". */
  rules?: Rules;
  /** By default 0; null draws one. */
  seed?: number | bigint | null;
  /** That of the question, the answer and the game. By default "en". */
  language?: LanguageLike;
}

/** What to check of your own position. The default is the game's tag "Puzzle" or "Answer". */
export interface OwnPuzzleOptions {
  /** With no tag either, the library finds one that fits. */
  kind?: PuzzleKind;
  /** Likewise. */
  answer?: MoveLike;
}

/** A position, a question and its answer, whether it came from a seed or not. */
export interface AnyPuzzle {
  /** What it asks: "target" asks for a board, and all the others for a move. */
  kind: PuzzleKind;
  difficulty: Difficulty;
  rules: Rules;
  language: LanguageLike;
  /** The position, with the moves that lead to it. Playing on does not change the puzzle. */
  game: Game;
  /** The question, in words for a child. */
  question: string;
  /** The answer and why it is right, as for an answer key. */
  answer: string;
  /** The answer; for a win in two or three, the first move. null if a board is asked for. */
  move: Move | null;
  /** The board that is the answer, or that the answer is in. */
  board: number;
  /** Three steps that follow the question. If a board is asked for, `move` is its centre. */
  hint: Hint;
  /** The moves that solve it: for a win, to the end of the game against the best defence. */
  line: Move[];
  /** Check the square that a player points at. If a board is asked for, any of its is right. */
  isRightSquare(square: MoveLike): boolean;
  /** Say why a square is a wrong answer, in words for a child. Empty for a right one. */
  explain(square: MoveLike): string;
  /** Get the reply that `explain` speaks of, such as where the opponent escapes, if any. */
  refutation(square: MoveLike): Move | null;
  /** Play a right answer and the best defence, and get the puzzle that is left, if any is. */
  after(square: MoveLike): AnyPuzzle | null;
}

/** A puzzle that its seed makes again. */
export interface Puzzle extends AnyPuzzle {
  seed: number | bigint;
}

/** Makes a C puzzle, the same each time. So none need be kept, and users have nothing to free. */
type Recipe = () => Pointer;

const recipes = new WeakMap<AnyPuzzle, Recipe>();
let latest: { recipe?: Recipe; pointer: Pointer } = { pointer: 0 };

/** The C puzzle, which is good until another is asked for. */
function pointerTo(recipe: Recipe): Pointer {
  if (latest.recipe !== recipe) {
    const pointer = recipe();
    main.c.uttt_puzzle_free(latest.pointer);
    latest = { recipe, pointer };
  }
  return latest.pointer;
}

/** @internal Lend the C puzzles of what a user passed as puzzles. */
export function withPuzzles<T>(puzzles: AnyPuzzle[], use: (pointers: Pointer[]) => T): T {
  const pointers: Pointer[] = [];
  try {
    for (const given of puzzles) {
      const recipe = recipes.get(given);
      if (!recipe) throw wrongType("a puzzle", "made by coach.ownPuzzle or coach.puzzle", given);
      pointers.push(recipe());
    }
    return use(pointers);
  } finally {
    for (const pointer of pointers) main.c.uttt_puzzle_free(pointer);
  }
}

function moveOrNull(outcome: number): Move | null {
  return outcome === ERROR_NOT_FOUND ? null : main.check(outcome);
}

function following(recipe: Recipe, square: Move): AnyPuzzle | null {
  const objection = main.call.uttt_puzzle_explain(pointerTo(recipe), square);
  if (objection) throw new RangeError(objection);
  const isLastMove = main.call.uttt_puzzle_line(pointerTo(recipe)).length <= 1;
  return isLastMove ? null : puzzleOf(() => main.call.uttt_puzzle_after(pointerTo(recipe), square));
}

function puzzleOf(recipe: Recipe): AnyPuzzle {
  const made = pointerTo(recipe);
  const game = gameOf(main.c.uttt_game_copy(main.c.uttt_puzzle_game(made)));
  const move = moveOrNull(main.c.uttt_puzzle_move(made));
  const board = main.c.uttt_puzzle_board(made);
  const answers = SQUARES.filter((each) => main.c.uttt_puzzle_is_right_square(made, each) === 1);
  const step = (number: number) => main.call.uttt_puzzle_hint(made, number);
  const puzzle: AnyPuzzle = {
    kind: memberOf(PuzzleKind, main.c.uttt_puzzle_kind_of(made)),
    difficulty: memberOf(Difficulty, main.c.uttt_puzzle_difficulty(made)),
    rules: game.rules,
    language: game.language,
    game,
    question: main.call.uttt_puzzle_question(made),
    answer: main.call.uttt_puzzle_answer(made),
    move,
    board,
    hint: {
      move: move ?? Move.from({ board, cell: CENTRE }),
      idea: null,
      steps: [step(0), step(1), step(2)],
    },
    line: main.call.uttt_puzzle_line(made),
    isRightSquare: (square) => answers.includes(Move.from(square)),
    explain: (square) => main.call.uttt_puzzle_explain(pointerTo(recipe), Move.from(square)),
    refutation: (square) =>
      moveOrNull(main.c.uttt_puzzle_refutation(pointerTo(recipe), Move.from(square))),
    after: (square) => following(recipe, Move.from(square)),
  };
  recipes.set(puzzle, recipe);
  // The tag keeps Vue from making a proxy, which `recipes` would not know.
  return Object.defineProperty(puzzle, Symbol.toStringTag, { value: "Puzzle" });
}

/** Make a puzzle. The same arguments always give the same one. */
export function puzzle(kind: PuzzleKind, options: PuzzleOptions = {}): Puzzle {
  const seed = seedNumber(only(options, "difficulty", "rules", "seed", "language").seed);
  const language = languagePointer(options.language);
  const rules = numberOf("rules", Rules, options.rules ?? "standard");
  const kindNumber = numberOf("the kind", PuzzleKind, kind);
  const difficulty = numberOf("difficulty", Difficulty, options.difficulty ?? "easy");
  const made = puzzleOf(() => {
    const pointer = main.call.uttt_puzzle_new(kindNumber, difficulty, rules, seed);
    main.c.uttt_puzzle_set_language(pointer, language);
    return pointer;
  });
  return Object.assign(made, { seed: options.seed === null ? seed : (options.seed ?? 0) });
}

/**
 * Make a puzzle of your own position, in the game's language.
 *
 * Throws `RangeError`, with the reason in a teacher's terms, if it has not exactly that one answer.
 */
export function ownPuzzle(game: Game, options: OwnPuzzleOptions = {}): AnyPuzzle {
  const copy = gameOf(main.c.uttt_game_copy(handleOf(game).pointer));
  const tag = (name: string) => copy.tags.get(name)?.trim() || undefined;
  const { kind = tag("Puzzle"), answer = tag("Answer") } = only(options, "kind", "answer");
  const request = [
    kind === undefined ? UNKNOWN : numberOf<string>("the kind", PuzzleKind, kind),
    answer === undefined ? UNKNOWN : Move.from(answer),
  ] as const;
  const objection = main.call.uttt_coach_objection(handleOf(copy).pointer, ...request);
  if (objection) throw new RangeError(objection);
  return puzzleOf(() => main.call.uttt_coach_own_puzzle(handleOf(copy).pointer, ...request));
}

/**
 * Make a puzzle of an error: `move` was played in this position, and `best` was better.
 *
 * Every move that is as good as `best` is a right answer. `nodes` is as for `review`.
 */
export function retryPuzzle(
  game: Game,
  move: MoveLike,
  best: MoveLike,
  options: { nodes?: number } = {},
): AnyPuzzle {
  const nodes = nodeLimit(only(options, "nodes").nodes);
  const copy = gameOf(main.c.uttt_game_copy(handleOf(game).pointer));
  const moves = [Move.from(move), Move.from(best)] as const;
  for (const each of moves) describe(copy, each); // explains an illegal move
  if (moves[0] === moves[1]) {
    throw new RangeError("the better move must be another one than the move that was played");
  }
  return puzzleOf(() =>
    main.call.uttt_coach_retry_puzzle(handleOf(copy).pointer, ...moves, { nodes }, undefined),
  );
}
