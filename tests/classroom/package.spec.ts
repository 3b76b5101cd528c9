import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";

const DIST = new URL("../../bindings/javascript/dist/", import.meta.url);

test("a page imports the package without a bundler", async ({ page }) => {
  const served: string[] = [];
  // Every request is answered here, so none leaves the browser.
  await page.route("**/*", (route) => {
    const name = new URL(route.request().url()).pathname.slice(1);
    served.push(name);
    return route.fulfill(name ? { path: fileURLToPath(new URL(name, DIST)) } : { body: "" });
  });
  await page.goto("http://package.test/");
  const status = await page.evaluate(`import("/browser.js").then(({ Engine, Game }) => {
    const game = new Game();
    game.play(new Engine({ level: 3 }).bestMove(game));
    return game.status;
  })`);
  expect(status).toMatch(/^O must play/);
  expect(served.filter((name) => name.endsWith(".wasm"))).toEqual(["simd.wasm"]);
});
