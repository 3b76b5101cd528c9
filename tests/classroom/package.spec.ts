/** The package in other people's pages. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, type Page, test } from "@playwright/test";
import { buildSync } from "esbuild";
import { App } from "./support.js";

const DIST = new URL("../../bindings/javascript/dist/", import.meta.url);
const EXAMPLE = new URL("../../examples/web/", import.meta.url);

/** Serve the example's folder, with the package installed in it. No request leaves the browser. */
async function serve(page: Page, made: Record<string, string> = {}): Promise<string[]> {
  const served: string[] = [];
  await page.context().route("**/*", (route) => {
    const name = new URL(route.request().url()).pathname.slice(1) || "index.html";
    const [, built] = name.split("node_modules/libuttt/dist/");
    served.push(built ?? name);
    if (name in made) return route.fulfill({ body: made[name], contentType: "text/html" });
    return route.fulfill({
      path: fileURLToPath(built ? new URL(built, DIST) : new URL(name, EXAMPLE)),
    });
  });
  await page.goto("http://package.test/");
  return served;
}

test("the example plays the engine in a worker, without a bundler", async ({ page }) => {
  expect(readFileSync(new URL("index.html", EXAMPLE), "utf8").split("\n").length).toBeLessThan(40);
  const served = await serve(page);
  const board = new App(page);
  await board.square("C/NW").hover();
  await expect(page.locator(".caption")).toHaveText("Reply goes here");
  await board.play("C/NW");
  await expect(board.marks).toHaveCount(2);
  await expect(page.locator(".news")).toHaveText(/^O marked .* top left board\. X must play/);
  expect(page.workers()).toHaveLength(1);
  expect(new Set(served.filter((name) => name.endsWith(".wasm")))).toEqual(new Set(["simd.wasm"]));

  await page.getByRole("button", { name: /the last move/ }).click({ force: true });
  await expect(page.locator(".reason")).toContainText("already has an O");
  await expect(board.marks).toHaveCount(2);
});

test("a board takes a game that was set before it was defined", async ({ page }) => {
  await serve(page, {
    "index.html": `<uttt-board theme="dark"></uttt-board><script type="module">
      const { loads } = await import("./node_modules/libuttt/dist/browser.js");
      const board = document.querySelector("uttt-board");
      board.game = loads("C/C");
      board.addEventListener("move", ({ detail }) => board.game.play(detail.move));
      await import("./node_modules/libuttt/dist/board.js");
    </script>`,
  });
  const board = new App(page);
  await expect(board.legalSquares).toHaveCount(8);
  await board.play("C/N");
  await expect(board.marks).toHaveCount(2);

  await page.locator("uttt-board").evaluate((it) => it.setAttribute("mode", "watch"));
  await board.play("N/S");
  await expect(page.locator(".reason")).toContainText("You are watching.");
  await page.evaluate(`{
    const board = document.querySelector("uttt-board");
    board.game.declareResult("O", "resignation");
    board.mode = "play";
  }`);
  await board.play("N/E");
  await expect(page.locator(".reason")).toHaveText("The game is over. X resigned, so O wins.");
  await expect(board.legalSquares).toHaveCount(0);
});

test("a board with a game of the core is 150 KB at most, bundled and gzipped", async ({ page }) => {
  const contents = `
    import { Game } from "libuttt/core";
    import "libuttt/board";

    const board = document.querySelector("uttt-board");
    board.game = new Game();
    board.addEventListener("move", ({ detail }) => board.game.play(detail.move));`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: fileURLToPath(new URL("../classroom/", EXAMPLE)) },
    format: "esm",
    bundle: true,
    minify: true,
    write: false,
  });
  const { text } = outputFiles[0];
  const size = gzipSync(text).length;
  console.log(`The core and the board take ${size} bytes.`);
  expect(size).toBeLessThanOrEqual(150_000);

  const html = `<meta charset="utf-8"><uttt-board></uttt-board><script type="module">${text}</script>`;
  const served = await serve(page, { "index.html": html });
  await new App(page).play("C/NW");
  await expect(page.locator(".news")).toContainText("O must play in the top left board.");
  expect(served).toEqual(["index.html"]);
});
