import assert from "node:assert/strict";
import { test } from "node:test";
import { coach, Engine, Game, loads, Move, Position, type Rules, solve } from "libuttt";
import { played, projectFile, table, X_CAN_WIN_CENTRE } from "./support.js";

const EMPTY_ROWS = Array<string>(8).fill(".........");
const asJson = (value: unknown) => JSON.parse(JSON.stringify(value));

test("a position follows the referee's games, and survives JSON", () => {
  const games = table<[string, Rules, string, string, string, string]>("games.tsv");
  for (const [, rules, moves, counts, result, text] of games) {
    let position = new Position({ rules });
    const found = [];
    for (const move of moves.split(" ").filter(Boolean)) {
      found.push(position.legalMoves().length);
      position = position.after(move);
    }
    assert.equal([...found, position.legalMoves().length].join(" "), counts);
    assert.deepEqual(
      [position.result, position.positionHash()],
      [result, loads(text).positionHash()],
    );

    const { grid, ...options } = asJson(position);
    assert.ok(Position.fromGrid(grid, options).equals(position));
    assert.equal(Game.fromPosition(position).dumps("position").trim(), text);
  }
});

test("a position shows its board, and a move leaves it as it was", () => {
  const position = played(X_CAN_WIN_CENTRE).position;
  const after = position.after({ board: "C", cell: "N" });
  assert.deepEqual([position.turn, position.target, position.playableBoards], ["X", 4, [4]]);
  assert.deepEqual(position.winningCells("centre", "X"), [1]);
  assert.deepEqual(
    [position.grid[3]?.[4], after.grid[3]?.[4], after.cells[4]?.[1]],
    [null, "X", "X"],
  );
  assert.deepEqual(
    [position.boards[4], after.boards[4], after.mark("NW/C")],
    ["undecided", "X", "O"],
  );
  assert.ok(position.isLegal("C/N") && !position.isLegal("N/N") && !position.equals(after));
  assert.throws(() => position.after("N/N"), { reason: "wrong-board", message: /must play in/ });
  assert.throws(() => position.winningCells("4", "X"), /a name such as "NW"/);
  assert.ok(after.transformed(3).canonical().equals(after.canonical()));
  assert.equal(String(after), String(played(`${X_CAN_WIN_CENTRE} C/N`).position));
});

test("playouts and engines vary only without a seed", () => {
  const start = new Position();
  const kinds = <T>(make: () => T) => new Set(Array.from({ length: 30 }, make)).size;
  assert.equal(
    kinds(() => start.playout({ seed: 1 })),
    1,
  );
  assert.ok(kinds(() => start.playout()) > 1);

  const engine = new Engine({ strategy: "random", seed: null });
  const first = engine.bestMove(start);
  assert.ok(kinds(() => new Engine({ strategy: "random", seed: null }).seed) > 1);
  engine.reseed(engine.seed);
  assert.equal(engine.bestMove(start), first);
});

test("counts that do not fit are taken on request, but start no game", () => {
  const rows = ["XX.......", ...EMPTY_ROWS];
  assert.throws(() => Position.fromGrid(rows), /anyCounts/);
  assert.throws(() => Position.fromGrid(["X?.......", ...EMPTY_ROWS]), /row 0, column 1/);
  assert.throws(() => Position.fromGrid(EMPTY_ROWS), /nine rows/);

  const diagram = Position.fromGrid(rows, { anyCounts: true, target: "NW", rules: "first-board" });
  assert.equal(Move.name(new Engine({ level: 3 }).bestMove(diagram)), "NW/NE");
  assert.equal(solve(diagram).result, "X");
  assert.match(diagram.toSvg({ heat: new Map([[40, 0.25]]), heatValues: true }), />0?\.25</);
  assert.throws(() => Game.fromPosition(diagram), /counts of marks/);
  assert.throws(() => new Game("C/C" as never), /loads\(text\)/);
});

test("plain data is the same as Python's, and restores the game", () => {
  const data = JSON.parse(projectFile("tests/data/saved/dict-1.json").toString());
  // Its declared result has since come to end the game.
  const ended = {
    playable_boards: [],
    legal_moves: [],
    is_over: true,
    result: "O",
    winner: "O",
    ending: "declared",
    termination: null,
  };
  const game = Game.fromDict(data);
  assert.deepEqual(game.toDict(), { ...data, ...ended, status: data.outcome_text });
  assert.deepEqual(
    [game.outcome, game.at(1).outcome, game.at(1).moves.length],
    ["O", "ongoing", 1],
  );
  assert.throws(() => Game.fromDict({ ...data, version: 2 }), /version 1/);
  assert.throws(() => Game.fromDict({ ...data, moves: [] }), /grid does not fit/);
  assert.throws(() => Game.fromDict({ version: 1, moves: [40, 40] }), /moves\[1\] is illegal/);
});

test("alpha-beta takes an evaluation, and reports its value and nodes", () => {
  const evaluate = (position: Position) => (position.target === 2 ? -1.5 : 0);
  const engine = new Engine({ strategy: "alpha-beta", depth: 1, evaluate });
  const { move, value, nodes, depth, scoredBy } = engine.analyse(played("C/C"));
  assert.deepEqual(
    [Move.name(move), value, nodes, depth, scoredBy],
    ["C/NE", 1.5, 9, 1, "network"],
  );

  const broken = new Engine({ strategy: "alpha-beta", evaluate: () => undefined as never });
  assert.throws(() => broken.bestMove(new Game()), /what evaluate returns must be a number/);
  assert.throws(() => new Engine({ evaluate }), /alpha-beta/);
  assert.equal(new Engine({ level: 4 }).analyse(new Game(), { time: 9, keepLevel: true }).nodes, 4);
});

test("JSON keeps an analysis, a description, a review and tags", () => {
  const game = played(X_CAN_WIN_CENTRE, "first-board");
  game.tags.set("X", "Zoë");
  const { scores, proofs } = asJson(new Engine({ level: 3 }).analyse(game));
  assert.deepEqual([Object.keys(scores).length, scores[31], proofs[31]], [7, 1, "X"]);
  assert.ok(asJson(coach.describe(game, "C/N")).themes.includes("wins-game"));
  assert.doesNotMatch(JSON.stringify(coach.review(game, { nodes: 10 })), /\{\}/);
  assert.deepEqual(asJson(game.tags), { X: "Zoë" });
});
