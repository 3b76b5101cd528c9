/** These run in order: the core is alone until the third. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import * as core from "libuttt/core";

const { Game, Language, loads, ParseError, Tree } = core;
const NEEDS_WHOLE = /import "libuttt" as well/;

const welsh = new Language("cy", {
  "status.must-play": "Tro {player}.",
  "hint.move": "Beth am {cell}?",
  "app.tab.play": "Chwarae",
});
const game = loads('[X "Zoë"] C/NW {da iawn}', { language: welsh });
const spanish = loads("C/NW", { language: "es" });
const tree = Tree.loads("C/NW NW/C (NW/N)");
const variation = tree.end.parent?.children[1];

test("the core plays, reads, draws and speaks", () => {
  assert.equal(game.status, "Tro O.");
  assert.ok(Game.fromDict(game.toDict()).equals(game));
  assert.match(spanish.toSvg({ caption: true }), /tablero/);
  assert.equal(new Game().perft(3), 6336);
  assert.throws(
    () => loads("C/NW C/C", { language: "de" }),
    (error) => error instanceof ParseError && /Feld/.test(error.message) && !!error.gameSoFar,
  );
});

test("it says what it lacks, and still checks a translation of that", () => {
  assert.throws(() => tree.annotate(), NEEDS_WHOLE);
  assert.throws(() => welsh.text("hint.move"), NEEDS_WHOLE);
  assert.deepEqual(
    ["status.free", "hint.move"].map((id) => welsh.texts.has(id)),
    [true, false],
  );
  assert.throws(() => new Language("cy", { "hint.move": "{symud}" }), /no argument "symud"/);
  assert.throws(() => new Language("cy", { "hint.none": "?" }), /no message/);
});

test("what the core has made goes on in the whole library", async () => {
  const whole = await import("libuttt");
  for (const [name, value] of Object.entries(core)) assert.equal(Reflect.get(whole, name), value);

  assert.match(whole.coach.hint(game, { nodes: 100 }).steps[2], /^Beth am /);
  assert.match(whole.coach.describe(spanish, "NW/C").text, /tablero/);
  assert.equal(game.language, welsh);
  assert.equal(welsh.text("hint.move"), "Beth am {cell}?");
  assert.equal(variation?.game().dumps("code"), loads("C/NW NW/N").dumps("code"));
  tree.annotate({ nodes: 100 });
  assert.ok(tree.end.comments.length > 0);

  const engine = new whole.Engine({ level: 1 });
  while (!game.isOver) game.play(engine.bestMove(game));
  game.tags.delete("X");
  game.undo();
  assert.ok(whole.solve(game, { memory: 2 ** 26 }).result);
  assert.deepEqual(game.comments(1), ["da iawn"]);
});

for (const [order, imports] of Object.entries({
  "at once": 'import * as core from "libuttt/core"; import * as whole from "libuttt";',
  "with the core last":
    'import * as whole from "libuttt"; const core = await import("libuttt/core");',
})) {
  test(`the two can be imported ${order}`, () => {
    const script = `${imports} console.log(whole.coach.hint(new core.Game(), { nodes: 10 }).steps.length)`;
    const output = execFileSync(process.execPath, ["--input-type=module", "--eval", script]);
    assert.equal(output.toString(), "3\n");
  });
}
