import assert from "node:assert/strict";
import { test } from "node:test";
import { type Format, Game, loads, Move, type Rules, solve } from "libuttt";
import { dataFiles, played, table } from "./support.js";

test("games have the expected moves, results and positions", () => {
  type Row = [string, Rules, string, string, string, string];
  for (const [name, rules, moves, counts, result, position] of table<Row>("games.tsv")) {
    const game = new Game({ rules });
    const found = [game.legalMoves().length];
    for (const move of moves.split(" ").filter(Boolean)) {
      game.play(move);
      found.push(game.legalMoves().length);
    }
    assert.deepEqual(
      [found.join(" "), game.result, game.dumps("position")],
      [counts, result, position],
      name,
    );
    for (const format of ["record", "code"] as const)
      assert.ok(loads(game.dumps(format)).equals(game));
    assert.ok(loads(position).samePosition(game), name);
    assert.ok(loads(game.toText()).samePosition(game), name);
  }
});

test("illegal moves are refused for the right reason, and change nothing", () => {
  for (const [position, move, reason] of table<[string, string, string]>("illegal.tsv")) {
    const game = loads(position);
    const message = game.explain(Number(move));
    assert.throws(() => game.play(Number(move)), { name: "IllegalMoveError", reason, message });
    assert.equal(game.isLegal(Number(move)), false);
    assert.equal(game.dumps("position"), position);
  }
});

test("perft agrees", () => {
  for (const [position, ...counts] of table<[string, ...string[]]>("perft.tsv")) {
    const game = loads(position);
    assert.deepEqual(
      counts.map((_, index) => String(game.perft(index + 1))),
      counts,
    );
  }
});

test("the solver finds the result, and a move that keeps it", () => {
  for (const [position, result, moves] of table<[string, string, string]>("solved.tsv")) {
    const solution = solve(loads(position));
    assert.equal(solution.result, result);
    assert.ok(moves.split(" ").includes(Move.name(solution.move ?? -1)), position);
  }
});

test("other programs' notations are read", () => {
  for (const [format, text, position] of table<[Format, string, string]>("foreign.tsv")) {
    assert.equal(loads(text.replaceAll("\\n", "\n"), { format }).dumps("position"), position);
  }
});

test("files as people save them are read from their bytes", () => {
  const { moves } = played("C/C C/NW NW/SE SE/C");
  for (const [name, bytes] of dataFiles("same")) assert.deepEqual(loads(bytes).moves, moves, name);
  const six = played("NE/S S/W W/C C/NE NE/NW NW/SE").moves;
  for (const [name, bytes] of dataFiles("six-moves"))
    assert.deepEqual(loads(bytes).moves, six, name);
});

test("bad files are refused at the right line", () => {
  for (const [name, bytes] of dataFiles("refused")) {
    assert.throws(
      () => loads(bytes),
      { name: "ParseError", line: Number(name.match(/\d+/)) },
      name,
    );
  }
});
