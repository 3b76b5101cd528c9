import assert from "node:assert/strict";
import { test } from "node:test";
import { coach, Game, Move } from "libuttt";
import { played, X_CAN_WIN_CENTRE } from "./support.js";

test("describe names what a move does", () => {
  const game = played(X_CAN_WIN_CENTRE);
  const { themes, text } = coach.describe(game, "C/N");
  assert.deepEqual(themes, new Set(["wins-board"]));
  assert.match(text, /^X wins the centre board/);
  assert.throws(() => coach.describe(game, "N/N"), { reason: "wrong-board" });
});

test("a hint leads to the best move, or to a given one", () => {
  const game = played(X_CAN_WIN_CENTRE, "first-board");
  const { move, idea, steps } = coach.hint(game);
  assert.deepEqual([Move.name(move), idea, new Set(steps).size], ["C/N", "wins-game", 3]);
  assert.match(coach.hint(game, { move: "C/S" }).steps[2], /C\/S/);
});

test("a review finds the move that lost the game", () => {
  const game = played(`${X_CAN_WIN_CENTRE} C/N`, "first-board");
  const shares: number[] = [];
  const {
    verdicts,
    summary,
    game: copy,
  } = coach.review(game, { nodes: 1000, progress: (done) => shares.push(done) });
  assert.deepEqual(
    verdicts.map(({ move }) => move),
    game.moves,
  );
  assert.deepEqual([verdicts[3]?.number, verdicts[3]?.player, verdicts[3]?.xScore], [4, "O", 1]);
  assert.deepEqual([verdicts[4]?.grade, verdicts[4]?.proven], ["best", true]);
  assert.ok(verdicts[3]?.themes.has("gives-game"));
  assert.match(summary, /X wins/);
  assert.ok(copy.equals(game) && shares.length > 0);
  assert.throws(() => coach.review(new Game()), RangeError);
});

test("each kind of puzzle accepts its answer alone", () => {
  for (const kind of coach.PuzzleKind) {
    const puzzle = coach.puzzle(kind, {
      difficulty: "medium",
      rules: "shared-ties",
      seed: 2n ** 63n,
    });
    const accepted = puzzle.game.legalMoves().filter(puzzle.isRightSquare);
    assert.deepEqual(accepted, kind === "target" ? puzzle.game.legalMoves() : [puzzle.move]);
    assert.equal(Move.board(accepted[0] as Move), puzzle.board);
    assert.equal(puzzle.game.rules, "shared-ties");
  }
});
