import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine, type EngineOptions, Game, loads } from "libuttt";
import { played } from "./support.js";

const MEBIBYTE = 2 ** 20;

/** None of these loops yields, so no finalizer can run in them. */
function growthDuring(loop: () => void, measure: "rss" | "external" = "rss"): number {
  const before = process.memoryUsage()[measure];
  loop();
  return (process.memoryUsage()[measure] - before) / MEBIBYTE;
}

test("a million forgotten games take little memory", () => {
  const game = new Game();
  // If they were all kept, they would take about 450 MiB.
  const growth = growthDuring(() => {
    for (let count = 0; count < 1e6; count++) game.copy();
  });
  assert.ok(growth < 150, `grew by ${growth} MiB`);
});

/** An engine reserves 48 MiB but touches little of it, so resident memory would not show a leak. */
function reservedByEngines(afterUse: (engine: Engine) => void): number {
  return growthDuring(() => {
    for (let count = 0; count < 50; count++) {
      const engine = new Engine();
      engine.bestMove(new Game(), { time: 0 });
      afterUse(engine);
    }
  }, "external");
}

test("forgotten engines are reclaimed", () => {
  const forgotten = reservedByEngines(() => {});
  assert.ok(forgotten < 1000, `grew by ${forgotten} MiB`);

  const engines: Engine[] = [];
  const kept = reservedByEngines((engine) => engines.push(engine));
  assert.ok(kept > 1000, `${engines.length} engines that are kept must show, not ${kept} MiB`);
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

test("engines that take turns play as each would alone", () => {
  const kinds: EngineOptions[] = [
    { level: 1, seed: 1 },
    { level: 3, seed: 2 },
    { level: 6, seed: 3 },
    { strategy: "alpha-beta", depth: 2 },
    { strategy: "alpha-beta" },
    { strategy: "mcts", seed: 4 },
  ];
  // An engine that is told its memory has that to itself.
  const pairs = kinds.map((kind) => {
    return [new Engine(kind), new Engine({ ...kind, memory: 48 * MEBIBYTE })] as const;
  });
  const game = new Game();
  while (!game.isOver) {
    for (const [shared, alone] of pairs) {
      if (game.moves.length === 10) for (const engine of [shared, alone]) engine.reseed(7);
      // Following a search moves an engine to its own memory.
      const { move } =
        game.moves.length === 20 ? shared.analyse(game, { progress() {} }) : { move: null };
      assert.equal(move ?? shared.bestMove(game), alone.analyse(game).move);
    }
    game.play(new Engine({ level: 2, seed: game.moves.length }).bestMove(game));
  }
});
