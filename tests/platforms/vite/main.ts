import { coach, Engine, Game, type Move } from "libuttt";
import "libuttt/board";
import { hasSimd } from "libuttt/manual";

const game = new Game();
const move: Move = new Engine({ level: 3 }).bestMove(game);
const sentence: string = coach.describe(game, move).text;
game.play(move);

const board = document.createElement("uttt-board");
board.game = game;

const output = document.createElement("output");
output.textContent = `${game.status} ${sentence} SIMD: ${hasSimd()}`;
document.body.append(board, output);

/** Never called: each line must be refused, which shows that the types are not `any`. */
export function mistakes(): void {
  // @ts-expect-error a game is not text
  new Engine().bestMove("C/C");
  // @ts-expect-error there is no such option
  new Engine({ strength: 3 });
  // @ts-expect-error a status is not a number
  game.status satisfies number;
}
