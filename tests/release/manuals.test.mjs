/** Programs from the manuals of earlier releases. ./dev slow release-web runs this beside them. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { chromium, expect } from "@playwright/test";
import * as uttt from "libuttt";

const PATIENCE_MS = 120_000;

function block(page, language) {
  return readFileSync(page, "utf8").split(`\`\`\`${language}\n`)[1].split("```")[0];
}

/** Open a page beside the files of 1.1's web example, and play X's first move on its board. */
async function expectMarksAfterOneTap(html, count) {
  const browser = await chromium.launch({ executablePath: process.env.UTTT_CHROMIUM });
  try {
    const context = await browser.newContext();
    context.setDefaultTimeout(PATIENCE_MS);
    await context.route("**/*", (route) => {
      const name = new URL(route.request().url()).pathname.slice(1);
      if (!name) return route.fulfill({ body: html, contentType: "text/html" });
      const path = name.startsWith("node_modules/") ? name : `1.1/examples/web/${name}`;
      return route.fulfill({ path });
    });
    const page = await context.newPage();
    await page.goto("http://package.test/");
    await page.getByRole("button", { name: /^centre board, top left cell/ }).click();
    const marks = page.locator('[data-square]:not([aria-label*="empty"])');
    await expect(marks).toHaveCount(count, { timeout: PATIENCE_MS });
  } finally {
    await browser.close();
  }
}

for (const release of ["1.0", "1.1"]) {
  test(`the example in ${release}'s manual`, () => {
    const input = block(`${release}/docs/javascript.md`, "js");
    const output = execFileSync(process.execPath, ["--input-type=module"], { input });
    assert.match(String(output), /^O must play in the top left board\.\nNW\/\w+ .+\n$/);
  });
}

test("what both manuals say differs from Python", () => {
  const { Game, IllegalMoveError, loadAll, loads, Move, ParseError, Rules, solve } = uttt;
  const game = new Game({ rules: Rules.at(4) });
  for (const move of [{ board: 4, cell: 0 }, { row: 1, column: 1 }, "C/NE", Move.from("NE/C")]) {
    game.play(move);
  }
  assert.equal(game.moves.map(Move.name).join(" "), "C/NW NW/C C/NE NE/C");
  assert.equal(game.winner, null);
  const { result, move } = solve(game, { time: 60 });
  assert.deepEqual([result, Move.name(move), Move.board(move)], ["X", "C/N", 4]);

  game.tags.set("X", "Zoë");
  const [read] = loadAll(new TextEncoder().encode(game.dumps()));
  assert.deepEqual([read.equals(game), read.tags.get("X")], [true, "Zoë"]);
  assert.match(uttt.printables.boards().pages[0], /<svg/);

  assert.throws(() => solve(game, { seconds: 2 }), TypeError);
  assert.throws(() => new Game({ rules: "chess" }), RangeError);
  assert.throws(() => game.play("N/N"), IllegalMoveError);
  assert.throws(() => loads("C/C N/N"), ParseError);
});

test("the page in 1.1's manual takes a move", async () => {
  const dist = "/node_modules/libuttt/dist";
  const imports = { libuttt: `${dist}/browser.js`, "libuttt/board": `${dist}/board.js` };
  const map = `<script type="importmap">${JSON.stringify({ imports })}</script>`;
  await expectMarksAfterOneTap(map + block("1.1/docs/board.md", "html"), 1);
});

test("1.1's web example answers a move from its worker", async () => {
  await expectMarksAfterOneTap(readFileSync("1.1/examples/web/index.html", "utf8"), 2);
});
