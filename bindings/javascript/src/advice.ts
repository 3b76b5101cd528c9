import { jsonSet, membersIn, nodeLimit, only } from "./convert.js";
import { boardMove, type Game, handleOf } from "./game.js";
import { Theme } from "./generated/enums.js";
import { main } from "./library.js";
import type { Move, MoveLike } from "./move.js";

/** What a move does. */
export interface Description {
  /** All that holds of the move. */
  themes: Set<Theme>;
  /** The most important of it, in two sentences that a child can follow. */
  text: string;
}

/** Help in three steps, to be shown one at a time. */
export interface Hint {
  /** The move that the steps lead to. */
  move: Move;
  /** The first step as a code: a theme to aim for, a "gives" theme to avoid, or null. */
  idea: Theme | null;
  /** The idea, then where to look, then the move and what it does. */
  steps: [string, string, string];
}

/** Say what a move would do, without playing it. Throws `IllegalMoveError`. */
export function describe(game: Game, move: MoveLike): Description {
  const number = boardMove(game, move);
  const { pointer } = handleOf(game);
  return {
    themes: jsonSet(membersIn(Theme, main.c.uttt_coach_themes(pointer, number))),
    text: main.call.uttt_coach_describe(pointer, number),
  };
}

/** Lead the player to `move`, or to the best that the coach finds with `nodes` of work. */
export function hint(game: Game, options: { move?: MoveLike; nodes?: number } = {}): Hint {
  const nodes = nodeLimit(only(options, "move", "nodes").nodes);
  const { pointer } = handleOf(game);
  const move =
    options.move === undefined
      ? main.call.uttt_coach_suggest(pointer, { nodes }, undefined)
      : boardMove(game, options.move);
  const step = (number: number) => main.call.uttt_coach_hint(pointer, move, number);
  return {
    move,
    idea: membersIn(Theme, main.c.uttt_coach_idea(pointer, move))[0] ?? null,
    steps: [step(0), step(1), step(2)],
  };
}
