import { statSync } from "node:fs";
import { expect, THREE_IN_A_ROW, test, X_CAN_WIN_CENTRE } from "./support.js";

test("it is one small file that opens on a board", async ({ app }) => {
  expect(statSync(process.env.UTTT_APP ?? "").size).toBeLessThan(2e6);
  await expect(app.legalSquares).toHaveCount(81);
  await expect(app.banner).toContainText("X's turn");
});

test("two people play a whole game, and review it", async ({ app, page }) => {
  await app.play(THREE_IN_A_ROW);
  await expect(app.banner).toContainText("X wins with three boards in a row.");
  await expect(app.legalSquares).toHaveCount(0);

  await app.press("Review");
  await page.getByRole("slider").fill("17");
  await expect(app.banner).toContainText("X wins");
  await expect(app.coach).toContainText("Move 17, X: Best move");
  await app.press("Earlier");
  await expect(app.coach).toContainText("Move 16, O");
  await app.press("Retry");
  await expect(app.marks).toHaveCount(15);
  await app.press("Redo", "Redo");
  await expect(app.banner).toContainText("X wins!");

  await test.step("a retry erases nothing, and the review is one press away", async () => {
    await app.press("Undo", "Undo");
    await app.play("C/N");
    expect(await app.save()).toMatch(/C\/C \(8\.\.\. C\/N\)\s+9\. C\/SW/);
    await app.press("Back to the review of the whole game");
    await expect(app.coach).toContainText("Move 16, O");
    await page.reload();
    await expect(app.coach).toContainText("Move 16, O");
    await app.press("Done");
    await expect(app.banner).toContainText("X wins!");
  });
});

test("the computer plays a whole game from a worker", async ({ app, page }) => {
  await app.press("New game");
  await app.choose("Who plays O", "Computer 8 (hardest)");
  await app.choose("Rules", "First board");
  await app.choose("Who starts", "O");
  await page.getByLabel("O's name").fill("<i>Robo</i>");
  await app.press("Start");
  for (;;) {
    await expect(app.banner).toContainText(/X's turn|wins!|draw/);
    if ((await app.legalSquares.count()) === 0) break;
    await app.legalSquares.first().click();
  }
  await expect(app.banner).toContainText("<i>Robo</i> wins!");
  expect(page.workers()).toHaveLength(1);
});

test("against the computer, undo and redo go by whole turns", async ({ app }) => {
  await app.choose("Who plays O", "Computer 1 (easiest)");
  await app.play("C/C");
  await expect(app.marks).toHaveCount(2);
  await app.press("Undo");
  await expect(app.marks).toHaveCount(0);
  await app.press("Redo");
  await expect(app.marks).toHaveCount(2);
});

test("while the computer thinks, a tap is refused and an undo calls its move off", async ({
  app,
  page,
}) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await app.choose("Who plays O", "Computer 1 (easiest)");
  await app.play("C/C");
  await page.clock.runFor(200);
  await app.play("C/N");
  await expect(app.coach).toContainText("Wait for its move.");
  await app.press("Undo");
  await page.clock.runFor(5000);
  await expect(app.marks).toHaveCount(0);
});

test("the computer plays where the browser has no SIMD", async ({ app, page }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.reload();
  await app.choose("Who plays X", "Computer 3");
  await expect(app.marks).toHaveCount(1);
});

test("pointing shows where a move sends, and an illegal tap is explained", async ({
  app,
  page,
}) => {
  await app.square("C/NW").hover();
  await expect(page.locator(".preview .caption")).toBeVisible();
  await expect(app.square("C/NW")).toHaveAccessibleName(/Sends to the top left board/);
  await app.play("C/NW SE/SE");
  await expect(app.coach).toContainText("O must play in the top left board");
  await expect(app.marks).toHaveCount(1);

  await app.square("NW/C").dblclick();
  await expect(app.coach).toHaveText("O marked the centre cell of the top left board.");
});

test("a new move starts a new line, and the old one is kept", async ({ app }) => {
  await app.play("C/C C/N");
  await app.press("Undo");
  await expect(app.button("Redo")).toBeEnabled();
  await app.play("C/S");
  await expect(app.button("Redo")).toBeDisabled();
  await app.choose("Line of play", "Line 2: up to move 2");
  await expect(app.square("C/N")).toHaveAccessibleName(/cell: O/);
});

test("hints come in three steps", async ({ app }) => {
  await app.paste(`[Rules "first-board"] ${X_CAN_WIN_CENTRE}`);
  await app.press("Hint");
  await expect(app.coach).toContainText("Hint 1 of 3");
  await expect(app.coach).not.toContainText("C/N");
  await app.play("SE/SE");
  await expect(app.coach).toContainText(/X must play in the centre board.*You can win the game/);
  await app.press("More", "More");
  await expect(app.coach).toContainText(/Hint 3 of 3.*C\/N/);
  await expect(app.page.locator("uttt-board .picture")).toContainText("NW");
});

test("a side handed to the computer erases nothing, and wins under its own name", async ({
  app,
}) => {
  await app.paste(`[Rules "first-board"] [X "Anna"] ${X_CAN_WIN_CENTRE} C/S S/S`);
  await app.press("Undo", "Undo");
  expect(await app.save()).toContain("C/S S/S");
  await app.choose("Who plays X", "Computer 8 (hardest)");
  await expect(app.banner).toContainText("Computer 8 wins!");
  expect(await app.save()).toMatch(/\[X "Anna and Computer 8"\].*C\/N \(3\. C\/S S\/S\)/s);
  await app.choose("Line of play", "Line 2: up to move 6");
  await app.choose("Who plays X", "Person");
  await app.press("New game");
  await app.choose("Who plays X", "Computer 2");
  await expect(app.page.getByLabel("X's name")).toHaveValue("");
});

test("nothing thinks for ever, and two computers can be paused", async ({ app, page }) => {
  // A worker that never answers, and then none at all.
  await page.evaluate(
    "window.RealWorker = Worker; Worker = class { postMessage() {} terminate() {} }",
  );
  await app.press("Hint");
  await expect(app.coach).toContainText("Let me think");
  await app.press("Learn", "Play");
  await expect(app.coach).toContainText("Your cell picks");
  await page.evaluate("Worker = null");
  await app.choose("Who plays X", "Computer 1 (easiest)");
  await expect(app.coach).toContainText("could not think");
  await expect(app.banner).toContainText("Paused");

  await page.evaluate("void (Worker = RealWorker)");
  await app.press("Go on");
  await expect(app.marks).toHaveCount(1);
  await page.clock.install();
  await app.choose("Who plays O", "Computer 1 (easiest)");
  await app.press("Pause");
  const count = await app.marks.count();
  await page.clock.runFor(5000);
  await expect(app.banner).toContainText("Paused");
  await expect(app.marks).toHaveCount(count);
});
