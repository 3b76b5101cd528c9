import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine, Game, loads } from "libuttt";
import { played } from "./support.js";

const MEBIBYTE = 2 ** 20;

/** None of these loops yields, so no finalizer can run in them. */
function growthDuring(loop: () => void): number {
  const before = process.memoryUsage.rss();
  loop();
  return (process.memoryUsage.rss() - before) / MEBIBYTE;
}

test("a million forgotten games take little memory", () => {
  const game = new Game();
  // If they were all kept, they would take about 450 MiB.
  const growth = growthDuring(() => {
    for (let count = 0; count < 1e6; count++) game.copy();
  });
  assert.ok(growth < 150, `grew by ${growth} MiB`);
});

test("forgotten engines are reclaimed", () => {
  // If they were all kept, they would take 2400 MiB.
  const growth = growthDuring(() => {
    for (let count = 0; count < 50; count++) new Engine().bestMove(new Game(), { nodes: 10 });
  });
  assert.ok(growth < 1000, `grew by ${growth} MiB`);
});

test("games that are kept stay whole, however many there are", () => {
  const noted = played("C/C C/NW", "open-boards");
  noted.tags.set("X", ' "Zoë"\r\n');
  noted.addComment("}\t\\", 1);
  noted.declareResult("draw");
  const setUp = loads(noted.dumps("position"));
  const huge = new Game();
  huge.addComment("a".repeat(2 * MEBIBYTE));
  const { tags } = noted;

  const copies = Array.from({ length: 20_000 }, (_, index) => (index % 2 ? noted : setUp).copy());
  assert.ok(copies.every((copy, index) => copy.equals(index % 2 ? noted : setUp)));
  assert.deepEqual(
    [tags.get("X"), noted.comments(1), noted.declaredResult],
    [' "Zoë"\r\n', ["}\t\\"], "draw"],
  );
  assert.equal(huge.comments()[0]?.length, 2 * MEBIBYTE);
});
