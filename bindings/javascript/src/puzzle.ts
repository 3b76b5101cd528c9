import { memberOf, numberOf, only, SQUARES, seedNumber } from "./convert.js";
import { type Game, gameOf } from "./game.js";
import { Difficulty, PuzzleKind, Rules } from "./generated/enums.js";
import { type LanguageLike, languageAt, languagePointer } from "./language.js";
import { main } from "./library.js";
import { Move, type MoveLike } from "./move.js";

/** Which puzzle of a kind to make. */
export interface PuzzleOptions {
  /** By default "easy". */
  difficulty?: Difficulty;
  /** By default "standard". */
  rules?: Rules;
  /** By default 0. */
  seed?: number | bigint;
  /** That of the question, the answer and the game. By default "en". */
  language?: LanguageLike;
}

/** A position, a question and its one answer. */
export interface Puzzle extends Required<PuzzleOptions> {
  /** What it asks: "target" asks for a board, and all the others for a move. */
  kind: PuzzleKind;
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
  /** Check the square that a player points at. If a board is asked for, any of its is right. */
  isRightSquare(square: MoveLike): boolean;
}

/** Make a puzzle. The same arguments always give the same one. */
export function puzzle(kind: PuzzleKind, options: PuzzleOptions = {}): Puzzle {
  const { seed = 0 } = only(options, "difficulty", "rules", "seed", "language");
  const language = languagePointer(options.language);
  const rules = numberOf("rules", Rules, options.rules ?? "standard");
  const kindNumber = numberOf("the kind", PuzzleKind, kind);
  const difficulty = numberOf("difficulty", Difficulty, options.difficulty ?? "easy");
  const made = main.call.uttt_puzzle_new(kindNumber, difficulty, rules, seedNumber(seed));
  try {
    main.c.uttt_puzzle_set_language(made, language);
    const move = main.c.uttt_puzzle_move(made);
    const answers = SQUARES.filter(
      (square) => main.c.uttt_puzzle_is_right_square(made, square) === 1,
    );
    return {
      kind: memberOf(PuzzleKind, kindNumber),
      difficulty: memberOf(Difficulty, difficulty),
      rules: memberOf(Rules, rules),
      seed,
      language: languageAt(language),
      game: gameOf(main.c.uttt_game_copy(main.c.uttt_puzzle_game(made))),
      question: main.call.uttt_puzzle_question(made),
      answer: main.call.uttt_puzzle_answer(made),
      move: move < 0 ? null : move,
      board: main.c.uttt_puzzle_board(made),
      isRightSquare: (square) => answers.includes(Move.from(square)),
    };
  } finally {
    main.c.uttt_puzzle_free(made);
  }
}
