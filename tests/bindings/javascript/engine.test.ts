import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine, Game, Move, openingBook, Rules, Strategy, solve } from "libuttt";
import { played, X_CAN_WIN_CENTRE } from "./support.js";

test("a level beats random play under every rule set", () => {
  const players = { X: new Engine({ strategy: "random" }), O: new Engine({ level: 6 }) };
  for (const rules of Rules) {
    const game = new Game({ rules });
    while (!game.isOver) game.play(players[game.turn].bestMove(game));
    assert.equal(game.winner, "O", rules);
    assert.throws(() => players.O.bestMove(game), {
      name: "IllegalMoveError",
      reason: "game-over",
    });
  }
});

test("every strategy but the random one takes a win", () => {
  const game = played(X_CAN_WIN_CENTRE, "first-board");
  for (const strategy of Strategy.filter((name) => name !== "random")) {
    assert.equal(Move.name(new Engine({ strategy }).bestMove(game)), "C/N", strategy);
  }
});

test("an analysis scores every legal move, the best first", () => {
  const game = played(X_CAN_WIN_CENTRE, "first-board");
  const { move, score, proof, line, scores, proofs } = new Engine().analyse(game, {
    nodes: 500,
    everyMove: true,
  });
  assert.deepEqual([score, proof, line[0], proofs.get(move)], [1, "X", move, "X"]);
  assert.deepEqual([...scores][0], [move, 1]);
  assert.deepEqual([...scores.keys()].sort(), game.legalMoves().sort());
});

test("a time limit ends a search and a solve", () => {
  assert.ok(new Engine().analyse(new Game(), { time: 0.05 }).time > 0.01);
  const { result, move } = solve(new Game(), { time: 0.05 });
  assert.deepEqual([result, move], [null, null]);
});

test("progress can stop a search", () => {
  const game = new Game();
  const analysis = new Engine().analyse(game, {
    time: Infinity,
    progress: ({ move }) => game.isLegal(move),
  });
  assert.equal(analysis.stopped, true);
});

test("what progress throws comes through, and leaves all usable", () => {
  const [engine, game] = [new Engine(), new Game()];
  const progress = () => {
    game.play(game.legalMoves()[0] as Move);
    throw new Error("enough");
  };
  assert.throws(() => engine.analyse(game, { time: Infinity, progress }), /enough/);
  assert.throws(() => solve(game, { progress }), /enough/);
  assert.throws(() => game.perft(30, { progress }), /enough/);
  assert.equal(game.moves.length, 3);
  const again = () => engine.bestMove(game);
  assert.throws(
    () => engine.analyse(game, { time: Infinity, progress: again }),
    /already searching/,
  );
  assert.ok(game.isLegal(engine.bestMove(game, { nodes: 100 })));
});

test("bad options are refused by name", () => {
  assert.throws(() => new Engine({ level: 9 }), /level must be a whole number from 1 to 8/);
  assert.throws(() => new Engine({ memory: 1000 }), /memory must be/);
  assert.throws(() => new Engine({ seed: -1n }), /seed must be/);
  assert.throws(() => solve(new Game(), { time: Number.NaN }), /time must be 0 seconds or more/);
  assert.throws(() => solve(new Game(), { nodes: 0 }), /nodes must be/);
});

test("the opening book scores each first move, and the top level plays from it", () => {
  const game = new Game();
  const book = openingBook(game);
  assert.deepEqual([book?.scores.size, book?.scoredBy], [81, "book"]);
  assert.deepEqual(openingBook(game.position), book);
  assert.deepEqual(new Engine().analyse(game).scores, book?.scores);
  assert.equal(openingBook(new Game({ rules: "shared-ties" })), null);
});
