import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, printables, type SvgOptions } from "libuttt";
import { played, X_CAN_WIN_CENTRE } from "./support.js";

const game = played(X_CAN_WIN_CENTRE);

test("every option changes the picture in its own way", () => {
  const options: SvgOptions[] = [
    {},
    { theme: "dark" },
    { theme: "photocopy" },
    { width: 90 },
    { labels: true },
    { numbers: true },
    { arrow: true },
    { caption: true },
    { playable: false },
    { lastMove: false },
    { stars: ["C/N"] },
    { starredBoards: [4] },
    { heat: new Map([["C/N", 1]]) },
    { description: "Ours" },
  ];
  assert.equal(new Set(options.map((each) => game.toSvg(each))).size, options.length);
  assert.notEqual(game.toText({ unicode: true }), String(game));
});

test("heat takes three shapes", () => {
  const flat = Array.from({ length: 81 }, (_, square) => (square === 31 ? -2 : null));
  const rows = Array.from({ length: 9 }, (_, row) => flat.slice(9 * row, 9 * row + 9));
  const expected = game.toSvg({ heat: new Map([["C/N", -2]]) });
  assert.equal(game.toSvg({ heat: flat }), expected);
  assert.equal(game.toSvg({ heat: rows }), expected);
  assert.throws(() => game.toSvg({ heat: [1, 2] }), /heat needs 81 values/);
});

test("users' text stays text", () => {
  const named = new Game();
  named.tags.set("X", "<b>Zoë");
  for (const svg of [named.toSvg({ caption: true }), printables.game(named).pages.join()]) {
    assert.ok(svg.includes("Zoë") && !svg.includes("<b>"));
  }
});

test("sheets have their pages, paper and title", () => {
  assert.match(printables.boards({ perPage: 4, title: "Año 4" }).pages.join(), /210\.0mm.*Año 4/s);
  assert.match(
    printables.rules({ paper: "letter", rules: "open-boards" }).pages.join(),
    /215\.9mm.*open/s,
  );
  assert.equal(printables.puzzles({ count: 12, kinds: "block", seed: 7 }).pages.length, 4);
  assert.throws(() => printables.boards({ perPage: 3 }), /1, 2, 4 or 6/);
  assert.throws(() => printables.puzzles({ kinds: [] }), /at least one kind/);
});
