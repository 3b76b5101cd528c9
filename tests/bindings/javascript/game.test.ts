import assert from "node:assert/strict";
import { test } from "node:test";
import {
  escapeControls,
  Game,
  loadAll,
  loads,
  Move,
  type ParseError,
  PLACE_NAMES,
  PLACE_WORDS,
} from "libuttt";
import { played, X_CAN_WIN_CENTRE } from "./support.js";

test("a move has four spellings", () => {
  for (const move of [30, "c/nw", { board: 4, cell: 0 }, { row: 3, column: 3 }]) {
    assert.equal(Move.from(move), 30);
  }
  const parts = [Move.name, Move.board, Move.cell, Move.row, Move.column].map((part) => part(16));
  assert.deepEqual(parts, ["NE/C", 2, 4, 1, 7]);
  assert.deepEqual([PLACE_NAMES[8], PLACE_WORDS[8]], ["SE", "bottom right"]);
});

test("a game answers questions, and takes a move back", () => {
  const game = played(X_CAN_WIN_CENTRE);
  assert.deepEqual([game.turn, game.target, game.playableBoards], ["X", 4, [4]]);
  assert.deepEqual([game.targetAfter("C/N"), game.mark("C/NW"), game.mark("C/N")], [1, "X", null]);
  game.play("C/N");
  assert.deepEqual([game.boardState(4), game.boardLine(4)], ["X", [0, 1, 2]]);
  assert.deepEqual([game.boardLinePossible(4, "O"), game.linePossible("O")], [false, true]);
  assert.equal(game.targetAfter("N/C"), null);
  assert.equal(game.status, "O must play in the top middle board.");
  assert.deepEqual([game.winner, game.ending, game.line("X")], [null, null, []]);
  assert.equal(game.undo(), Move.from("C/N"));
  assert.equal(game.lastMove, Move.from("NE/C"));
  assert.equal(game.positionHash(), played(X_CAN_WIN_CENTRE).positionHash());
  assert.notEqual(game.positionHash(), new Game().positionHash());
});

test("a finished game knows how it ended, and reset keeps its rules", () => {
  const game = played(`${X_CAN_WIN_CENTRE} C/N`, "first-board");
  assert.deepEqual([game.isOver, game.winner, game.ending], [true, "X", "first-board"]);
  game.reset({ first: "O" });
  assert.deepEqual(
    [game.rules, game.first, game.moves, game.lastMove],
    ["first-board", "O", [], null],
  );
});

test("tags, comments and a declared result survive copying and JSON", () => {
  const game = played("C/C C/NW");
  game.tags.set("X", "Zoë 🐈").set("Event", "\ufeffclub");
  game.addComment("a {bold} start", 1);
  game.declareResult("O");
  const copy = game.copy();
  assert.ok(loads(JSON.parse(JSON.stringify(game))).equals(copy));
  assert.deepEqual(
    [...copy.tags],
    [
      ["X", "Zoë 🐈"],
      ["Event", "\ufeffclub"],
    ],
  );
  assert.deepEqual(
    [copy.comments(1), copy.comments(), copy.declaredResult],
    [["a {bold} start"], [], "O"],
  );
  copy.clearComments(1);
  assert.deepEqual(
    [copy.tags.delete("x"), copy.tags.delete("x"), copy.tags.size],
    [true, false, 1],
  );
  assert.deepEqual([copy.comments(1), copy.equals(game), game.tags.has("X")], [[], false, true]);
});

test("a long text comes back whole", () => {
  const game = new Game();
  game.addComment("é".repeat(400_000));
  assert.equal(loads(game.dumps()).comments()[0], "é".repeat(400_000));
  assert.throws(() => loads("# padding\n".repeat(2e6)), { name: "ParseError" });
});

test("loadAll reads many games, and can go on past a bad one", () => {
  const text = "C/C *\n\nC/C N/N *\n\nN/N *\n";
  assert.throws(() => loadAll(text), { reason: "wrong-board", record: 2, line: 3, moveNumber: 2 });
  const errors: ParseError[] = [];
  const games = loadAll(text, { onError: (error) => errors.push(error) });
  assert.deepEqual(
    games.map((game) => game.moves),
    [[40], [4]],
  );
  assert.match(errors.join(), /^ParseError: line 3, column 5: /);
  assert.equal(loadAll(played("C/C").dumps().repeat(10_000)).length, 10_000);
});

test("escapeControls spells control codes out", () => {
  assert.equal(escapeControls("a\n\u001b\0"), "a\\n\\u001b\\u0000");
});

test("bad arguments are refused by name, and change nothing", () => {
  const game = played("C/C");
  const any = (value: unknown) => value as never;
  const refusals: [() => unknown, RegExp][] = [
    [() => new Game(any("most-boards")), /TypeError: the options must be an object/],
    [() => new Game(any({ rule: "standard" })), /TypeError: there is no option "rule"/],
    [() => game.reset({ rules: any("mine") }), /RangeError: rules must be one of standard, /],
    [() => game.play(any(undefined)), /TypeError: a move must be/],
    [() => game.play(30.5), /TypeError: a move is made of whole numbers/],
    [() => game.play(2 ** 32 + 30), /IllegalMoveError/],
    [() => game.play({ board: 4, cell: 9 }), /IllegalMoveError/],
    [() => game.play("51"), /ParseError/],
    [() => game.boardState(9), /RangeError: a board must be/],
    [() => game.equals(any({})), /TypeError: the game must be a Game/],
    [() => game.tags.set("Rules", "mine"), /RangeError/],
    [() => game.tags.set("X", "a\0b"), /RangeError: .* NUL/],
    [() => game.addComment("late", 2), /RangeError: ply must be/],
    [() => game.dumps(any("auto")), /RangeError: .* reading only/],
    [() => game.perft(-1), /RangeError: depth must be/],
    [() => loads(game.dumps("position")).dumps("codingame"), /RangeError/],
    [() => loads(any(null)), /TypeError: the text must be/],
    [() => new Game().undo(), /RangeError/],
  ];
  for (const [call, message] of refusals) assert.throws(call, message);
  assert.ok(game.equals(played("C/C")));
});
