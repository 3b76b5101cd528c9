import assert from "node:assert/strict";
import { test } from "node:test";
import { coach, Engine, Game, loads, Match, Move, Termination, Tree } from "libuttt";
import { viewOf } from "libuttt/board";
import { projectFile } from "./support.js";

function started(language = "en"): Match {
  const match = new Match({ time: 300, increment: 2, language });
  match.play("X", "C/C", { now: 12 });
  return match;
}

test("an ending survives a record, a code and plain data", () => {
  for (const reason of Termination) {
    const game = loads("C/C C/NW");
    game.declareResult("O", reason);
    const kept = [loads(game.dumps()), loads(game.dumps("code")), Game.fromDict(game.toDict())];
    for (const again of kept) {
      assert.deepEqual([again.isOver, again.winner, again.termination], [true, "O", reason]);
      assert.deepEqual([again.legalMoves(), again.status], [[], game.status]);
    }
    assert.throws(() => game.play("NW/C"), { reason: "game-over" });
    game.undo();
    assert.deepEqual([game.termination, game.tags.size], [null, 0]);
  }
});

test("an ended game is still analysed, and a tree goes on from it", () => {
  const game = loads("C/C C/NW 1-0");
  const move = new Engine({ level: 2 }).bestMove(game);
  assert.equal(coach.hint(game, { move }).move, move);
  assert.ok(coach.describe(game, move).text);
  assert.equal(new Tree(game).play(move).ply, 3);
  assert.throws(() => coach.describe(game, "S/S"), { reason: "wrong-board" });
});

test("a view says why it offers no square", () => {
  const game = loads("C/C");
  assert.equal(viewOf(game).refusal, null);
  assert.match(viewOf(game, { mode: "watch" }).refusal ?? "", /You are watching/);
  game.declareResult("X", "time");
  const { squares, refusal } = viewOf(game);
  assert.ok(squares.every(({ legal }) => !legal));
  assert.equal(refusal, "The game is over. O ran out of time, so X wins.");
});

test("a match refuses with a reason, and changes nothing", () => {
  const [match, now] = [started(), 20];
  const before = match.dumps();
  const message = "It is O's turn, so X must wait.";
  assert.throws(() => match.play("X", "C/N", { now }), { reason: "out-of-turn", message });
  assert.throws(() => match.play("O", "N/N", { now }), { reason: "wrong-board" });
  assert.throws(() => match.acceptDraw("O", { now }), /has not offered/);
  assert.equal(match.dumps(), before);
  match.pause({ now });
  assert.throws(() => match.play("O", "C/N", { now }), { reason: "paused" });
  match.resume({ now: 100 });
  assert.deepEqual([match.timeLeft("O", { now: 101 }), match.runningClock], [291, "O"]);
  assert.throws(() => match.resign("X", { now: 392 }), /O ran out of time/);
  assert.throws(() => started("es").play("X", "C/N", { now }), /Le toca a O/);
});

test("each way to end a match", () => {
  const endings = [
    (match: Match) => match.resign("X", { now: 13 }),
    (match: Match) => match.update({ now: 312 }),
    (match: Match) => {
      match.offerDraw("X", { now: 13 });
      match.declineDraw("O", { now: 13 });
      match.offerDraw("O", { now: 13 });
      match.acceptDraw("X", { now: 13 });
    },
    (match: Match) => match.forfeit("O", { now: 13 }),
  ].map((end) => {
    const match = started();
    end(match);
    return `${match.game.result} ${match.game.termination}`;
  });
  assert.deepEqual(endings, ["O resignation", "X time", "draw agreement", "X forfeit"]);
});

test("the sample of a saved match goes on", () => {
  const text = projectFile("tests/data/saved/match-1.uttt").toString();
  const match = Match.loads(text);
  assert.equal(match.dumps(), text);
  assert.deepEqual([match.isPaused, match.drawOffer, match.tags.get("X")], [true, "O", "Zoë"]);
  assert.deepEqual([match.time, match.increment, loads(text).moveTimes], [300, 2, [0, 8.5]]);
  match.resume({ now: 50 });
  match.play("X", "N/N", { now: 51 });
  assert.deepEqual([match.drawOffer, match.game.moveTimes[2]], [null, 4.25]);
});

test("a match takes the system's time, and names a bad argument", (context) => {
  const match = Match.fromGame(new Game({ first: "O" }), { time: 60 });
  let now = 1.8e12;
  context.mock.method(Date, "now", () => now);
  match.play("O", "C/C");
  now += 7500;
  assert.deepEqual([match.timeLeft("X"), new Match().timeLeft("X")], [52.5, null]);
  assert.throws(() => match.update({ now }), /now must be from/);
  assert.throws(() => new Match({ increment: 1 }), /needs a time/);
  assert.throws(() => Match.loads('[Paused "maybe"]'), { cause: "reading.match.bad-tag" });
  assert.throws(() => loads("C/C S/C"), { move: Move.from("S/C") });
});
